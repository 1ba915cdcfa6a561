/** Words and parameter expansions. */

import { cached } from '../../../model/cached';
import { escapeRegExp } from '../../../model/escapeRegExp';
import { type MappedText, sliceMapped } from '../../../model/mappedText';
import type { Builtin } from '../builtins';
import { concatenate, type Datum, knownText, textDatum, textOf, UNKNOWN } from '../datum';
import { evaluate } from '../evaluate';
import { armOf } from '../guard';
import { dataOf, only } from '../possible';
import { essentials } from '../scripts/essentials';
import {
  fillText,
  joinWith,
  LONGEST_LIST,
  listOf,
  madeFrom,
  recased,
  splitText,
  stringOf,
  tentative,
} from '../scripts/scriptData';
import { wildcardTest } from '../scripts/wildcardTest';
import { assign } from '../variables';
import { fieldSeparator } from './streams';

const EMPTY = textDatum('');
const LONGEST_TRIMMED = 1000;

export const isEmpty = (datum: Datum) => datum.kind === 'text' && datum.text.text === '';

export function flattened(data: Datum[]): Datum[] {
  return data.flatMap((datum) => (datum.kind === 'list' ? datum.items : [datum])).slice(0, LONGEST_LIST);
}

/** An unknown stays one where it is all there is, so that the variable it goes to can name it. */
function joined(parts: Datum[]): Datum {
  const [first = EMPTY, ...rest] = parts.filter((part) => !isEmpty(part));
  return madeFrom(parts, rest.length === 0 ? first : concatenate([first, ...rest]));
}

/** For edits that need the text. What they make of an unknown is another unknown. */
function editing(edit: (text: MappedText, operator: string, operands: Datum[]) => Datum): Builtin {
  return ([value = UNKNOWN, operator, ...operands]) =>
    value.kind === 'text' ? madeFrom([value], edit(value.text, stringOf(operator), operands)) : unknownLike(value);
}

function unknownLike(value: Datum): Datum {
  return value.kind === 'unknown' ? { ...value, provisional: true } : UNKNOWN;
}

function withItem(collection: Datum, key: string, value: Datum): Datum {
  if (collection.kind === 'map') return { kind: 'map', entries: new Map(collection.entries).set(key, value) };
  const before = collection.kind === 'list' ? collection.items : [];
  return { kind: 'map', entries: new Map(before.map((item, index) => [String(index), item])).set(key, value) };
}

