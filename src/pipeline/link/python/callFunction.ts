import { cached } from '../../../model/cached';
import type { Routine } from '../../../model/program';
import { type Datum, UNKNOWN } from '../datum';
import { only } from '../possible';
import type { Root } from '../Root';
import type { Callee } from '../Routines';
import { looksLikeSql } from '../scripts/runSql';
import { DataFrame } from './frames/DataFrame';
import { PyColumn } from './frames/PyColumn';
import { type Invocation, type Outcome, oneOrMany } from './Invocation';
import { objectOf } from './PyObject';

const MOST_IDLE_STEPS = 2000;

/** The functions that a run has called, each with whether its last call found a statement. */
const called = new WeakMap<Root, Map<Routine, boolean>>();

/**
 * Calls one of the project's functions. An application's validators and formatters branch without end on unknown
 * input, so where the first caller's arguments are a guess, and it has long found nothing, none runs a second time.
 */
export async function callFunction(callee: Callee, call: Invocation): Promise<Outcome> {
  const { run, args, named } = call;
  const { root } = run;
  const wasFruitful = cached(called, root, () => new Map<Routine, boolean>());
  const isIdle = root.guessing && root.idleSteps > MOST_IDLE_STEPS;
  if (isIdle && wasFruitful.get(callee.routine) === false && !call.all.some(isOfUse)) {
    root.cutCalls++;
    return UNKNOWN;
  }

  const { found } = root;
  const given = [
    ...args.map((arg) => ({ value: only(arg) })),
    ...[...named].map(([name, arg]) => ({ name, value: only(arg) })),
  ];
  const { value } = await run.call(callee, given);
  wasFruitful.set(callee.routine, root.found > found);
  return value;
}

function isOfUse(datum: Datum): boolean {
  return oneOrMany(datum).some((each) =>
    each.kind === 'text' ? looksLikeSql(each.text.text) : objectOf(each, DataFrame) || objectOf(each, PyColumn),
  );
}
