import type { Clause, Item, Select } from '../../model/query';
import { follows } from '../dialectRules';
import { doubted } from '../flow';
import { type Field, isWildcard, Relation, WILDCARD } from '../Relation';
import { bindSources } from './bindSources';
import { expandStar, revealed } from './expandStar';
import { generatedFields, yieldsSeveralColumns } from './generatedFields';
import { nameOfItem } from './nameOfItem';
import type { Scope } from './Scope';
import { traceClause, traceInfluences } from './traceExpr';

/** No database allows a tenth of this. It stops `SELECT *` over stacked self-joins from doubling without end. */
const MAX_COLUMNS = 100_000;

export function traceSelect(select: Select, outer: Scope): Relation {
  const scope = outer.child();
  const { dialect } = scope.tracer;
  if (select.windows) scope.windows = new Map(select.windows);
  bindSources(select.from, scope);

  const fields = traceItems(select.items, scope);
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

/** The columns that a select list makes. Its aliases are left in the scope, for the clauses after it. */
export function traceItems(items: Item[], scope: Scope): Field[] {
  const fields: Field[] = [];
  const lateral = follows(scope.tracer.dialect, 'lateralAliases');
  for (const item of items) {
    const { expr, alias, aliases } = item;
    // In `SELECT a AS b, b AS a`, the second item is the table's column.
    scope.aliasRule = lateral && expr.kind !== 'name' ? 'probably' : 'only-if-no-column';
    if (expr.kind === 'star') addAll(fields, starFields(item, scope));
    else if (aliases || (expr.kind === 'call' && !alias && yieldsSeveralColumns(expr.name))) {
      addAll(fields, generatedFields(item, { columns: aliases }, scope));
    } else {
      const name = nameOfItem(item, fields.length, scope.tracer.dialect);
      const field = {
        name: name === WILDCARD ? `_c${fields.length}` : name,
        flow: traceClause(item, scope),
        clause: item,
      };
      fields.push(field);
      if (alias !== undefined) scope.aliases = (scope.aliases ?? new Map<string, Field>()).set(alias, field);
    }
  }
  return fields;
}

function addAll(fields: Field[], more: Field[]): void {
  if (fields.length + more.length > MAX_COLUMNS) throw new Error(`a query has more than ${MAX_COLUMNS} columns`);
  for (const field of more) fields.push(field);
}

function starFields(item: Item, scope: Scope): Field[] {
  if (item.expr.kind !== 'star') return [];
  const { replace = [] } = item.expr;
  const replacements = new Map(replace.map((replacement) => [replacement.alias ?? '', replacement]));
  const wildcards = new Set<string>();
  return revealed(expandStar(item.expr, scope, item.span[0]), [...replacements.keys()])
    .filter((field) => {
      // A table that is joined to itself has the same unknown columns twice.
      const key = isWildcard(field) ? field.flow.map(({ column }) => column.number).join() : undefined;
      return key === undefined || (!wildcards.has(key) && wildcards.add(key));
    })
    .map((field) => {
      const replacement = replacements.get(field.name);
      const flow = replacement ? traceClause(replacement, scope) : field.flow;
      return { ...field, flow: doubted(flow, item.doubt), clause: replacement ?? field.clause ?? item };
    });
}

/** A key of GROUP BY or ORDER BY may be an item's position. In ORDER BY, an item's name comes before a column's. */
export function traceKey(subtype: 'GROUP_BY' | 'SORT', key: Clause, output: Relation, scope: Scope): void {
  const { expr } = key;
  if (expr.kind === 'literal') {
    const before = /^\d+$/.test(key.text) ? output.placed.slice(0, Number(key.text)) : [];
    const item = before.length === Number(key.text) && !before.some(isWildcard) ? before.at(-1) : undefined;
    if (item) scope.effects.influence(subtype, item.flow, key);
    return;
  }
  const bare = expr.kind === 'name' && expr.parts.length === 1 ? expr.parts[0] : undefined;
  const item = bare === undefined ? undefined : output.named(bare)[0];
  // GROUP BY takes a column first, but `SELECT t.a … GROUP BY a` still shows which table's it is.
  const meansItem =
    item && (subtype === 'SORT' || (item.clause?.expr.kind === 'name' && !scope.aliases?.has(item.name)));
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
