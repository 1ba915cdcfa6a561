import type { Value } from '../../model/linked';
import { UNKNOWN } from './datum';
import { identity } from './identity';
import { anyOf, keyOf, only, type Possible } from './possible';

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
  const filled = lists.filter((list) => list !== undefined && list.length > 0) as T[][];
  return filled.every((list) => list === filled[0]) ? filled[0] : [...new Set(filled.flat())];
}

/** Every column value that it holds, in any of its parts. */
export function valuesIn({ values = [], rows = [], fields }: Binding): Value[] {
  return [...values, ...rows, ...[...(fields?.values() ?? [])].flatMap(valuesIn)];
}

/** Equal for bindings that would have the same effect as arguments. */
export function signatureOf(binding: Binding): string {
  const data = binding.options.map(({ datum }) => keyOf(datum));
  const fields = [...(binding.fields?.values() ?? [])].map(signatureOf);
  return [...data, ...valuesIn(binding).map(identity), ...fields].join('\0');
}
