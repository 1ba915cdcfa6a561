import type { Clause, Source } from '../../model/query';
import type { Assignment, Change, Delete, Insert, Merge, Update } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import { Shape } from '../catalog/Shape';
import { doubted } from '../flow';
import { type Field, mapByPosition, Relation, WILDCARD } from '../Relation';
import { bindSources } from '../trace/bindSources';
import { candidatesIn } from '../trace/candidates';
import { Effects } from '../trace/Effects';
import type { Binding, Scope } from '../trace/Scope';
import { traceClause, traceInfluences } from '../trace/traceExpr';
import { sourcesCalled } from '../trace/traceName';
import { withCtes } from '../trace/traceQuery';
import { traceItems } from '../trace/traceSelect';
import { rowsOfVariable } from '../trace/variables';
import { mapByName, mapColumns, reportUnknownColumns } from './mapColumns';
import type { Write } from './write';

export interface TracedChange {
  writes: Write[];
  /** The rows of RETURNING or OUTPUT, and what using them entails. */
  returned: { relation: Relation; effects: Effects };
}

/** The columns that a change sets, by table, and the scope in which RETURNING sees the first of those tables. */
interface Changed {
  tables: Map<Table, Field[]>;
  target: Binding | undefined;
  scope: Scope;
}

export function traceChange(change: Change, outer: Scope): TracedChange {
  const scope = withCtes(change.ctes, outer.child(new Effects(outer.effects.remote))).child();
  const changed = changedBy(change, scope);
  const writes = [...changed.tables].map(([target, fields]): Write => {
    const edges = change.kind === 'delete' ? 'none' : change.kind === 'insert' ? 'all' : 'if-fed';
    return { statement: change, kind: change.kind, target, fields, effects: scope.effects, edges };
  });

  const returning = changed.scope.child(new Effects(outer.effects.remote));
  if (change.kind !== 'insert') returning.effects.use(scope.effects);
  for (const table of changed.tables.keys()) returning.effects.read(table);
  const relation = change.returning ? traceReturning(change, changed, returning) : new Relation([]);
  if (change.returningInto) {
    const target = scope.table(change.returningInto.target);
    const fields = mapColumns(
      relation,
      target.shape,
      { columns: change.returningInto.columns, span: change.span },
      returning,
    );
    writes.push({ statement: change, kind: 'insert', target, fields, effects: returning.effects, edges: 'all' });
  }
  return { writes, returned: { relation, effects: returning.effects } };
}

function traceReturning({ returning = [] }: Change, { target, scope: around }: Changed, scope: Scope): Relation {
  for (const binding of around.bindings) scope.bindings.push(binding);
  scope.rows = around.rows;
  for (const alias of target ? ['inserted', 'deleted', 'new', 'old'] : []) {
    if (target) scope.bindings.push({ ...target, alias });
  }
  return new Relation(traceItems(returning, scope));
}

function changedBy(change: Change, scope: Scope): Changed {
  switch (change.kind) {
    case 'insert':
      return traceInsert(change, scope);
    case 'merge':
      return traceMerge(change, scope);
    default:
      return traceUpdateOrDelete(change, scope);
  }
}

function traceInsert(insert: Insert, outer: Scope): Changed {
  const { query, upsert } = insert;
  const table = outer.table(insert.target);
  const rows = query && (recordIn(insert, outer) ?? outer.tracer.query(query, outer));
  const fields = rows ? mapColumns(rows, table.shape, insert, outer) : [];
  const parts = insert.target.kind === 'table' ? insert.target.parts : undefined;
  const target: Binding = { alias: insert.alias, parts, table, relation: table.shape.relation };
  const changed: Changed = { tables: new Map([[table, fields]]), target, scope: outer.child() };
  changed.scope.add(target);
  if (!upsert) return changed;

  // MySQL's ON DUPLICATE KEY UPDATE also sees the tables of the SELECT.
  const selected = outer.child();
  if (query?.kind === 'select' && !query.groupBy) bindSources(query.from, selected);
  const scope = selected.child();
  scope.add(target);
  const proposed = new Relation(
    fields.some(({ name }) => name === WILDCARD) ? fields : [...fields, { name: WILDCARD, flow: [] }],
  );
  for (const alias of ['excluded', upsert.rowAlias]) if (alias) scope.bindings.push({ alias, relation: proposed });
  changed.tables.set(table, [...fields]);
  assign(upsert.assignments, [target], changed.tables, scope);
  traceInfluences('FILTER', upsert.where, scope);
  return changed;
}

/** PL/SQL's `INSERT INTO t VALUES rec` inserts a record's fields. */
function recordIn({ query, columns }: Insert, scope: Scope): Relation | undefined {
  const [only, another] = query?.kind === 'values' && !columns ? (query.rows[0] ?? []) : [];
  if (!only || another) return undefined;
  const { expr } = only;
  if (expr.kind === 'name') return rowsOfVariable(expr.parts, scope);
  return expr.kind === 'call' ? rowsOfVariable([expr.name], scope) : undefined;
}

function traceUpdateOrDelete(change: Update | Delete, scope: Scope): Changed {
  const isInFrom = (target: Source) => target.kind === 'dataset' && !target.alias && namedIn(change.from, target);
  const own = change.targets.filter((target) => !isInFrom(target));
  bindSources(own, scope);
  const targets = [...scope.bindings];
  bindSources(change.from, scope);
  for (const target of change.targets) {
    const parts = target.kind === 'dataset' && target.dataset.kind === 'table' ? target.dataset.parts : undefined;
    if (!parts || own.includes(target)) continue;
    const binding = scope.bindings.find((source) => (source.alias ?? source.parts?.at(-1)) === parts.at(-1));
    if (binding) targets.push(binding);
  }

  const tables = new Map<Table, Field[]>();
  if (change.kind === 'update') assign(change.assignments, targets, tables, scope);
  else
    for (const table of targets.flatMap((target) => tableBehind(target, target.relation.fields[0])))
      tables.set(table, []);
  traceInfluences('FILTER', change.where, scope);
  return { tables, target: targets[0], scope };
}

