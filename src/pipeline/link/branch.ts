import { cached } from '../../model/cached';
import type { Branch } from '../../model/program';
import type { Clause } from '../../model/query';
import { armGuards, testsFor } from './armGuards';
import { joinWays, type Way } from './binding';
import { type Datum, UNKNOWN } from './datum';
import { ALWAYS, both, type Guard } from './guard';
import { mentionsOf } from './mentions';
import { dataOf } from './possible';
import type { Ending, Run } from './Run';
import type { Changes, Scope } from './Scope';

interface Arm {
  guard: Guard;
  changes: Changes;
}

/** Runs every arm from the same start. Afterwards a variable holds whatever any of them left in it. */
export async function runBranch(run: Run, branch: Branch): Promise<Ending> {
  const arms = await undecidedArms(run, branch);
  if (arms.length === 1) return run.steps(arms[0]?.body ?? []);
  const conditions = arms.flatMap(({ condition }) => condition ?? []);
  const guards = armGuards(run, conditions);
  const tests = testsFor(conditions);
  const ways: Arm[] = [];
  const endings: Ending[] = [];
  for (const [index, { body }] of arms.entries()) {
    const guard = guards[index] ?? ALWAYS;
    const inArm = run.with({ path: both(run.path, guard) ?? run.path, tests: [...run.tests, tests[index] ?? ''] });
    const { result, changes } = await run.root.journal.attempt(() => inArm.steps(body));
    endings.push(result);
    if (result === 'continues') ways.push({ guard, changes });
  }
  mergeWays(ways);
  if (ways.length > 0) return 'continues';
  return endings.includes('returns') ? 'returns' : 'halts';
}

/** The arms that may be taken. The last is always an ELSE. */
async function undecidedArms(run: Run, { arms }: Branch): Promise<Branch['arms']> {
  const open: Branch['arms'] = [];
  for (const { condition, body } of arms) {
    const outcomes = condition ? await outcomesOf(run, condition) : [];
    const always = (value: boolean) => outcomes.every((datum) => datum.kind === 'boolean' && datum.value === value);
    if (always(true)) return [...open, { body }];
    if (!always(false)) open.push({ condition, body });
  }
  return [...open, { body: [] }];
}

/** Only a script's built-ins decide a condition. In SQL it matters for what it reads and calls. */
async function outcomesOf(run: Run, condition: Clause): Promise<Datum[]> {
  const { calls, sources } = mentionsOf(condition.expr);
  return calls.length + sources.length > 0 ? dataOf(await run.consume(condition)) : [UNKNOWN];
}

function mergeWays(ways: Arm[]): void {
  const changed = new Map<Scope, Set<string>>();
  for (const { changes } of ways) {
    for (const [scope, variables] of changes)
      for (const name of variables.keys()) cached(changed, scope, () => new Set()).add(name);
  }
  for (const [scope, names] of changed) {
    for (const name of names) {
      const left: Way[] = [];
      for (const { guard, changes } of ways) {
        const binding = changes.get(scope)?.get(name) ?? scope.variables.get(name);
        if (binding) left.push({ guard, binding });
      }
      scope.define(name, joinWays(left));
    }
  }
}
