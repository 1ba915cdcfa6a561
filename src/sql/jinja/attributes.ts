/** Attributes and items of values, with the methods of Python's strings, lists and dicts. */
import { joined, withinLimit } from './limits';
import { fillIn } from './operate';
import {
  compare,
  type Dict,
  equal,
  isEntity,
  isTrue,
  itemsOf,
  type Named,
  numberOf,
  textOf,
  tuple,
  Unknown,
  type Value,
} from './value';

type Methods<Self> = Map<string, (self: Self, args: Value[], named: Named) => Value>;

function methods<Self>(table: Record<string, (self: Self, args: Value[], named: Named) => Value>): Methods<Self> {
  return new Map(Object.entries(table));
}

export const STRING_METHODS = methods<string>({
  lower: (text) => text.toLowerCase(),
  casefold: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  capitalize,
  title: (text) => text.replace(/\p{L}+/gu, capitalize),
  strip: (text, [letters]) => strip(text, letters, true, true),
  lstrip: (text, [letters]) => strip(text, letters, true, false),
  rstrip: (text, [letters]) => strip(text, letters, false, true),
  removeprefix: (text, [prefix]) => (text.startsWith(textOf(prefix)) ? text.slice(textOf(prefix).length) : text),
  removesuffix: (text, [end]) => (text.endsWith(textOf(end)) ? text.slice(0, text.length - textOf(end).length) : text),
  startswith: (text, [prefixes]) => [prefixes].flat().some((prefix) => text.startsWith(textOf(prefix))),
  endswith: (text, [suffixes]) => [suffixes].flat().some((suffix) => text.endsWith(textOf(suffix))),
  find: (text, [part]) => text.indexOf(textOf(part)),
  index: (text, [part]) => text.indexOf(textOf(part)),
  rfind: (text, [part]) => text.lastIndexOf(textOf(part)),
  count: (text, [part]) => text.split(textOf(part)).length - 1,
  isdigit: (text) => /^\d+$/.test(text),
  isnumeric: (text) => /^\d+$/.test(text),
  isalpha: (text) => /^\p{L}+$/u.test(text),
  isalnum: (text) => /^[\p{L}\d]+$/u.test(text),
  islower: (text) => text === text.toLowerCase(),
  isupper: (text) => text === text.toUpperCase(),
  zfill: (text, [width]) => text.padStart(withinLimit('characters', numberOf(width)), '0'),
  ljust: (text) => `${text} `,
  rjust: (text) => ` ${text}`,
  split: (text, [separator, most], named) => split(text, separator ?? named.get('sep'), most ?? named.get('maxsplit')),
  rsplit: (text, [separator, most]) => split(text, separator, most, true),
  splitlines: (text) => text.split(/\r?\n/),
  replace: (text, [old, fresh, most]) => joined(split(text, textOf(old), most), textOf(fresh)),
  join: (text, [items]) => joined(itemsOf(items).map(textOf), text),
  format: (text, args, named) => {
    let next = 0;
    return fillIn(text, /\{\{|\}\}|\{(\w*)(?:[:!][^{}]*)?\}/g, ([whole, key]) => {
      if (key === undefined) return whole.slice(1);
      return textOf(key === '' ? args[next++] : (named.get(key) ?? args[Number(key)]));
    });
  },
});

const LIST_METHODS = methods<Value[]>({
  append: (list, [item]) => changed(list.push(item)),
  add: (list, [item]) => changed(list.some((other) => equal(item, other)) || list.push(item)),
  extend: (list, [items]) => changed(Array.from(itemsOf(items)).map((item) => list.push(item))),
  insert: (list, [at, item]) => changed(list.splice(numberOf(at), 0, item)),
  remove: (list, [item]) => changed(indexOf(list, item) >= 0 && list.splice(indexOf(list, item), 1)),
  clear: (list) => changed(list.splice(0)),
  reverse: (list) => changed(list.reverse()),
  sort: (list) => changed(list.sort(compare)),
  pop: (list, [at]) => list.splice(numberOf(at, -1), 1)[0],
  index: (list, [item]) => indexOf(list, item),
  count: (list, [item]) => list.filter((other) => equal(item, other)).length,
  copy: (list) => list.slice(),
  // Sets are lists too.
  union: (list, [other]) => Array.from(new Set(list.concat(itemsOf(other)))),
  intersection: (list, [other]) => among(list, other, true),
  difference: (list, [other]) => among(list, other, false),
});

