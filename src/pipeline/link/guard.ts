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
export type Guard = readonly Taken[];

interface Taken {
  fork: Fork;
  arms: bigint;
}

export const ALWAYS: Guard = [];

/** The oldest decisions are forgotten past this, which only lets more combinations through. */
const MOST_FORKS = 64;

export function armOf(fork: Fork, arm: number): Guard {
  return [{ fork, arms: 1n << BigInt(arm) }];
}

/** Undefined where no path takes both. */
export function both(first: Guard, second: Guard): Guard | undefined {
  if (first.length === 0 || first === second) return second;
  let joined: Taken[] | undefined;
  for (let index = 0; index < second.length; index++) {
    const taken = second[index] as Taken;
    const at = placeOf(taken.fork, first, index);
    const own = at < 0 ? undefined : first[at];
    if (own === taken) continue;
    const arms = own ? own.arms & taken.arms : taken.arms;
    if (arms === 0n) return undefined;
    if (arms === own?.arms) continue;
    joined ??= first.slice();
    if (own) joined[at] = { fork: taken.fork, arms };
    else joined.push(taken);
  }
  return joined && joined.length > MOST_FORKS ? joined.slice(-MOST_FORKS) : (joined ?? first);
}

export function either(first: Guard, second: Guard): Guard {
  if (first === second) return first;
  const joined: Taken[] = [];
  for (let index = 0; index < first.length; index++) {
    const taken = first[index] as Taken;
    const { fork } = taken;
    const at = placeOf(fork, second, index);
    if (at < 0) continue;
    const arms = taken.arms | (second[at] as Taken).arms;
    const every = fork.constants ? -1n : (1n << BigInt(fork.tests.length)) - 1n;
    if (arms !== every) joined.push(arms === taken.arms ? taken : { fork, arms });
  }
  return joined;
}

/** Guards that meet have mostly come the same way, so a fork is `likely` to have the same place in both. */
function placeOf(fork: Fork, guard: Guard, likely: number): number {
  if (likely < guard.length && guard[likely]?.fork === fork) return likely;
  let at = guard.length - 1;
  while (at >= 0 && guard[at]?.fork !== fork) at--;
  return at;
}

/** The tests of the forks where the guard leaves one arm, or an ELSE. */
export function testsOf(guard: Guard): string[] {
  return guard.flatMap(({ fork, arms }) => {
    if (arms < 0n) return [`NOT (${fork.tests.filter((_, arm) => (arms & (1n << BigInt(arm))) === 0n).join(' OR ')})`];
    const test = (arms & (arms - 1n)) === 0n && fork.tests[arms.toString(2).length - 1];
    return test ? [test] : [];
  });
}
