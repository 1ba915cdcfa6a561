import { selectStar } from '../../model/madeSyntax';
import type { Query, TableName } from '../../model/query';
import type { Create, Statement } from '../../model/statement';
import { childrenOf } from '../parse/tree';
import { statementBase } from './lowerChange';
import { commentAmong, commentText, lowerColumnDefinition, lowerProperty } from './lowerColumnDefinition';
import { lowerDataset, lowerTableName, pathOf } from './lowerDataset';
import { first, type Node, only, type Syntax } from './Syntax';
import { selectAllFrom } from './selectAllFrom';

const TEMPORARY_WORDS = ['TEMP', 'TEMPORARY', 'VOLATILE', 'CACHE'];
const LOCATION_KEYS = ['location', 'external_location'];

export function lowerCreate(syntax: Syntax, node: Node): Statement[] {
  const base = statementBase(syntax, node);
  const table = only(node, 'Table');
  const says = (...words: string[]) => syntax.has(node.start, table.start, ...words);
  const create = createOf(syntax, node, table, says(...TEMPORARY_WORDS) && !(says('GLOBAL') && says('TABLE')));
  if (says('VIEW', 'STREAM', 'SYNONYM')) create.as = 'view';

  for (const child of childrenOf(node)) {
    switch (child.role) {
      case 'ColumnDefinition':
        create.columns ??= [];
        create.columns.push(lowerColumnDefinition(syntax, child));
        break;
      case 'Partition':
        create.partitions ??= [];
        create.partitions.push(lowerColumnDefinition(syntax, only(child, 'ColumnDefinition')));
        break;
      case 'Like':
        create.like = [...(create.like ?? []), lowerTableName(syntax, only(child, 'Table'))];
        break;
      case 'Property':
        create.properties ??= [];
        create.properties.push(lowerProperty(syntax, child));
        break;
      case 'Comment':
        create.comment = commentText(syntax, child);
        break;
      case 'File':
        create.location = pathOf(syntax, child);
        break;
      case 'Mirrored':
        create.query = selectAllFrom(syntax, only(child, 'Table'));
        break;
      case 'Query':
        create.query = syntax.query(child);
    }
  }
  if (create.properties) {
    create.comment ??= commentAmong(create.properties);
    create.location ??= create.properties.find(([key]) => LOCATION_KEYS.includes(key))?.[1];
  }

  if (create.as === 'view' && create.query && says('RECURSIVE')) {
    const name = syntax.lastName(table);
    const cte = { name, columns: create.columns?.map((column) => column.name), recursive: true, query: create.query };
    const dataset: TableName = { kind: 'table', parts: [name], written: name };
    create.query = {
      kind: 'with',
      ctes: [cte],
      body: selectStar([{ kind: 'dataset', dataset, span: base.span }], base.span),
    };
  }

  // Without a query, CACHE TABLE only warms a table that exists.
  if (says('CACHE') && !create.query) return [];
  const from = first(node, 'From');
  if (from) {
    const original = only(from, 'Table');
    return [{ ...base, kind: 'move', how: 'clone', from: lowerTableName(syntax, original), to: create.target }];
  }
  // A ClickHouse materialised view that is declared TO a table only feeds that table.
  const fed = first(node, 'Target');
  if (!fed) return [create];
  return [
    { ...base, kind: 'insert', target: lowerDataset(syntax, only(fed, 'Table')), query: create.query, byName: true },
  ];
}

/** A query with an INTO clause, which makes a table or writes a file. */
export function lowerSelectInto(syntax: Syntax, node: Node, into: Node, query: Query): Statement {
  const file = first(into, 'File');
  if (file) return { ...statementBase(syntax, node), kind: 'insert', target: lowerDataset(syntax, file), query };
  const table = only(into, 'Table');
  return { ...createOf(syntax, node, table, syntax.has(into.start, table.start, ...TEMPORARY_WORDS)), query };
}

function createOf(syntax: Syntax, node: Node, table: Node, saidTemporary: boolean): Create {
  const target = lowerTableName(syntax, table);
  const create: Create = { ...statementBase(syntax, node), kind: 'create', target, as: 'table' };
  if (saidTemporary || /^[#@]/.test(target.parts.at(-1) ?? '')) create.temporary = true;
  return create;
}
