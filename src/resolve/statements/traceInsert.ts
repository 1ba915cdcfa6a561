import type { Insert } from '../../model/statement';
import { Relation, WILDCARD } from '../Relation';
import { bindSources } from '../trace/bindSources';
import type { Binding, Scope } from '../trace/Scope';
import { traceInfluences } from '../trace/traceExpr';
import { rowsOfVariable } from '../trace/variables';
import { assign, type Changed } from './assign';
import { mapColumns } from './mapColumns';

export function traceInsert(insert: Insert, outer: Scope): Changed {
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
  return only?.expr.kind === 'name' && !another ? rowsOfVariable(only.expr.parts, scope) : undefined;
}