/** `UPDATE t … FROM sales t` and `UPDATE sales … FROM sales` change a table of their FROM clause. */
function namedIn(sources: Source[], target: Source & { kind: 'dataset' }): boolean {
  if (target.dataset.kind !== 'table') return false;
  const name = `.${target.dataset.parts.join('.')}`;
  return sources.some((source) => {
    if (source.alias !== undefined) return name === `.${source.alias}`;
    if (source.kind === 'nested') return namedIn(source.sources, target);
    return (
      source.kind === 'dataset' &&
      source.dataset.kind === 'table' &&
      `.${source.dataset.parts.join('.')}`.endsWith(name)
    );
  });
}

function traceMerge(merge: Merge, scope: Scope): Changed {
  // A row that matched nothing has no columns of the target.
  const unmatched = scope.parent?.child() ?? scope.child();
  bindSources(merge.using, unmatched);
  bindSources([merge.target], scope);
  const [target] = scope.bindings;
  for (const binding of unmatched.bindings) scope.bindings.push(binding);
  scope.rows = [...scope.rows, ...unmatched.rows];
  if (merge.on) traceInfluences('JOIN', [merge.on], scope);

  const [table] = target ? tableBehind(target, target.relation.fields[0]) : [];
  if (!target || !table) return { tables: new Map(), target, scope };
  const fields: Field[] = [];
  const tables = new Map([[table, fields]]);
  const source = new Relation(unmatched.rows.flatMap((row) => row.visible));
  for (const action of merge.actions) {
    traceInfluences('FILTER', action.where, action.kind === 'insert' ? unmatched : scope);
    if (action.kind === 'delete') continue;
    if (action.kind === 'update' && action.assignments) assign(action.assignments, [target], tables, scope);
    else {
      const values = action.kind === 'insert' ? action.values : undefined;
      const mapping = { columns: action.kind === 'insert' ? action.columns : undefined, span: merge.span };
      // BigQuery's INSERT ROW goes by position, and Spark's INSERT * by name.
      const rows = values ? new Relation(traceItems(values, unmatched.child())) : source;
      const byName = !values && scope.tracer.dialect !== 'bigquery';
      for (const field of byName ? mapByName(rows, table.shape) : mapColumns(rows, table.shape, mapping, scope))
        fields.push(field);
    }
  }
  return { tables, target, scope };
}

/** Adds what each assignment sets to the table that it sets it in. */
function assign(assignments: Assignment[], targets: Binding[], tables: Map<Table, Field[]>, scope: Scope): void {
  for (const { columns, value } of assignments) {
    const values = valuesOf(value, columns.length, scope);
    for (const [position, parts] of columns.entries()) {
      const { binding, name } = assignedColumn(parts, targets, scope);
      const column = binding?.table ? undefined : binding && candidatesIn(binding.relation, name)[0];
      const [table] = binding ? tableBehind(binding, column) : [];
      if (!table) continue;
      if (binding?.table) reportUnknownColumns([name], table.shape, value.span[0], scope);
      const known = [...tables.keys()].find(({ shape }) => shape.dataset === table.shape.dataset) ?? table;
      const fields = tables.get(known) ?? [];
      tables.set(known, fields);
      fields.push({ name: column?.flow[0]?.column.name ?? name, flow: values[position]?.flow ?? [], clause: value });
    }
  }
}

/** `SET (a, b) = (x, y)` and `SET (a, b) = (SELECT x, y …)` go by position. */
function valuesOf(value: Clause, count: number, scope: Scope): Pick<Field, 'flow'>[] {
  const { expr } = value;
  if (count > 1 && expr.kind === 'subquery') {
    const fields = mapByPosition(scope.tracer.query(expr.query, scope).placed, new Array(count).fill(''));
    return fields.map(({ flow }) => ({ flow: doubted(flow, value.doubt) }));
  }
  const operands =
    expr.kind === 'operation' ? expr.operands : expr.kind === 'call' && expr.name === 'row' ? expr.args : [];
  if (count > 1 && operands.length === count) {
    return operands.map((operand) => ({ flow: traceClause({ ...value, expr: operand }, scope) }));
  }
  return new Array(count).fill({ flow: traceClause(value, scope) });
}

/** In `SET a.b`, `a` is a table if one goes by that name, and otherwise a struct. */
function assignedColumn(parts: string[], targets: Binding[], scope: Scope): { binding?: Binding; name: string } {
  const called = sourcesCalled(parts, parts.length - 1, scope);
  const [first] = targets;
  if (called) return { binding: called.bindings[0], name: parts[called.length] ?? '' };
  const byTableName = parts.length > 1 && targets.find((target) => target.parts?.at(-1) === parts.at(-2));
  if (byTableName) return { binding: byTableName, name: parts.at(-1) ?? '' };
  const [name = ''] = parts;
  const binding =
    targets.find(({ relation }) => relation.named(name).length > 0) ??
    targets.find(({ table }) => table && !table.shape.closed);
  return { binding: binding ?? first, name };
}

/** The stored table that a change to a source reaches. Through a CTE or a subquery, it is that of the column set. */
function tableBehind({ table }: Binding, column: Field | undefined): Table[] {
  const dataset = column?.flow[0]?.column.dataset;
  return table ? [table] : dataset ? [{ shape: new Shape([dataset]) }] : [];
}
