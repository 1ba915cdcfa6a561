/**
 * What a template computes with. Dicts are Maps and attributes are looked up in tables of our own, so no name in a
 * template reaches a JavaScript property. `undefined` is Jinja's Undefined, and `null` is None.
 */
import { joined } from './limits';

export type Value = undefined | null | boolean | number | string | Value[] | Dict | Callable | Entity | Unknown;
export type Dict = Map<Value, Value>;
export type Named = Map<string, Value>;
export type Callable = (args: Value[], named: Named) => Value;

/** An object that the host offers, such as a dbt relation. */
export interface Entity {
  attribute(name: string): Value;
  text?: string;
  call?: Callable;
}

/** A value that only a real run could give. It prints as a placeholder, and tests on it are guessed. */
export class Unknown {
  constructor(
    /** Tells it from other unknowns, so that the same test gets the same answer twice. */
    readonly name: string,
    readonly text = `\${${name}}`,
    /** Whether it may well have no value at all, so that a default takes its place. */
    readonly optional = false,
    /** Answers the questions that can be answered all the same, such as `length`, `is none` or `==`. */
    private readonly knows?: (question: string, other: Value) => Value,
  ) {}

  /** The result of a filter, test or method. Unless it is known, it still prints as this value does. */
  ask(question: string, other?: Value): Value {
    const name = [this.name, question, textOf(other)].map((part) => part.slice(0, 200)).join(' ');
    return this.answer(question, other) ?? new Unknown(name, this.text, false, this.knows);
  }

  answer(question: string, other?: Value): Value {
    return this.knows?.(question, other);
  }
}

const tuples = new WeakSet<Value[]>();

/** Marks a list to be printed in parentheses, as in `WHERE a IN {{ ('x', 'y') }}`. */
export function tuple(items: Value[]): Value[] {
  tuples.add(items);
  return items;
}

export function isEntity(value: Value): value is Entity {
  return typeof value === 'object' && value !== null && 'attribute' in value;
}

export function entity(attributes: Record<string, Value>, text?: string): Entity {
  return { attribute: (name) => (Object.hasOwn(attributes, name) ? attributes[name] : undefined), text };
}

/** A callable whose parameters, named in `signature` between spaces, may also be given by keyword. */
export function callable(signature: string, run: (...args: Value[]) => Value): Callable {
  const names = signature.split(' ');
  return (args, named) => run(...names.map((name, index) => (index < args.length ? args[index] : named.get(name))));
}

/** Python's `str`. */
export function textOf(value: Value): string {
  if (typeof value === 'string') return value;
  if (value === undefined || typeof value === 'function') return '';
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) {
    const items = joined(value.map(quoted), ', ');
    return tuples.has(value) ? `(${items})` : `[${items}]`;
  }
  if (!(value instanceof Map)) return value.text ?? '';
  const entries = Array.from(value, ([key, item]) => `${quoted(key)}: ${quoted(item)}`);
  return `{${joined(entries, ', ')}}`;
}

/** Python's `repr`, but with SQL's way to escape a quote. */
export function quoted(value: Value): string {
  return typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : textOf(value);
}

/** What a loop over the value yields. An unknown sequence has one unknown item. */
export function itemsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  if (typeof value === 'string') return Array.from(value);
  if (value instanceof Map) return Array.from(value.keys());
  return value instanceof Unknown ? [value] : [];
}

export function sizeOf(value: Value): number {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  return value instanceof Map ? value.size : 0;
}

/** Python's truth. An unknown value counts as true: the interpreter asks its guesses before it comes here. */
export function isTrue(value: Value): boolean {
  return Array.isArray(value) || value instanceof Map ? sizeOf(value) > 0 : Boolean(value);
}

export function numberOf(value: Value, otherwise = 0): number {
  const number = typeof value === 'object' || value === '' || typeof value === 'function' ? Number.NaN : Number(value);
  return Number.isNaN(number) ? otherwise : number;
}

export function equal(left: Value, right: Value): boolean {
  if (left === right) return true;
  return typeof left === 'object' && typeof right === 'object' && textOf(left) === textOf(right);
}

export function compare(left: Value, right: Value): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  const [a, b] = [textOf(left), textOf(right)];
  return a < b ? -1 : Number(a > b);
}
