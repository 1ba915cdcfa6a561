import { isQuery } from '../../model/madeSyntax';
import type { Assign, Control, Fetch, Routine, Step, Task } from '../../model/program';
import { type Binding, UNBOUND } from './binding';
import { runBranch } from './branch';
import { isUnset, runInvoke, runReturn } from './call';
import { NULL } from './datum';
import { runExecute } from './execute';
import { runInclude } from './include';
import { runLoop } from './loop';
import { only } from './possible';
import { afterUse } from './Routines';
import type { Run } from './Run';
import { fieldAt, shaped } from './rows';
import { after, type Soon } from './soon';
import { assign } from './variables';

/** It gives an `Ending` where the step has one. */
type Runner<S> = (run: Run, step: S) => Soon<unknown>;

const runners: { [K in Control['kind']]: Runner<Extract<Control, { kind: K }>> } = {
  use: (run, step) => {
    run.session.namespace = afterUse(run.session.namespace, step);
  },
  include: runInclude,
  assign: runAssign,
  evaluate: (run, { expr }) => run.bind(expr),
  fetch: runFetch,
  block: (run, { body, isolated }) =>
    isolated
      ? run
          .isolated()
          .steps(body)
          .then(() => {})
      : run.with({ scope: run.scope.child() }).steps(body),
  branch: runBranch,
  loop: runLoop,
  invoke: runInvoke,
  execute: runExecute,
  return: async (run, step) => {
    await runReturn(run, step);
    if (!step.continues) return step.halts ? 'halts' : 'returns';
  },
  routine: define,
  package: () => undefined,
  task: runTask,
};

export function isControl(step: Step): step is Control {
  return Object.hasOwn(runners, step.kind);
}

export function runControl(run: Run, step: Control): Soon<unknown> {
  if (step.kind !== 'use' && step.kind !== 'task') run.root.output.repeats = true;
  return (runners[step.kind] as Runner<Control>)(run, step);
}

function runAssign(run: Run, step: Assign): Soon<void> {
  return after<Binding, void>(step.value ? run.consume(step.value) : only(NULL), (value) => {
    const { shape } = step;
    const fields = Array.isArray(shape) && !step.value ? new Map(shape.map((name) => [name, value])) : value.fields;
    assign(run, step.name, shape ? { ...value, shape, fields } : value, step);
  });
}

async function runFetch(run: Run, step: Fetch): Promise<void> {
  const { into, from, as } = step;
  // In `SELECT total INTO total`, the first can only be a column.
  const columns = into.filter((name) => !/^[@:]/.test(name) && isUnset(run.scope.peek(name) ?? UNBOUND));
  const row = isQuery(from) ? await run.fetch({ ...step, from }, columns) : await run.bind(from);
  for (const [index, name] of into.entries()) {
    const shape = run.scope.peek(name)?.shape;
    const whole = shape ? { ...shaped(run, row, shape), shape } : row;
    const value: Binding = into.length === 1 ? whole : fieldAt(run, row, index);
    assign(run, name, { ...value, collection: as === 'collection', table: false });
  }
}

function define(run: Run, routine: Routine): undefined {
  const { file, scope, session, activation } = run;
  if (!routine.scope) {
    run.linker.routines.addFrom([routine], file, session.namespace);
    return;
  }
  const owner = activation.package ?? activation.callee?.package;
  const callee = { routine, file, package: owner, scope: routine.scope === 'lexical' ? scope : undefined };
  scope.define(routine.name, only({ kind: 'function', callee }));
  run.root.defined.push({ run, callee });
}

async function runTask(run: Run, task: Task): Promise<void> {
  const { session, root } = run;
  const { namespace } = session;
  const container = root.output.taskContainer(task, run.file, run.container);
  root.noteFinding(container.id);
  await run.with({ container, scope: run.scope.child() }).steps(task.body);
  session.namespace = namespace;
}
