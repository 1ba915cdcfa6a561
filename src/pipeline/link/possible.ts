import type { Datum } from './datum';
import { ALWAYS, armOf, both, either, type Fork, type Guard } from './guard';
import { identity } from './identity';

/** What a variable or an expression may be, over all the paths that lead to it. */
export interface Possible {
  options: Option[];
  /** Some combinations of branches were left out. */
  cut?: boolean;
}

export interface Option<T = Datum> {
  datum: T;
  guard: Guard;
}

/** Up to this many options and characters, every combination of branches is followed. Past it, every arm still is. */
export const EVERY_COMBINATION = 16;
const LONGEST_TOGETHER = 16_000;
export const MOST_OPTIONS = 256;
const LONG_TEXT = 500;

export function only(datum: Datum): Possible {
  return { options: [{ datum, guard: ALWAYS }] };
}

/** The guards keep each apart from the others wherever it is used twice. */
export function oneOf(data: Datum[], fork: Fork = { tests: data.map(() => '') }): Possible {
  if (data.length <= 1) return anyOf(data.map(only));
  return anyOf(data.map((datum, arm) => ({ options: [{ datum, guard: armOf(fork, arm) }] })));
}

export function dataOf({ options }: Possible): Datum[] {
  return options.map(({ datum }) => datum);
}

/** The options that a path allows, each narrowed to it. */
export function under(guard: Guard, { options, cut }: Possible): Possible {
  const narrowed: Option[] = [];
  for (const option of options) {
    const joined = both(option.guard, guard);
    if (joined) narrowed.push({ datum: option.datum, guard: joined });
  }
  return { options: narrowed, cut };
}

export function anyOf(alternatives: Possible[]): Possible {
  if (alternatives.length === 1 && alternatives[0]) return alternatives[0];
  const distinct = new Map<string, Option>();
  for (const option of alternatives.flatMap(({ options }) => options)) {
    const key = sizeOf(option.datum) > LONG_TEXT ? keyAmong(distinct, option.datum) : keyOf(option.datum);
    const same = distinct.get(key);
    distinct.set(key, same ? { datum: same.datum, guard: either(same.guard, option.guard) } : option);
  }
  const options = thin([...distinct.values()], sizeOf);
  return { options, cut: options.length < distinct.size || alternatives.some(({ cut }) => cut) };
}

/** Long texts nearly always differ in length, which spares copying and reading them. */
function keyAmong(distinct: Map<string, Option>, datum: Datum): string {
  for (let number = 0; ; number++) {
    const key = `${sizeOf(datum)} ${number}`;
    const other = distinct.get(key);
    if (!other || areSame(other.datum, datum)) return key;
  }
}

export function areSame(first: Datum, second: Datum): boolean {
  return first.kind === 'text' && second.kind === 'text'
    ? first.text.text === second.text.text
    : keyOf(first) === keyOf(second);
}

/** The ways to take one option from each, on one path. */
export function combinations(operands: Possible[]): { options: Option<Datum[]>[]; cut: boolean } {
  let options: Option<Datum[]>[] = [{ datum: [], guard: ALWAYS }];
  let cut = false;
  for (const operand of operands) {
    const longer: Option<Datum[]>[] = [];
    for (const before of options) {
      for (const next of operand.options) {
        const guard = both(before.guard, next.guard);
        if (!guard) continue;
        const datum = operand.options.length === 1 ? before.datum : [...before.datum];
        datum.push(next.datum);
        longer.push({ datum, guard });
      }
    }
    options = thin(longer, (data) => data.reduce((sum, datum) => sum + sizeOf(datum), 0));
    cut ||= options.length < longer.length || operand.cut === true;
  }
  return { options, cut };
}

/** Equal for data that no program could tell apart. */
export function keyOf(datum: Datum): string {
  switch (datum.kind) {
    case 'text':
      return `'${datum.text.text}`;
    case 'unknown':
      return `?${datum.name ?? ''}`;
    case 'null':
      return '';
    case 'boolean':
      return String(datum.value);
    default:
      return `#${identity(datum)}`;
  }
}

function sizeOf(datum: Datum): number {
  return datum.kind === 'text' ? datum.text.text.length : 0;
}

/** Of too many options, keeps the longest that between them take every arm: forty IFs leave a few, not 2^40. */
function thin<T>(options: Option<T>[], size: (datum: T) => number): Option<T>[] {
  if (options.length <= 2) return options;
  const length = options.reduce((sum, { datum }) => sum + size(datum), 0);
  if (options.length <= EVERY_COMBINATION && length <= LONGEST_TOGETHER) return options;
  const taken = new Map<Fork, bigint>();
  const kept = new Set<Option<T>>();
  const bySize = options.toSorted((a, b) => size(b.datum) - size(a.datum));
  // The longest has most of the optional parts, and the shortest lacks most of them.
  for (const option of bySize.toSpliced(1, 0, ...bySize.slice(-1))) {
    let adds = option.guard.length === 0;
    for (const { fork, arms } of option.guard) {
      const before = taken.get(fork) ?? 0n;
      if (before === arms || (before | arms) === before) continue;
      adds = true;
      taken.set(fork, before | arms);
    }
    if (adds && kept.size < MOST_OPTIONS) kept.add(option);
  }
  return options.filter((option) => kept.has(option));
}
