import { cached } from '../../model/cached';
import type { Value } from '../../model/linked';
import type { Assign } from '../../model/program';
import { UNKNOWN } from './datum';
import type { Guard } from './guard';
import { anyOf, areSame, only, type Possible, under } from './possible';

export type Rows = Extract<Value, { kind: 'row' }>;

/** What a variable holds: the strings it may be, for the SQL built from it, and the columns it comes from. */
export interface Binding extends Possible {
  values?: Value[];
  /** For a record, a cursor or a collection of rows. */
  rows?: Rows[];
  /** A record's fields, in order, as far as they are known apart from `rows`. */
  fields?: ReadonlyMap<string, Binding>;
  /** `name(i)` is one of its elements. They are not told apart. */
  collection?: boolean;
  shape?: Assign['shape'];
  /** A statement may read it by name, like a table. */
  table?: boolean;
}

export const UNBOUND: Binding = only(UNKNOWN);

/** What a variable holds at the end of one path. */
export interface Way {
  binding: Binding;
  guard?: Guard;
}

/** What a variable holds where it may hold any of these. */
export function joinBindings(bindings: Binding[]): Binding {
  return joinWays(bindings.map((binding) => ({ binding })));
}

/** Likewise, remembering which path gave which string. */
export function joinWays(ways: Way[]): Binding {
  const first = ways[0]?.binding ?? UNBOUND;
  if (ways.every(({ binding }) => binding === first)) return first;
  const bindings = ways.map(({ binding }) => binding);
  const { options, cut } = bindings.every((binding) => haveOneString(binding, first))
    ? first
    : anyOf(ways.map(({ guard, binding }) => (guard ? under(guard, binding) : binding)));
  return {
    options,
    cut,
    values: union(bindings.map(({ values }) => values)),
    rows: union(bindings.map(({ rows }) => rows)),
    fields: bindings.some(({ fields }) => fields) ? joinFields(ways) : undefined,
    collection: bindings.some(({ collection }) => collection),
    shape: first.shape,
    table: bindings.some(({ table }) => table),
  };
}

function haveOneString({ options: [one, more] }: Binding, { options: [other, others] }: Binding): boolean {
  return !more && !others && one !== undefined && other?.guard.length === 0 && areSame(one.datum, other.datum);
}

function joinFields(ways: Way[]): Map<string, Binding> {
  const byName = new Map<string, Way[]>();
  for (const { guard, binding: record } of ways) {
    for (const [name, binding] of record.fields ?? []) cached(byName, name, () => []).push({ guard, binding });
  }
  return new Map([...byName].map(([name, field]) => [name, joinWays(field)]));
}

export function union<T>(lists: (T[] | undefined)[]): T[] | undefined {
  let first: T[] | undefined;
  let all: Set<T> | undefined;
  for (const list of lists) {
    if (!list?.length || list === first) continue;
    if (first) all ??= new Set(first);
    else first = list;
    if (all) for (const item of list) all.add(item);
  }
  return all && all.size !== first?.length ? [...all] : first;
}

/** Every column value that it holds, in any of its parts. */
export function valuesIn({ values = [], rows = [], fields }: Binding): Value[] {
  if (rows.length === 0 && !fields) return values;
  return [...values, ...rows, ...[...(fields?.values() ?? [])].flatMap(valuesIn)];
}
