/** The parts of dbt's context that would talk to the database. They answer from the project's files, or leave a gap. */
import { callable, type Entity, entity, itemsOf, textOf, Unknown, type Value } from '../../../sql/jinja/value';
import type { Table } from '../project';
import { quoteName, TARGET_DATABASE, withoutTarget } from '../tableNames';
import type { Gap } from './Gaps';
import type { Library } from './Library';
import { relationOf, tableOf } from './relation';

export interface Warehouse {
  library: Library;
  /** The mark that opens a quoted name. */
  quote: string;
  adapter: string;
  gap(gap: Gap): Unknown;
  /** The names of a table's columns. Where they are not all known, the last stands for the rest. */
  columnsOf(table: Table | undefined, except: string[]): Value[];
  dispatch(name: string, namespace?: string): Value;
}

export function adapterOf(warehouse: Warehouse): Entity {
  const known = entity({
    type: () => warehouse.adapter,
    dispatch: callable('macro_name macro_namespace', (name, namespace) =>
      warehouse.dispatch(textOf(name), typeof namespace === 'string' ? namespace : undefined),
    ),
    quote: callable('identifier', (name) =>
      name instanceof Unknown ? name : quoteName(textOf(name), warehouse.quote),
    ),
    get_relation: relationMaker(warehouse),
    get_columns_in_relation: callable('relation', (relation) =>
      warehouse.columnsOf(tableOf(relation), []).map((name) => columnOf(name)),
    ),
  });
  return { attribute: (name) => known.attribute(name) ?? (() => warehouse.gap({ kind: 'value', name })) };
}

export function apiOf(warehouse: Warehouse): Entity {
  const column = callable('column dtype', (name, type) => columnOf(name, type));
  const columnClass = entity({ create: column, translate_type: callable('dtype', (type) => type) });
  return entity({ Relation: entity({ create: relationMaker(warehouse) }), Column: { ...columnClass, call: column } });
}

/** What the stand-in macros call as `_warehouse`. */
export function helpersOf(warehouse: Warehouse): Entity {
  return entity({
    value: callable('name', (name) => warehouse.gap({ kind: 'value', name: textOf(name) })),
    column_names: callable('relation except', (from, except) => warehouse.columnsOf(tableOf(from), namesIn(except))),
    star: callable('except', (except) => warehouse.gap({ kind: 'star', name: 'table', except: namesIn(except) })),
    lacks: callable('columns name', (columns, name) =>
      itemsOf(columns).every(
        (column) => !textOf(column).includes('${') && textOf(column) !== textOf(name).toLowerCase(),
      ),
    ),
    slug: callable('text', slugOf),
    relations_like: callable('schema table exclude', (schema, table, exclude) => {
      const [stated = ''] = withoutTarget([textOf(schema)]);
      const found = tablesLike(warehouse.library, stated, textOf(table), textOf(exclude));
      const name = [stated || [], textOf(table)].flat().join('.');
      if (found.length === 0) return warehouse.gap({ kind: 'value', name });
      warehouse.gap({ kind: 'tables', name });
      return found.map((match) => relationOf(match, warehouse.quote));
    }),
  });
}

/** A table that the project knows keeps its name, whichever database it is asked for in. */
function relationMaker({ library, quote }: Warehouse): Value {
  return callable('database schema identifier', (_, schemaName, tableName) => {
    const [schema] = withoutTarget([textOf(schemaName ?? '')]);
    const identifier = textOf(tableName ?? '');
    const known = library.tables.get(`${schema ?? ''}.${identifier}`.toLowerCase());
    return relationOf(known ?? { database: TARGET_DATABASE, schema, identifier }, quote);
  });
}

function namesIn(list: Value): string[] {
  const names = (typeof list === 'string' ? [list] : itemsOf(list)).map(textOf);
  return names.filter((name) => !name.includes('${')).map((name) => name.replace(/^["`]|["`]$/g, ''));
}

/** Its type is not known, so that every branch on it counts. */
function columnOf(name: Value, type: Value = new Unknown('type', 'varchar')): Entity {
  const column = entity({ name, column: name, quoted: name, dtype: type, data_type: type }, textOf(name));
  return { ...column, attribute: (key) => column.attribute(key) ?? new Unknown(`column.${key}`, '1') };
}

function slugOf(value: Value): Value {
  const text = textOf(value);
  if (value instanceof Unknown || text.includes('${')) return value;
  return text.toLowerCase().replace(/[ -]+/g, '_').replace(/\W+/g, '').replace(/^\d/, '_$&');
}

function tablesLike(library: Library, schema: string, table: string, exclude: string): Table[] {
  return Array.from(library.tables.values()).filter(
    (known) =>
      isLike(known.schema ?? '', schema) && isLike(known.identifier, table) && !isLike(known.identifier, exclude),
  );
}

/** SQL's ILIKE, with `%` as its only wildcard. */
function isLike(name: string, pattern: string): boolean {
  const text = name.toLowerCase();
  const [first = '', ...rest] = pattern.toLowerCase().split('%');
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first)) return text === first;
  let at = first.length;
  for (const part of rest) {
    at = text.indexOf(part, at) + part.length;
    if (at < part.length) return false;
  }
  return text.slice(at).endsWith(last);
}
