import type { Item, Operation, Star } from '../../model/query';
import { follows } from '../dialectRules';
import { doubted, keyOf } from '../flow';
import { type Field, isWildcard, WILDCARD, without } from '../Relation';
import { expandStar, renameStarFields } from './expandStar';
import { generatedFields, yieldsSeveralColumns } from './generatedFields';
import { nameOfItem } from './nameOfItem';
import type { Scope } from './Scope';
import { traceClause } from './traceExpr';

/** No database allows a tenth of this. It stops `SELECT *` over stacked self-joins from doubling without end. */
const MAX_COLUMNS = 100_000;

/** The columns that a select list makes. Its aliases are left in the scope, for the clauses after it. */
export function traceItems(items: Item[], scope: Scope): Field[] {
  const fields: Field[] = [];
  const lateral = follows(scope.tracer.dialect, 'lateralAliases');
  for (const item of items) {
    const { expr, alias, aliases } = item;
    // In `SELECT a AS b, b AS a`, the second item is the table's column.
    scope.aliasRule = lateral && expr.kind !== 'name' ? 'probably' : 'only-if-no-column';
    if (expr.kind === 'star') addAll(fields, renameStarFields(expr, starFields(item, expr, scope)));
    else if (expr.kind === 'operation' && item.text.endsWith('.*')) addAll(fields, fieldsOfValue(item, expr, scope));
    else if (aliases || (expr.kind === 'call' && !alias && yieldsSeveralColumns(expr.name))) {
      addAll(fields, generatedFields(item, { columns: aliases }, scope));
    } else {
      const name = nameOfItem(item, fields.length, scope.tracer.dialect);
      const field = {
        name: item.anyName ? WILDCARD : name === WILDCARD ? `_c${fields.length}` : name,
        flow: traceClause(item, scope),
        clause: item,
      };
      scope.tracer.spend(field.flow.length);
      fields.push(field);
      if (alias !== undefined) scope.addAlias(alias, field);
    }
  }
  return fields;
}

function addAll(fields: Field[], more: Field[]): void {
  if (fields.length + more.length > MAX_COLUMNS) throw new Error(`a query has more than ${MAX_COLUMNS} columns`);
  for (const field of more) fields.push(field);
}

/** `(rec).*` and `f(a).*` select the fields of a value. */
function fieldsOfValue(item: Item, { operands: [value] }: Operation, scope: Scope): Field[] {
  if (value?.kind === 'name') return starFields(item, { kind: 'star', qualifier: value.parts }, scope);
  return [{ name: WILDCARD, flow: traceClause(item, scope), clause: item }];
}

function starFields(item: Item, star: Star, scope: Scope): Field[] {
  const replacements = new Map(star.replace?.map((replacement) => [replacement.alias ?? '', replacement]));
  const replaced = (name: string, clause: Item): Field => ({ name, flow: traceClause(clause, scope), clause });
  const selected = withoutRepeatedWildcards(expandStar(star, scope, item.span[0]));
  const fields = selected.map((field): Field => {
    const replacement = replacements.get(field.name);
    if (replacement) return { ...replaced(field.name, replacement), unplaced: field.unplaced };
    return { ...field, flow: doubted(field.flow, item.doubt), clause: field.clause ?? item };
  });
  if (replacements.size === 0) return fields;

  // What replaces no known column is one of the unknown ones or, as a DataFrame's `withColumn` has it, a new one.
  for (const { name } of selected) replacements.delete(name);
  const unplaced = selected.some(isWildcard);
  const added = [...replacements].map(([name, clause]) => ({ ...replaced(name, clause), unplaced }));
  return [...without(fields, new Set(replacements.keys())), ...added];
}

/** A table that is joined to itself has the same unknown columns twice. */
function withoutRepeatedWildcards(fields: Field[]): Field[] {
  const seen = new Set<string>();
  return fields.filter((field) => {
    if (!isWildcard(field)) return true;
    const key = keyOf(field.flow);
    return !seen.has(key) && seen.add(key);
  });
}
