import { callable, type Entity, entity, isEntity, isTrue, textOf, type Value } from '../../../sql/jinja/value';
import type { Table } from '../project';
import { quoteName, TARGET_DATABASE, TARGET_SCHEMA } from '../tableNames';

const PARTS = ['database', 'schema', 'identifier'] as const;
const tables = new WeakMap<Entity, Table>();

/** What `ref`, `source` and `this` give. `shown` says which of the three parts it prints. */
export function relationOf(table: Table, quote: string, shown = [true, true, true]): Entity {
  const { database, schema = TARGET_SCHEMA, identifier } = table;
  const parts = [database, schema, identifier].filter((part, index) => part && shown[index]);
  const text = parts.map((part = '') => quoteName(part, quote)).join('.');
  const attribute = (name: string): Value => {
    switch (name) {
      case 'database':
      case 'project':
        return database ?? TARGET_DATABASE;
      case 'schema':
      case 'dataset':
        return schema;
      case 'identifier':
      case 'name':
      case 'table':
        return identifier;
      case 'type':
        return 'table';
      case 'is_table':
        return true;
      case 'metadata':
        return entity({ type: 'Relation' });
      case 'render':
        return () => text;
      case 'quote':
      case 'incorporate':
        return () => relation;
      case 'include':
        return callable(PARTS.join(' '), (...wanted) => {
          const kept = wanted.map((part, index) => isTrue(part ?? shown[index]));
          // Without its schema, the name might be taken for another table's.
          return relationOf(table, quote, kept[1] && kept[2] ? shown : kept);
        });
      case 'without_identifier':
        return () => relationOf(table, quote, [true, true, false]);
      case 'replace_path':
        return (_, named) => {
          const [schemaName = schema, tableName = identifier] = [named.get('schema'), named.get('identifier')];
          return relationOf({ database, schema: textOf(schemaName), identifier: textOf(tableName) }, quote);
        };
      default:
        return undefined;
    }
  };
  const relation: Entity = { attribute, text };
  tables.set(relation, table);
  return relation;
}

export function tableOf(value: Value): Table | undefined {
  return isEntity(value) ? tables.get(value) : undefined;
}