export const expansions: Record<string, Builtin> = {
  variable: {
    raw: async (site) => {
      const { run, call } = site;
      const [name = { kind: 'literal' }] = call.args;
      const { options, cut } = essentials(
        await evaluate(run, name),
        name.kind === 'name' ? name.parts.join() : '',
        site,
      );
      const scalar = (datum: Datum) => (datum.kind === 'list' ? (datum.items[0] ?? EMPTY) : datum);
      return { options: options.map(({ datum, guard }) => ({ datum: scalar(datum), guard })), cut };
    },
  },
  argument: ([args, position], { run }) => {
    const given = args?.kind === 'list' ? args.items[Number(stringOf(position)) - 1] : undefined;
    // What a call leaves out is empty. What a script's caller leaves out, another caller may give.
    const isLeftOut =
      args?.kind === 'list' && run.activation.callee && !args.items.some((item) => item.kind === 'unknown');
    return given ?? (isLeftOut ? EMPTY : { kind: 'unknown', name: stringOf(position), provisional: true });
  },
  script: (_, { run }) => textDatum(run.file),
  unknown: ([name]) => (name ? { kind: 'unknown', name: stringOf(name) } : UNKNOWN),
  setting: ([value = UNKNOWN]) => tentative(value),
  indirect: ([name], { run }) => run.scope.get(stringOf(name)) ?? UNKNOWN,

  join: (parts) => joined(parts.map((part) => (part.kind === 'list' ? joinWith(part.items, textDatum(' ')) : part))),
  /** An empty string at either end stands for space there, which parts the value from its neighbours. */
  split: ([value = UNKNOWN], { run }) =>
    listOf(
      flattened([value]).flatMap((item) =>
        item.kind === 'text'
          ? splitText(item.text, fieldSeparator(run)).map((word) => madeFrom([item], textDatum(word)))
          : [item],
      ),
    ),
  fields: (parts) => {
    const fields: { parts: Datum[]; quoted: boolean }[] = [{ parts: [], quoted: false }];
    for (const part of parts) {
      for (const [index, item] of flattened([part]).entries()) {
        if (index > 0) fields.push({ parts: [], quoted: false });
        const last = fields.at(-1);
        last?.parts.push(item);
        if (last && part.kind !== 'list') last.quoted = true;
      }
    }
    return listOf(
      fields.filter((field) => field.quoted || !field.parts.every(isEmpty)).map((field) => joined(field.parts)),
    );
  },

  array: (words) => {
    const items = flattened(words);
    const keys = items.map((item) => /^\[([^\]]+)\]=/.exec(stringOf(item)));
    if (!keys[0]) return listOf(items);
    const entries = items.map(
      (item, at) => [keys[at]?.[1] ?? '', textDatum(sliceMapped(textOf(item), keys[at]?.[0].length ?? 0))] as const,
    );
    return { kind: 'map', entries: new Map(entries) };
  },
  items: ([value = UNKNOWN]) => (value.kind === 'map' ? listOf([...value.entries.values()]) : value),
  keys: ([value = UNKNOWN]) => {
    if (value.kind === 'map') return listOf([...value.entries.keys()].map(textDatum));
    return value.kind === 'list' ? listOf(value.items.map((_, index) => textDatum(String(index)))) : UNKNOWN;
  },
  item: ([value = UNKNOWN, index], { run }) => {
    const written = stringOf(index);
    if (value.kind === 'map') return value.entries.get(written) ?? UNKNOWN;
    if (value.kind !== 'list') return unknownLike(value);
    const position = Number(stringOf(dataOf(run.scope.get(written) ?? only(index ?? UNKNOWN))[0]));
    if (Number.isInteger(position)) return value.items.at(position) ?? UNKNOWN;
    // A counter takes every item. Two arrays under one counter go in step.
    const fork = cached(run.root.forks, `${written.replace(/\W/g, '')} of ${value.items.length}`, () => ({
      tests: value.items.map(() => ''),
    }));
    return { options: value.items.map((datum, arm) => ({ datum, guard: armOf(fork, arm) })) };
  },
  withItem: ([collection = UNKNOWN, key, value = UNKNOWN]) => withItem(collection, stringOf(key), value),
  append: ([before = UNKNOWN, added = UNKNOWN], { run, call }) => {
    const [name] = call.args;
    const isSet = name?.kind === 'name' && run.scope.get(name.parts.join()) !== undefined;
    const parts = isSet ? [before, added] : [added];
    return added.kind === 'list' ? listOf(flattened(parts)) : joined(parts);
  },

  default: ([value = UNKNOWN, written, fallback = EMPTY, name], { run }) => {
    const operator = stringOf(written).at(-1);
    const isUnset = value.kind === 'unknown' || isEmpty(value);
    if (operator === '+') return isEmpty(value) ? EMPTY : isUnset ? [fallback, EMPTY] : fallback;
    if (operator === '?' || !isUnset || (value.kind === 'unknown' && isEmpty(fallback))) return value;
    if (operator === '=') assign(run, stringOf(name), only(tentative(fallback)));
    return tentative(fallback);
  },
  remove: editing((text, operator, [pattern]) => {
    const { length } = text.text;
    if (length > LONGEST_TRIMMED && stringOf(pattern).includes('*')) return textDatum(text);
    const matches = wildcardTest(stringOf(pattern));
    const fromStart = operator[0] === '#';
    const sizes = stringOf(pattern).includes('*')
      ? Array.from({ length: length + 1 }, (_, size) => size)
      : [stringOf(pattern).length];
    const fits = (size: number) => matches(fromStart ? text.text.slice(0, size) : text.text.slice(length - size));
    const size = (operator.length === 1 ? sizes.find(fits) : sizes.findLast(fits)) ?? 0;
    return textDatum(fromStart ? sliceMapped(text, size) : sliceMapped(text, 0, length - size));
  }),
  replace: editing((text, operator, [pattern, value]) => {
    if (stringOf(pattern) === '') return textDatum(text);
    const [start, end] = [operator === '/#' ? '^' : '', operator === '/%' ? '$' : ''];
    let count = 0;
    const search = new RegExp(start + escapeRegExp(stringOf(pattern)) + end, 'g');
    return fillText(text, search, () => (operator === '//' || count++ === 0 ? value : undefined));
  }),
  slice: ([value = UNKNOWN, , offset, length]) => {
    const [from, count] = [Number(knownText(offset)), stringOf(length) === '' ? Infinity : Number(knownText(length))];
    if (value.kind === 'list' && from > 0) return listOf(value.items.slice(from - 1, from - 1 + count));
    const text = knownText(value);
    if (text === undefined || Number.isNaN(from + count)) return unknownLike(value);
    return madeFrom([value], textDatum(text.slice(from).slice(0, count)));
  },
  recase: editing((text, operator) => recased(text, operator[0] === '^')),
};
