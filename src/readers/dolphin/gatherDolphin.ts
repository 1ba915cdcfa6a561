import { verbatim } from '../../model/mappedText';
import type { Claim, TextFile } from '../format';
import { parseJson } from '../syntax/parseJson';
import { calledBy, type Parameters, workflowsIn } from './workflowsIn';

/** By a sub-workflow's code: the parameters that each of its callers hands down. */
export type Inherited = Map<string, Parameters[]>;

const MOST_CALLERS = 50;
const DEEPEST_CALL = 5;

/** A sub-workflow takes its callers' parameters, and may be exported in another file than they are. */
export function gatherDolphin(files: TextFile[]): Map<string, Claim> {
  const calls = files
    .flatMap(({ text }) => workflowsIn(parseJson(verbatim(text)).root, []))
    .flatMap(({ code, tasks }) => tasks.filter(calledBy).map((task) => ({ caller: code, task })));
  let context: Inherited = new Map();
  for (let depth = 0; depth < DEEPEST_CALL; depth++) {
    const deeper: Inherited = new Map();
    for (const { caller, task } of calls) {
      const handed = (context.get(caller) ?? [[]]).map((outer) => [...outer, ...task.parameters]);
      deeper.set(calledBy(task), [...(deeper.get(calledBy(task)) ?? []), ...handed].slice(0, MOST_CALLERS));
    }
    context = deeper;
  }
  return new Map(files.map(({ path }) => [path, { context }]));
}
