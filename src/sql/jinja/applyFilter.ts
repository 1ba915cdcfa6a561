import { addToGroup } from '../../model/groupBy';
import { applyTest } from './applyTest';
import { attributeOf, itemOf, STRING_METHODS } from './attributes';
import { joined, withinLimit } from './limits';
import { operate, percentFormat } from './operate';
import {
  type Callable,
  callable,
  compare,
  isTrue,
  itemsOf,
  type Named,
  numberOf,
  sizeOf,
  textOf,
  tuple,
  Unknown,
  type Value,
} from './value';

const length = callable('value', sizeOf);
const withDefault = callable('value default_value boolean', (value, otherwise = '', loosely) => {
  const missing = value instanceof Unknown ? value.optional : isTrue(loosely) ? !isTrue(value) : value === undefined;
  return missing ? otherwise : value;
});

/** Each takes the filtered value as its first argument. */
const FILTERS = new Map(
  Object.entries<Callable>({
    length,
    count: length,
    string: callable('value', textOf),
    trim: onText('strip'),
    lower: onText('lower'),
    upper: onText('upper'),
    capitalize: onText('capitalize'),
    title: onText('title'),
    replace: onText('replace'),
    format: ([format, ...args], named) => percentFormat(textOf(format), named.size > 0 ? new Map(named) : args),
    tojson: callable('value', toJson),
    int: callable('value default', (value, otherwise) => Math.trunc(numberOf(value, numberOf(otherwise)))),
    float: callable('value default', (value, otherwise) => numberOf(value, numberOf(otherwise))),
    abs: callable('value', (value) => Math.abs(numberOf(value))),
    round: callable('value precision', (value, places) => {
      const scale = 10 ** numberOf(places);
      return Math.round(numberOf(value) * scale) / scale;
    }),
    as_number: callable('value', (value) => numberOf(value)),
    as_bool: callable('value', (value) => (typeof value === 'string' ? /^true$/i.test(value) : isTrue(value))),
    list: callable('value', (value) => itemsOf(value).slice()),
    first: callable('value', (value) => itemsOf(value)[0]),
    random: callable('value', (value) => itemsOf(value)[0]),
    last: callable('value', (value) => itemsOf(value).at(-1)),
    reverse: callable('value', (value) => itemsOf(value).toReversed()),
    min: callable('value', (value) => itemsOf(value).toSorted(compare)[0]),
    max: callable('value', (value) => itemsOf(value).toSorted(compare).at(-1)),
    sum: callable('value attribute start', (value, path, start = 0) =>
      pluck(value, path).reduce((total, item) => operate('+', total, item), start),
    ),
    join: callable('value d attribute', (value, between, path) =>
      joined(pluck(value, path).map(textOf), textOf(between)),
    ),
    attr: callable('value name', (value, name) => attributeOf(value, textOf(name))),
    items: callable('value', entriesOf),
    dictsort: callable('value', (value) => sorted(entriesOf(value), 0)),
    sort: callable('value reverse case_sensitive attribute', (value, descending, _, path) =>
      isTrue(descending) ? sorted(value, path).reverse() : sorted(value, path),
    ),
    unique: callable('value case_sensitive attribute', (value, _, path) => groups(value, path).map(([first]) => first)),
    groupby: callable('value attribute', (value, path) =>
      groups(sorted(value, path), path).map((list) => tuple([follow(list[0], path), list])),
    ),
    batch: callable('value linecount', (value, count) => {
      const [items, size] = [itemsOf(value), Math.max(1, numberOf(count))];
      return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
    }),
    map: ([value, name, ...args], named) =>
      named.has('attribute')
        ? pluck(value, named.get('attribute')).map((item) => (item === undefined ? named.get('default') : item))
        : mapWithin(itemsOf(value), (item) => applyFilter(textOf(name), item, args, named)),
    select: ([value, ...test]) => keep(value, undefined, test, true),
    reject: ([value, ...test]) => keep(value, undefined, test, false),
    selectattr: ([value, path, ...test]) => keep(value, path, test, true),
    rejectattr: ([value, path, ...test]) => keep(value, path, test, false),
    /** From JinjaSQL: `WHERE day IN {{ days | inclause }}`. */
    inclause: callable('value', (value) => (Array.isArray(value) ? tuple(value.slice()) : `(${textOf(value)})`)),
  }),
);

/** `value | name(args)`. A filter that only escapes, indents or wraps, or that we do not know, changes nothing. */
export function applyFilter(name: string, value: Value, args: Value[], named: Named): Value {
  if (name === 'default' || name === 'd') return withDefault([value, ...args], named);
  const filter = FILTERS.get(name);
  if (!filter) return value;
  return value instanceof Unknown && name !== 'inclause' ? value.ask(name) : filter([value, ...args], named);
}

export function toJson(value: Value): string {
  if (Array.isArray(value)) return `[${joined(value.map(toJson), ', ')}]`;
  if (!(value instanceof Map)) {
    return JSON.stringify(value && typeof value === 'object' ? textOf(value) : value) ?? 'null';
  }
  const entries = Array.from(value, ([key, item]) => `${toJson(textOf(key))}: ${toJson(item)}`);
  return `{${joined(entries, ', ')}}`;
}

function onText(method: string): Callable {
  return ([value, ...args], named) => STRING_METHODS.get(method)?.(textOf(value), args, named);
}

/** Each result may be within the limit, and all of them far beyond it. */
function mapWithin(items: Value[], change: (item: Value) => Value): Value[] {
  let total = 0;
  return items.map((item) => {
    const result = change(item);
    total = withinLimit('characters', total + sizeOf(result));
    return result;
  });
}

function entriesOf(value: Value): Value[] {
  return value instanceof Map ? Array.from(value, tuple) : [];
}

/** Follows a dotted path of attributes or indexes, if there is one. */
function follow(item: Value, path: Value): Value {
  if (path === undefined || path === null) return item;
  return textOf(path)
    .split('.')
    .reduce((value, key) => itemOf(value, /^\d+$/.test(key) ? Number(key) : key), item);
}

function pluck(items: Value, path: Value): Value[] {
  return itemsOf(items).map((item) => follow(item, path));
}

/** What sorting and grouping compare. Jinja ignores letter case in both. */
function keyOf(item: Value, path: Value): Value {
  const key = follow(item, path);
  return typeof key === 'number' ? key : textOf(key).toLowerCase();
}

function sorted(items: Value, path: Value): Value[] {
  return itemsOf(items).toSorted((left, right) => compare(keyOf(left, path), keyOf(right, path)));
}

function groups(items: Value, path: Value): Value[][] {
  const byKey = new Map<Value, Value[]>();
  for (const item of itemsOf(items)) {
    const key = keyOf(item, path);
    addToGroup(byKey, key, item);
  }
  return Array.from(byKey.values());
}

/** An item whose test cannot be decided is kept either way. */
function keep(items: Value, path: Value, [test, other]: Value[], wanted: boolean): Value[] {
  return itemsOf(items).filter((item) => {
    const outcome = test === undefined ? follow(item, path) : applyTest(textOf(test), follow(item, path), other);
    return outcome instanceof Unknown || isTrue(outcome) === wanted;
  });
}
