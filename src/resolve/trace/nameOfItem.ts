import type { Expr, Item } from '../../model/query';
import { follows } from '../dialectRules';

const CAST = /::|^(?:\w+_)?cast\s*\(/i;

/** The name of a select item's column. One that has no name of its own is `_c0`, `_c1` and so on, as in Hive. */
export function nameOfItem({ alias, expr, text }: Item, position: number, dialect: string | undefined): string {
  return alias ?? ownName(expr, text, dialect) ?? `_c${position}`;
}

function ownName(expr: Expr, text: string, dialect: string | undefined): string | undefined {
  if (expr.kind === 'name') return expr.parts.at(-1);
  if (expr.kind === 'call') return follows(dialect, 'namesAfterFunctions') ? expr.name.split('.').at(-1) : undefined;
  if (expr.kind === 'subquery' && expr.query.kind === 'select' && follows(dialect, 'namesAfterFunctions')) {
    const [item] = expr.query.items;
    return expr.use === 'value' && item ? (item.alias ?? ownName(item.expr, item.text, dialect)) : undefined;
  }
  if (expr.kind !== 'operation') return undefined;
  const [operand, second] = expr.operands;
  if (expr.operator === '.' && second?.kind === 'literal') return second.value?.toLowerCase();
  const keepsName = !second && operand && CAST.test(text) && !follows(dialect, 'numbersCasts');
  return keepsName ? ownName(operand, text, dialect) : undefined;
}
