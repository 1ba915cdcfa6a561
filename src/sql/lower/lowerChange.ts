import { selectAll, selectStar } from '../../model/madeSyntax';
import type { Clause, Query, Select, Source } from '../../model/query';
import type { Assignment, Change, Insert, MergeAction, StatementBase } from '../../model/statement';
import { childrenOf } from '../parse/tree';
import { lowerProperty } from './lowerColumnDefinition';
import { lowerDataset, lowerTableName } from './lowerDataset';
import { lowerClause, lowerClauses, lowerItem } from './lowerExpression';
import { lowerCtes } from './lowerQuery';
import { lowerSources } from './lowerSources';
import { all, first, type Node, NotUnderstood, only, type Syntax } from './Syntax';
import { selectAllFrom } from './selectAllFrom';

export function statementBase(syntax: Syntax, node: Node): StatementBase {
  return { span: syntax.span(node), sql: syntax.text(node), dialect: syntax.dialect.name };
}

/** INSERT, UPDATE, DELETE or MERGE. */
export function lowerChange(syntax: Syntax, node: Node): Change {
  const base = {
    ...statementBase(syntax, node),
    ctes: lowerCtes(syntax, childrenOf(node)),
    ...returning(syntax, node),
  };
  const target = only(node, 'Target');
  if (node.role === 'Insert') {
    return {
      ...base,
      ...lowerInsertTarget(syntax, target),
      ...returning(syntax, target),
      ...insertedRows(syntax, node),
    };
  }
  const targets = lowerSources(syntax, target);
  const from = all(node, 'From').flatMap((sources) => lowerSources(syntax, sources));
  const where = conditions(syntax, node);
  if (node.role === 'Delete') return { ...base, kind: 'delete', targets, from, where };
  if (node.role === 'Update') {
    return { ...base, kind: 'update', targets, from, where, assignments: lowerAssignments(syntax, node) };
  }
  const actions = all(node, 'Action').flatMap((action) => lowerMergeAction(syntax, action));
  return { ...base, kind: 'merge', target: targets[0] as Source, using: from, on: where[0], actions };
}

function conditions(syntax: Syntax, node: Node): Clause[] {
  return all(node, 'Where').flatMap((where) => lowerClauses(syntax, where));
}

function returning(syntax: Syntax, node: Node): Pick<Change, 'returning' | 'returningInto'> {
  const clause = first(node, 'Returning');
  if (!clause) return {};
  const items = all(clause, 'Item').map((item) => lowerItem(syntax, item));
  const into = first(clause, 'Target');
  if (!into) return { returning: items };
  const target = lowerTableName(syntax, only(into, 'Table'));
  return { returning: items, returningInto: { target, columns: columnList(syntax, into) } };
}

function columnList(syntax: Syntax, node: Node): string[] | undefined {
  const columns = first(node, 'Columns');
  return columns && syntax.names(columns);
}

function datasetNode(node: Node): Node | undefined {
  return first(node, 'Table') ?? first(node, 'File');
}

function lowerInsertTarget(syntax: Syntax, node: Node): Omit<Insert, 'span'> {
  const dataset = datasetNode(node);
  if (!dataset) throw new NotUnderstood(node.end);
  const insert: Omit<Insert, 'span'> = { kind: 'insert', target: lowerDataset(syntax, dataset) };
  if (syntax.has(node.start, dataset.start, 'OVERWRITE')) insert.overwrite = true;
  if (syntax.word(node.end - 2) === 'BY' && syntax.word(node.end - 1) === 'NAME') insert.byName = true;
  for (const child of childrenOf(node)) {
    if (child.role === 'Columns') insert.columns = syntax.names(child);
    else if (child.role === 'Alias') insert.alias = syntax.lastName(child);
    else if (child.role === 'Partition') {
      const column = only(child, 'Column');
      const name = syntax.lastName(column);
      insert.partitions ??= [];
      // A placeholder here mostly stands for a whole `dt = '…'`.
      insert.partitions.push({ name, static: column.end < child.end || name.startsWith('${') });
    }
  }
  return insert;
}

function insertedRows(syntax: Syntax, node: Node): Pick<Insert, 'query' | 'columns' | 'upsert'> {
  const rows: ReturnType<typeof insertedRows> = {};
  const query = first(node, 'Query') ?? first(node, 'Values');
  const assignments = lowerAssignments(syntax, node);
  if (query) rows.query = syntax.query(query);
  else if (assignments.length > 0) {
    rows.columns = assignments.map(({ columns }) => columns[0]?.at(-1) as string);
    rows.query = { kind: 'values', rows: [assignments.map(({ value }) => value)] };
  }
  const upsert = first(node, 'Upsert');
  if (upsert) {
    const alias = first(upsert, 'Alias');
    const rowAlias = alias && syntax.lastName(alias);
    rows.upsert = { assignments: lowerAssignments(syntax, upsert), where: conditions(syntax, upsert), rowAlias };
  }
  return rows;
}