const DICT_METHODS = methods<Dict>({
  get: (dict, [key, otherwise = null], named) => (dict.has(key) ? dict.get(key) : (named.get('default') ?? otherwise)),
  keys: (dict) => Array.from(dict.keys()),
  values: (dict) => Array.from(dict.values()),
  items: (dict) => Array.from(dict, tuple),
  copy: (dict) => new Map(dict),
  clear: (dict) => changed(dict.clear()),
  update: (dict, [other], named) => changed(fillDict(dict, other, named)),
  setdefault: (dict, [key, value = null]) => (dict.has(key) ? dict : dict.set(key, value)).get(key),
  pop: (dict, [key, otherwise]) => {
    const value = dict.has(key) ? dict.get(key) : otherwise;
    dict.delete(key);
    return value;
  },
});

export function attributeOf(value: Value, name: string): Value {
  return methodOf(value, name) ?? itemOf(value, name);
}

export function itemOf(value: Value, key: Value): Value {
  if (value instanceof Unknown) {
    // `params.region` is a variable of its own, which the user may supply.
    if (!value.optional || typeof key !== 'string') return value.ask(`.${textOf(key)}`);
    return new Unknown(`${value.name}.${key}`, undefined, true);
  }
  if (key instanceof Unknown && !(value instanceof Map && value.has(key))) return key.ask('as a key');
  if (value instanceof Map) return value.get(key);
  if (isEntity(value)) return value.attribute(textOf(key));
  return typeof key === 'number' && (typeof value === 'string' || Array.isArray(value)) ? value.at(key) : undefined;
}

export function sliceOf(value: Value, [start, end, stride]: Value[]): Value {
  if (value instanceof Unknown) return value;
  const step = numberOf(stride) || 1;
  const all = itemsOf(value);
  const bound = (at: Value) => (typeof at !== 'number' ? undefined : step > 0 ? at : -at - 1);
  const range = (step > 0 ? all : all.toReversed()).slice(bound(start), bound(end));
  const items = range.filter((_, index) => index % step === 0);
  return typeof value === 'string' ? items.join('') : items;
}

/** Adds the entries of a dict or of a list of pairs, and then the keywords. */
export function fillDict(dict: Dict, entries: Value, named: Named): Dict {
  for (const [key, value] of entries instanceof Map ? entries : itemsOf(entries).map(itemsOf)) dict.set(key, value);
  for (const [key, value] of named) dict.set(key, value);
  return dict;
}

export function isMethod(name: string): boolean {
  return STRING_METHODS.has(name) || DICT_METHODS.has(name);
}

function methodOf(value: Value, name: string): Value {
  if (typeof value === 'string') return bound(STRING_METHODS, value, name);
  if (Array.isArray(value)) return bound(LIST_METHODS, value, name);
  return value instanceof Map ? bound(DICT_METHODS, value, name) : undefined;
}

function bound<Self>(table: Methods<Self>, self: Self, name: string): Value {
  const method = table.get(name);
  return method && ((args, named) => method(self, args, named));
}

/** Python's methods that change their object give None. */
function changed(_outcome: unknown): null {
  return null;
}

function indexOf(list: Value[], item: Value): number {
  return list.findIndex((other) => equal(item, other));
}

function among(list: Value[], other: Value, wanted: boolean): Value[] {
  const others = new Set(itemsOf(other));
  return list.filter((item) => others.has(item) === wanted);
}

function capitalize(text: string): string {
  return text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase();
}

function strip(text: string, letters: Value, left: boolean, right: boolean): string {
  const stripped = new Set(isTrue(letters) ? textOf(letters) : ' \t\r\n');
  let [start, end] = [0, text.length];
  while (left && start < end && stripped.has(text.charAt(start))) start++;
  while (right && end > start && stripped.has(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function split(text: string, separator: Value, most: Value, fromRight = false): string[] {
  const parts = typeof separator === 'string' ? text.split(separator) : (text.match(/\S+/g) ?? []);
  const cuts = numberOf(most, -1);
  if (cuts < 0 || cuts >= parts.length - 1) return parts;
  const rest = parts.splice(fromRight ? 0 : cuts, parts.length - cuts).join(textOf(separator ?? ' '));
  return fromRight ? [rest].concat(parts) : parts.concat(rest);
}
