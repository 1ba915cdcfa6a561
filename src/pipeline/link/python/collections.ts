/** Python's lists and dicts. Tuples and sets are lists. */
import { sliceMapped } from '../../../model/mappedText';
import { namesSecret } from '../../../model/secrets';
import { type Datum, knownText, NULL, textDatum, UNKNOWN } from '../datum';
import { LONGEST_LIST, listOf, stringOf, tentative } from '../scripts/scriptData';
import { type Foreign, memberOf } from './foreign';
import { type Invocation, type Outcome, oneOrMany } from './Invocation';
import { PyObject } from './PyObject';

type List = Extract<Datum, { kind: 'list' }>;
type Dict = Extract<Datum, { kind: 'map' }>;

export function numberOf(value: number): Datum {
  return { ...textDatum(String(value)), number: true };
}

/** What a loop over it takes, if that is known. */
export function itemsOf(value: Datum | undefined): Datum[] | undefined {
  if (value?.kind === 'map') return [...value.entries.keys()].map(textDatum);
  return value?.kind === 'list' ? value.items : undefined;
}

export function dictOf(entries: Iterable<readonly [string, Datum]>): Dict {
  return { kind: 'map', entries: new Map(entries) };
}

/** From a dict, or a list of pairs. */
export function entriesOf(value: Datum | undefined): [string, Datum][] {
  if (value?.kind === 'map') return [...value.entries];
  return (itemsOf(value) ?? []).flatMap((pair) =>
    pair.kind === 'list' ? [[stringOf(pair.items[0]), pair.items[1] ?? UNKNOWN]] : [],
  );
}

/** `[start:end]`, where each is a plain number or absent. */
export class Slice extends PyObject {
  constructor(private readonly bounds: string[]) {
    super();
  }

  of(value: Datum): Datum {
    const [start = 0, end] = this.bounds.map((bound) => (bound.trim() === '' ? undefined : Number(bound)));
    if (Number.isNaN(start + (end ?? 0))) return UNKNOWN;
    if (value.kind === 'list') return listOf(value.items.slice(start, end));
    if (value.kind !== 'text') return value;
    const { text } = value.text;
    const from = text.length - text.slice(start).length;
    const part = sliceMapped(value.text, from, from + text.slice(start, end).length);
    // It may cut an unknown part in two.
    return text.includes('${') && text.length < 100 ? UNKNOWN : textDatum(part);
  }
}

/** An unknown key may be any of a dict's, as an unknown index may be any of a list's. */
export function itemOf(collection: Datum, key: Datum): Outcome {
  const known = knownText(key);
  if (collection.kind === 'unknown')
    return known === undefined || /^-?\d+$/.test(known) ? UNKNOWN : memberOf(collection as Foreign, known);
  if (collection.kind !== 'list' && collection.kind !== 'map') return UNKNOWN;
  const missing: Datum = { kind: 'unknown', name: known?.match(/^\w+$/)?.[0], provisional: true };
  if (known !== undefined && namesSecret(known)) return missing;
  if (known === undefined)
    return collection.kind === 'map' && collection.entries.size > 0 ? [...collection.entries.values()] : missing;
  return (collection.kind === 'map' ? collection.entries.get(known) : collection.items.at(Number(known))) ?? missing;
}

export function listMethod(
  { items }: List,
  name: string,
  { args: [first = UNKNOWN, second = UNKNOWN] }: Invocation,
): Datum {
  if (name === 'copy') return listOf([...items]);
  if (name === 'pop') return (stringOf(first) === '0' ? items.shift() : items.pop()) ?? UNKNOWN;
  if (items.length > LONGEST_LIST) return UNKNOWN;
  if (name === 'append' || name === 'add') items.push(first);
  else if (name === 'extend' || name === 'update') for (const item of [...oneOrMany(first)]) items.push(item);
  else if (name === 'insert') items.splice(Number(knownText(first)) || 0, 0, second);
  else if (name === 'remove') {
    const at = items.findIndex((item) => item.kind === 'text' && stringOf(item) === stringOf(first));
    if (at >= 0) items.splice(at, 1);
  }
  return UNKNOWN;
}

export function dictMethod(dict: Dict, name: string, call: Invocation): Outcome {
  const { entries } = dict;
  const [key = UNKNOWN, fallback = NULL] = call.args;
  switch (name) {
    case 'get':
    case 'pop':
    case 'setdefault': {
      const known = knownText(key);
      if (known === undefined || entries.has(known)) return itemOf(dict, key);
      if (name === 'setdefault') entries.set(known, fallback);
      return tentative(fallback);
    }
    case 'items':
    case 'iteritems':
      return listOf([...entries].map(([each, value]) => listOf([textDatum(each), value])));
    case 'keys':
      return listOf(itemsOf(dict) ?? []);
    case 'values':
      return listOf([...entries.values()]);
    case 'copy':
      return dictOf(entries);
    case 'update':
      for (const [each, value] of [...entriesOf(key), ...call.named]) entries.set(each, value);
      return NULL;
    default:
      return UNKNOWN;
  }
}