function lowerAssignments(syntax: Syntax, node: Node): Assignment[] {
  return all(node, 'Assignment').flatMap((assignment) => {
    const targets = all(first(assignment, 'Columns') ?? assignment, 'Column');
    const [target] = targets as [Node];
    if (syntax.token(target.start).kind === 'variable') return [];
    const value = lowerClause(syntax, only(assignment, 'Expression'));
    // `SET total += x` also reads total, and so does `SET total.write(x)`.
    if (/^[-+*/|&.]$/.test(syntax.word(target.end))) {
      const itself = lowerClause(syntax, { ...target, role: 'Name' }).expr;
      value.expr = { kind: 'operation', operands: [itself, value.expr] };
    }
    return [{ columns: targets.map((column) => syntax.path(column)), value }];
  });
}

function lowerMergeAction(syntax: Syntax, node: Node): MergeAction[] {
  const where = conditions(syntax, node);
  // Redshift's REMOVE DUPLICATES takes every column of the source.
  if (syntax.word(node.start) === 'REMOVE') return [{ kind: 'update' }, { kind: 'insert' }];
  const condition = first(node, 'Where');
  let then = condition && syntax.word(condition.start - 1) === 'AND' ? condition.end : node.start;
  while (syntax.word(then) !== 'THEN') then++;
  switch (syntax.word(then + 1)) {
    case 'UPDATE':
      return [{ kind: 'update', where, assignments: first(node, 'Assignment') && lowerAssignments(syntax, node) }];
    case 'INSERT': {
      const values = first(node, 'Values');
      const cells = values && all(values, 'Row').flatMap((row) => lowerClauses(syntax, row));
      return [{ kind: 'insert', where, columns: columnList(syntax, node), values: cells }];
    }
    default:
      return [{ kind: 'delete', where }];
  }
}

/** One Insert for each target. They share the rows that they select from. */
export function lowerMultiInsert(syntax: Syntax, node: Node): Insert[] {
  const children = childrenOf(node);
  const base = { ...statementBase(syntax, node), ctes: lowerCtes(syntax, children) };
  const from = lowerSources(syntax, only(node, 'From'));
  const inserts: Insert[] = [];
  let where: Clause[] = [];
  for (const child of children) {
    if (child.role === 'Where') where = lowerClauses(syntax, child);
    if (child.role !== 'Insert') continue;
    // What is left for ELSE depends on all the conditions before it.
    if (syntax.word(child.start - 1) === 'ELSE') where = conditions(syntax, node);
    const query = first(child, 'Query');
    const rows = query ? selectingFrom(from, syntax.query(query)) : { ...valuesFrom(syntax, child, from), where };
    inserts.push({ ...base, ...lowerInsertTarget(syntax, only(child, 'Target')), query: rows });
  }
  return inserts;
}

function selectingFrom(from: Source[], query: Query): Query {
  return query.kind === 'select' ? { ...query, from: [...from, ...query.from] } : query;
}

function valuesFrom(syntax: Syntax, insert: Node, from: Source[]): Select {
  const values = first(insert, 'Values');
  if (!values) return selectStar(from, syntax.span(insert));
  return { kind: 'select', items: lowerClauses(syntax, only(values, 'Row')), from };
}

/** COPY, LOAD DATA, UNLOAD and their kin. One end may be missing, as with `FROM stdin`. */
export function lowerCopy(syntax: Syntax, node: Node): Insert[] {
  const target = first(node, 'Target');
  if (!target) return [];
  const insert: Insert = { ...statementBase(syntax, node), ...lowerInsertTarget(syntax, target) };
  if (syntax.has(node.start, target.start, 'OVERWRITE')) insert.overwrite = true;
  const from = first(node, 'From');
  if (from) insert.query = copiedRows(syntax, from);
  return [insert];
}

function copiedRows(syntax: Syntax, from: Node): Query {
  const settings = new Map(all(from, 'Property').map((property) => lowerProperty(syntax, property)));
  const name = settings.get('kafka_topic');
  if (name) return selectAll({ kind: 'topic', name }, syntax.span(from));

  const dataset = datasetNode(from);
  if (!dataset) return syntax.query(only(from, 'Query'));
  const select = selectAllFrom(syntax, dataset);
  const columns = first(from, 'Columns');
  if (columns) select.items = all(columns, 'Column').map((column) => lowerClause(syntax, { ...column, role: 'Name' }));
  return select;
}
