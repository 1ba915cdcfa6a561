import { clauseOf, selectAll } from '../../model/madeSyntax';
import type { Routine, Step, Trigger } from '../../model/program';
import { UNBOUND, valuesIn } from './binding';
import type { Ending, Run } from './Run';
import { assignedFields } from './rows';

/** Runs a trigger's body with NEW and OLD as rows of its table. What it sets in NEW is written to the table. */
export async function runTrigger(
  run: Run,
  { body, span, dialect }: Routine,
  { table, rows }: Trigger,
): Promise<Ending> {
  // PostgreSQL's triggers call a function, which sees these too.
  const { variables } = run.session;
  const row = { ...(await run.bind(selectAll(table, span))), table: true };
  for (const name of rows) variables.define(name, row);
  const ending = await run.steps(body);

  const assignments = rows.flatMap((name) =>
    [...assignedFields(run, variables.get(name) ?? UNBOUND)]
      .filter(([, field]) => valuesIn(field).length > 0)
      .map(([field]) => ({
        columns: [[field]],
        value: clauseOf({ kind: 'name', parts: [name, field], span }, `${name}.${field}`, span),
      })),
  );
  const targets = [{ kind: 'dataset' as const, dataset: table, span }];
  const update: Step = { kind: 'update', targets, from: [], assignments, span, dialect };
  if (assignments.length > 0) await run.steps([update]);
  return ending;
}
