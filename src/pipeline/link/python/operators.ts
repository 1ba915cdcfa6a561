import { type Datum, knownText, textDatum, UNKNOWN } from '../datum';
import { booleanOf, isTentative, LONGEST_LIST, listOf, stringOf, tentative } from '../scripts/scriptData';
import { dictOf, itemsOf, listMethod, numberOf } from './collections';
import { type Invocation, oneOrMany } from './Invocation';
import { objectOf, PyObject } from './PyObject';
import { joinStrings, percentFormat } from './strings';

/** Undefined where either arm may be taken. */
export function truthOf(value: Datum): boolean | undefined {
  if (isTentative(value)) return undefined;
  switch (value.kind) {
    case 'null':
      return false;
    case 'boolean':
      return value.value;
    case 'text':
      return value.number ? undefined : value.text.text.includes('${') ? undefined : value.text.text !== '';
    // Code that is not followed may have filled an empty one.
    case 'list':
      return value.items.length > 0 || undefined;
    default:
      return undefined;
  }
}

export function binary(written: string, left: Datum, right: Datum, at: Invocation): Datum {
  // `+=` changes a list in place.
  if (written === '+=' && left.kind === 'list') {
    listMethod(left, 'extend', at.with([right]));
    return left;
  }
  const operator = written.replace(/^([-+*/%|&]|<<|>>)=$/, '$1');
  // `given or 'default'`
  if (operator === 'or') {
    const isGiven =
      left.kind === 'text'
        ? left.text.text !== ''
        : left.kind === 'host' || left.kind === 'map' || truthOf(left) === true;
    if (isGiven) return left;
    return truthOf(left) === false || (truthOf(right) === true && right.kind === 'boolean') ? right : tentative(right);
  }
  if (operator === 'and')
    return truthOf(left) === false ? left : truthOf(left) || truthOf(right) === false ? right : UNKNOWN;
  if (operator === 'is' || operator === 'is not') return compared(operator, left, right);

  const operands = [left, right];
  for (const operand of [...operands, ...(operator === '>>' || operator === '<<' ? operands.flatMap(oneOrMany) : [])]) {
    const result = objectOf(operand, PyObject)?.operate(operator, operands, at);
    if (result) return result;
  }
  if (operator === '+') return added(left, right);
  if (operator === '%' && left.kind === 'text' && !left.number) return percentFormat(left.text, right);
  if (operator === '/' && [left, right].some((side) => side.kind === 'text' && !side.number)) {
    return joinStrings([left, textDatum('/'), right]);
  }
  if (operator === '|' && left.kind === 'map' && right.kind === 'map')
    return dictOf([...left.entries, ...right.entries]);
  return compared(operator, left, right);
}

function added(left: Datum, right: Datum): Datum {
  const sides = [left, right];
  if (sides.some(({ kind }) => kind === 'list')) return listOf(sides.flatMap(oneOrMany).slice(0, LONGEST_LIST));
  if (sides.some((side) => side.kind === 'text' && !side.number)) return joinStrings(sides);
  const sum = Number(knownText(left)) + Number(knownText(right));
  return Number.isNaN(sum) || sides.some(isTentative) ? UNKNOWN : numberOf(sum);
}

function compared(operator: string, left: Datum, right: Datum): Datum {
  const isNegated = /not|!=/.test(operator);
  let outcome: boolean | undefined;
  if (/^(?:==|!=|is|is not)$/.test(operator)) outcome = same(left, right);
  else if (/^(?:not )?in$/.test(operator)) {
    const outcomes = itemsOf(right)?.map((item) => same(left, item)) ?? [];
    outcome = outcomes.includes(true) || (outcomes.length === 0 || outcomes.includes(undefined) ? undefined : false);
  }
  return booleanOf(outcome === undefined ? undefined : outcome !== isNegated);
}

function same(left: Datum, right: Datum): boolean | undefined {
  const sides = [left, right];
  if (sides.some((side) => side.kind === 'unknown' || isTentative(side))) return undefined;
  if (sides.some(({ kind }) => kind === 'null')) return left.kind === right.kind;
  const isPlain = (side: Datum) => side.kind === 'boolean' || knownText(side) !== undefined;
  return sides.every(isPlain) ? stringOf(left) === stringOf(right) : undefined;
}
