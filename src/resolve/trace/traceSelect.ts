import type { Clause, Item, Select } from '../../model/query';
import { follows } from '../dialectRules';
import { doubted, type Flow } from '../flow';
import { type Field, isWildcard, Relation } from '../Relation';
import { bindSources } from './bindSources';
import type { Scope } from './Scope';
import { traceClause, traceInfluences } from './traceExpr';

import { traceItems } from './traceItems';

export function traceSelect(select: Select, outer: Scope): Relation {
  const scope = outer.child();
  const { dialect } = scope.tracer;
  if (select.windows) scope.windows = new Map(select.windows);
  bindSources(select.from, scope);
  bindTimeWindows(select, scope);

  const fields = follows(dialect, 'rowVariables')
    ? traceWithVariables(select.items, scope)
    : traceItems(select.items, scope);
  const output = new Relation(
    select.doubt ? fields.map((field) => ({ ...field, flow: doubted(field.flow, select.doubt) })) : fields,
  );

  scope.aliasRule = follows(dialect, 'aliasesInWhere') ? 'probably' : 'only-if-no-column';
  traceInfluences('FILTER', select.where, scope);
  scope.aliasRule = 'surely';
  if (select.groupBy === 'all') groupByAll(fields, scope);
  else for (const key of select.groupBy ?? []) traceKey('GROUP_BY', key, output, scope);
  traceInfluences('FILTER', select.having, scope);
  for (const key of select.orderBy ?? []) traceKey('SORT', key, output, scope);
  return output;
}

/** Spark's `GROUP BY window(ts, '1 hour')` makes a struct column named `window`. */
function bindTimeWindows({ groupBy }: Select, scope: Scope): void {
  for (const clause of Array.isArray(groupBy) ? groupBy : []) {
    const { expr } = clause;
    if (expr.kind !== 'call' || (expr.name !== 'window' && expr.name !== 'session_window')) continue;
    scope.rows = [...scope.rows, new Relation([{ name: expr.name, flow: traceClause(clause, scope), hidden: true }])];
  }
}

/** An item may use what another assigned in the row before, so the list is traced until its variables gain nothing. */
function traceWithVariables(items: Item[], scope: Scope): Field[] {
  const assigned = new Map<string, Flow>();
  scope.assigned = assigned;
  for (let before = 0; ; ) {
    scope.forgetAliases();
    const fields = traceItems(items, scope);
    const size = [...assigned.values()].flat().length;
    if (size === before) return fields;
    before = size;
  }
}

/** A key of GROUP BY or ORDER BY may be an item's position. In ORDER BY, an item's name comes before a column's. */
export function traceKey(subtype: 'GROUP_BY' | 'SORT', key: Clause, output: Relation, scope: Scope): void {
  const { expr } = key;
  if (expr.kind === 'literal') {
    const { placed, wildcards } = output;
    const item = /^\d+$/.test(key.text) ? placed[Number(key.text) - 1] : undefined;
    const isCounted = wildcards.length === 0 || !placed.slice(0, Number(key.text)).some(isWildcard);
    if (item && isCounted) scope.effects.influence(subtype, item.flow, key);
    return;
  }
  const bare = expr.kind === 'name' && expr.parts.length === 1 ? expr.parts[0] : undefined;
  const item = bare === undefined ? undefined : output.named(bare)[0];
  // GROUP BY takes a column first, but `SELECT t.a … GROUP BY a` still shows which table's it is.
  const meansItem = item && (subtype === 'SORT' || (item.clause?.expr.kind === 'name' && !scope.alias(item.name)));
  if (meansItem) scope.effects.influence(subtype, item.flow, key);
  else if (bare === 'all' && subtype === 'SORT') scope.effects.influence(subtype, output.rowFlow, key);
  else traceInfluences(subtype, [key], scope);
}

/** GROUP BY ALL groups by each item that aggregates nothing in this query. */
function groupByAll(fields: Field[], scope: Scope): void {
  for (const { flow, clause } of fields) {
    const aggregates = flow.some((origin) => origin.subtype === 'AGGREGATION' && origin.clause === clause);
    if (!aggregates) scope.effects.influence('GROUP_BY', flow, clause);
  }
}
