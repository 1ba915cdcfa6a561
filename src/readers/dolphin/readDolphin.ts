import { verbatim } from '../../model/mappedText';
import type { Task } from '../../model/program';
import type { Finding, Reading, ReadOptions } from '../../model/reading';
import { inOrder } from '../flow/inOrder';
import { JobContext } from '../flow/JobContext';
import type { Claim } from '../format';
import { parseJson } from '../syntax/parseJson';
import type { Inherited } from './gatherDolphin';
import { taskSteps } from './taskSteps';
import { calledBy, type Parameters, type WorkflowTask, workflowsIn } from './workflowsIn';

/** SQL tasks also take `!{name}`. */
const PARAMETER = /[$!]\{([\w.]+)\}/g;
/** These only wait, or choose what runs next. */
const GATES = new Set(['DEPENDENT', 'CONDITIONS', 'SWITCH', 'BLOCKING']);

/** Reads an export of DolphinScheduler's workflows, from 1.x to 3.x. */
export async function readDolphin(text: string, options: ReadOptions, claim?: Claim): Promise<Reading> {
  const { root, findings } = parseJson(verbatim(text));
  const inner: Finding[] = [];
  const workflows = workflowsIn(root, inner);
  const context = new JobContext(options, PARAMETER);
  context.absorb({ findings: [...findings, ...inner] });

  const steps: Task[] = [];
  for (const { name, code, tasks, span } of workflows) {
    const byName = new Map(tasks.map((task) => [task.name, task]));
    const body: Task[] = [];
    const ordered = inOrder(tasks, ({ after }) => after.flatMap((earlier) => byName.get(earlier) ?? []));
    for (const inherited of (claim?.context as Inherited | undefined)?.get(code) ?? [[]]) {
      const passed = new Map<string, Parameters>();
      for (const task of ordered) {
        const received = [...new Map(task.after.flatMap((earlier) => passed.get(earlier) ?? []))];
        passed.set(task.name, [...received, ...valuesSetBy(task)]);
        body.push(
          await lowerTask(
            { ...task, parameters: [...inherited, ...received, ...task.parameters] },
            context.withDefaults([]),
          ),
        );
      }
    }
    steps.push({ kind: 'task', as: 'workflow', name, aliases: aliasesOf(code), body, span });
  }
  return context.reading(steps);
}

async function lowerTask(task: WorkflowTask, context: JobContext): Promise<Task> {
  const { name, type, disabled, span } = task;
  for (const [parameter, value] of task.parameters) context.set(parameter, value);
  const isGate = disabled || GATES.has(type);
  return {
    kind: 'task',
    as: isGate ? 'gate' : 'task',
    name,
    aliases: aliasesOf(task.code),
    after: [...task.after, ...(type === 'DEPENDENT' && !disabled ? awaited(task) : [])],
    calls: aliasesOf(calledBy(task)),
    body: isGate ? [] : [{ kind: 'block', isolated: true, body: await taskSteps(task, context) }],
    span,
  };
}

/** From 2.0 on these are codes, of which a task's is 0 or -1 for the whole workflow. Before that they are names. */
function awaited({ dependence }: WorkflowTask): string[] {
  const items = dependence.get('dependTaskList').list.flatMap((group) => group.get('dependItemList').list);
  return items.flatMap((item) => {
    const [workflow, task] = [item.get('definitionName').text, item.get('depTasks').text];
    if (workflow !== '' && task !== '') return [task === 'ALL' ? workflow : `${workflow}/${task}`];
    const code = item.get('depTaskCode').text;
    return aliasesOf(Number(code) > 0 ? code : item.any('definitionCode', 'definitionId').text);
  });
}

/** What a script hands to the tasks after it with `echo '${setValue(db=dw)}'`, where the value is written out. */
function valuesSetBy({ settings }: WorkflowTask): Parameters {
  const found = settings.get('rawScript').text.matchAll(/[$#]\{setValue\((\w+)=([\w./-]+)\)\}/g);
  return [...found].map(([, name = '', value = '']) => [name, value]);
}

function aliasesOf(code: string): string[] {
  return code === '' ? [] : [`dolphinscheduler:${code}`];
}
