import { cached } from '../../../model/cached';
import type { Routine } from '../../../model/program';
import { type Datum, UNKNOWN } from '../datum';
import { dataOf, only } from '../possible';
import type { Linker } from '../Root';
import type { Callee } from '../Routines';
import { looksLikeSql } from '../scripts/runSql';
import { DataFrame } from './frames/DataFrame';
import { PyColumn } from './frames/PyColumn';
import { type Invocation, type Outcome, oneOrMany } from './Invocation';
import { objectOf } from './PyObject';

/** Past this many steps, a call that gave nothing of use is not worth repeating. */
const COSTLY = 1000;
const fruitless = new WeakMap<Linker, Set<Routine>>();

/**
 * Calls one of the project's functions. An application's validators and formatters branch without end on unknown
 * input, so where the caller's own arguments are a guess, one that has proved fruitless is not followed again.
 */
export async function callFunction(callee: Callee, { run, args, named }: Invocation): Promise<Outcome> {
  const { root, linker } = run;
  const known = cached(fruitless, linker, () => new Set<Routine>());
  if (root.guessing && known.has(callee.routine) && ![...args, ...named.values()].some(isOfUse)) return UNKNOWN;

  const findings = () => root.output.statements.length + root.output.tasks.length + root.last.length;
  const before = { steps: root.steps, found: findings() };
  const given = [
    ...args.map((arg) => ({ value: only(arg) })),
    ...[...named].map(([name, arg]) => ({ name, value: only(arg) })),
  ];
  const { value } = await run.call(callee, given);
  if (
    root.guessing &&
    root.steps - before.steps > COSTLY &&
    findings() === before.found &&
    !dataOf(value).some(isOfUse)
  ) {
    known.add(callee.routine);
  }
  return value;
}

function isOfUse(datum: Datum): boolean {
  return oneOrMany(datum).some((each) =>
    each.kind === 'text' ? looksLikeSql(each.text.text) : objectOf(each, DataFrame) || objectOf(each, PyColumn),
  );
}
