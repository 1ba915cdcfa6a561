import type { Value } from '../../model/linked';
import { UNKNOWN } from './datum';
import { anyOf, only, type Possible } from './possible';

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
  /** The fields that its type declares. */
  shape?: string[];
  /** A statement may read it by name, like a table. */
  table?: boolean;
}

export const UNBOUND: Binding = only(UNKNOWN);

/** What a variable holds where it may hold any of these. */
export function joinBindings(bindings: Binding[]): Binding {
  if (bindings.length <= 1) return bindings[0] ?? UNBOUND;
  const joined: Binding = {
    ...anyOf(bindings),
    values: union(bindings.map(({ values }) => values)),
    rows: union(bindings.map(({ rows }) => rows)),
    collection: bindings.some(({ collection }) => collection),
    shape: bindings[0]?.shape,
    table: bindings.some(({ table }) => table),
  };
  const names = union(bindings.map(({ fields }) => fields && [...fields.keys()]));
  if (!names) return joined;
  const field = (name: string) => joinBindings(bindings.flatMap(({ fields }) => fields?.get(name) ?? []));
  return { ...joined, fields: new Map(names.map((name) => [name, field(name)])) };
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
