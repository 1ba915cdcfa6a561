import { joined, withinLimit } from './limits';
import { compare, equal, itemsOf, numberOf, quoted, sizeOf, textOf, Unknown, type Value } from './value';

const COMPARISONS = new Map<string, (left: Value, right: Value) => boolean>([
  ['==', equal],
  ['!=', (left, right) => !equal(left, right)],
  ['<', (left, right) => compare(left, right) < 0],
  ['<=', (left, right) => compare(left, right) <= 0],
  ['>', (left, right) => compare(left, right) > 0],
  ['>=', (left, right) => compare(left, right) >= 0],
  ['in', contains],
]);

const ARITHMETIC = new Map<string, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / right],
  ['//', (left, right) => Math.floor(left / right)],
  ['%', (left, right) => left - right * Math.floor(left / right)],
  ['**', (left, right) => left ** right],
]);

/** A binary operator other than `and` and `or`. Where Python would raise a TypeError, it does what was likely meant. */
export function operate(operator: string, left: Value, right: Value): Value {
  const comparison = COMPARISONS.get(operator);
  if (comparison) {
    const answer = left instanceof Unknown ? left.answer(operator, right) : undefined;
    if (answer !== undefined) return answer;
    if (right instanceof Unknown && operator === 'in') return right.ask('contains', left);
    const known = comparison(left, right);
    // One question for whatever is sought among unknown items, or a loop would ask as many as it has turns.
    if (operator === 'in' && !known && holdsUnknown(right)) return new Unknown('among unknown items');
    const open = isUnknown(left) || isUnknown(right);
    return open ? new Unknown(`${describe(left)} ${operator} ${describe(right)}`) : known;
  }
  const hasText = typeof left === 'string' || typeof right === 'string';
  if (operator === '~' || (operator === '+' && hasText)) return joined([textOf(left), textOf(right)]);
  if (operator === '+' && (Array.isArray(left) || Array.isArray(right))) {
    withinLimit('items', sizeOf(left) + sizeOf(right));
    return itemsOf(left).concat(itemsOf(right));
  }
  if (operator === '%' && typeof left === 'string') return percentFormat(left, right);
  const unknown = left instanceof Unknown ? left : right;
  if (unknown instanceof Unknown) return unknown.ask(operator);
  if (operator === '*' && (hasText || Array.isArray(left))) {
    return typeof left === 'number' ? repeat(right, left) : repeat(left, numberOf(right));
  }
  return ARITHMETIC.get(operator)?.(numberOf(left), numberOf(right));
}

/** Python's `'%s' % values`. Widths and precisions change no lineage, and are passed over. */
export function percentFormat(format: string, values: Value): string {
  const list = Array.isArray(values) ? values : [values];
  let next = 0;
  return fillIn(format, /%(?:\((\w+)\))?[-\d.]{0,9}([a-z%])/g, ([, key, type]) => {
    if (type === '%') return '%';
    const value = key !== undefined && values instanceof Map ? values.get(key) : list[next++];
    return type === 'r' ? quoted(value) : textOf(value);
  });
}

/** Replaces each match of a global pattern, within the limit on a string's length. */
export function fillIn(text: string, pattern: RegExp, fill: (match: RegExpExecArray) => string): string {
  const parts: string[] = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(done, match.index), fill(match));
    done = match.index + match[0].length;
  }
  return joined(parts.concat(text.slice(done)));
}

function contains(item: Value, container: Value): boolean {
  if (typeof container === 'string') return container.includes(textOf(item));
  return container instanceof Map ? container.has(item) : itemsOf(container).some((other) => equal(item, other));
}

function repeat(value: Value, count: number): Value {
  const times = Math.max(0, Math.floor(count));
  if (!Array.isArray(value)) {
    const text = textOf(value);
    withinLimit('characters', Math.max(1, text.length) * times);
    return text.repeat(times);
  }
  withinLimit('items', Math.max(1, value.length) * times);
  return Array.from({ length: times }, () => value).flat();
}

/** A string that was built from an unknown value holds its placeholder. */
function isUnknown(value: Value): boolean {
  return value instanceof Unknown || (typeof value === 'string' && value.includes('${'));
}

function holdsUnknown(container: Value): boolean {
  return Array.isArray(container) && container.some(isUnknown);
}

function describe(value: Value): string {
  return (value instanceof Unknown ? value.name : quoted(value)).slice(0, 400);
}
