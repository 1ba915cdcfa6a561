/** One decision of a program. Two IFs that make the same test of the same values share one. */
export interface Fork {
  /** In words, when each arm is taken. */
  tests: string[];
  /** For all comparisons of one value: each arm's constant. More may come, so an ELSE has all the other bits. */
  constants?: string[];
}

/**
 * The arms that were taken to reach a value, as one bit for each. It keeps apart what one path cannot have
 * together: the source that one arm chose, and the target that another did.
 */
export type Guard = ReadonlyMap<Fork, bigint>;

export const ALWAYS: Guard = new Map();

/** The oldest decisions are forgotten past this, which only lets more combinations through. */
const MOST_FORKS = 64;

export function armOf(fork: Fork, arm: number): Guard {
  return new Map([[fork, 1n << BigInt(arm)]]);
}

/** Undefined where no path takes both. */
export function both(first: Guard, second: Guard): Guard | undefined {
  if (first.size === 0 || first === second) return second;
  if (second.size === 0) return first;
  let joined: Map<Fork, bigint> | undefined;
  for (const [fork, arms] of second) {
    const own = first.get(fork);
    const shared = own === undefined || own === arms ? arms : own & arms;
    if (shared === 0n) return undefined;
    if (shared === own) continue;
    joined ??= new Map(first);
    joined.set(fork, shared);
  }
  if (!joined) return first;
  while (joined.size > MOST_FORKS) joined.delete(joined.keys().next().value as Fork);
  return joined;
}

export function either(first: Guard, second: Guard): Guard {
  if (first.size === 0 || second.size === 0) return ALWAYS;
  if (first === second) return first;
  const joined = new Map<Fork, bigint>();
  for (const [fork, arms] of first) {
    const others = second.get(fork);
    if (others === undefined) continue;
    const all = arms | others;
    if (all !== (fork.constants ? -1n : (1n << BigInt(fork.tests.length)) - 1n)) joined.set(fork, all);
  }
  return joined;
}

/** The tests of the forks where the guard leaves one arm, or an ELSE. */
export function testsOf(guard: Guard): string[] {
  return [...guard].flatMap(([fork, arms]) => {
    if (arms < 0n) return [`NOT (${fork.tests.filter((_, arm) => (arms & (1n << BigInt(arm))) === 0n).join(' OR ')})`];
    const test = (arms & (arms - 1n)) === 0n && fork.tests[arms.toString(2).length - 1];
    return test ? [test] : [];
  });
}
