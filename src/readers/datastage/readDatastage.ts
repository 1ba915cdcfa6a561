import { standIn, verbatim } from '../../model/mappedText';
import type { Step, Task } from '../../model/program';
import { Flow, type Stream } from '../flow/Flow';
import { inOrder } from '../flow/inOrder';
import { JobContext } from '../flow/JobContext';
import { scheduledTasks } from '../flow/scheduledTasks';
import type { Reader } from '../format';
import { type DatastageProject, parameterSetsOf } from './gatherDatastage';
import { isReject, ProcessingStage } from './ProcessingStage';
import { parseExport } from './parseExport';
import { type Link, type SharedContainers, type Stage, stagesOf, withParameters } from './stagesOf';
import { isStorage, runAround, store, storedRows } from './storageStages';

/** `#name#`, `#set.name#` and `#$ENVIRONMENT#`. */
const VARIABLE = /#\$?([a-z_][\w.$]*)#|\$\{([\w.$]+)\}/gi;

/** Reads a DataStage export, as `.dsx` or as XML. */
export const readDatastage: Reader = async (text, options, claim) => {
  const project = claim?.context as DatastageProject | undefined;
  const { sections, findings } = parseExport(verbatim(text));
  const context = new JobContext(options, VARIABLE).withDefaults([
    ...parameterSetsOf(sections),
    ...(project?.parameters ?? []),
  ]);
  context.absorb({ findings });

  const containers = new Map(
    sections.filter(({ kind }) => kind === 'sharedcontainer').map((one) => [one.text('identifier'), one]),
  );
  const shared: SharedContainers = (name, span) => {
    const elsewhere = project?.containers.get(name);
    return containers.get(name) ?? (elsewhere ? parseExport(standIn(elsewhere, span)).sections[0] : undefined);
  };

  const tasks: Task[] = [];
  for (const job of sections.filter(({ kind }) => kind === 'job')) {
    const stages = stagesOf(job, withParameters(context, [job]), shared);
    const isSequence = stages.some(({ record }) => record.type.startsWith('JS'));
    const body = await (isSequence ? sequenceTasks(stages) : jobSteps(stages));
    tasks.push({
      kind: 'task',
      as: isSequence ? 'workflow' : 'job',
      name: job.text('identifier'),
      body,
      span: job.span,
    });
  }
  return context.reading(tasks);
};

async function jobSteps(stages: Stage[]): Promise<Step[]> {
  const flow = new Flow('datastage');
  const storages = stages.filter(isStorage);
  for (const stage of storages) await runAround('before', stage, flow);

  // What leaves a table or a file does not depend on what enters it, so these links come first and close no cycle.
  const rows = new Map<Link, Stream>();
  for (const link of storages.flatMap(({ outputs }) => outputs))
    if (!isReject(link)) rows.set(link, await storedRows(link, flow));

  const sourcesOf = ({ inputs }: Stage) => inputs.filter((link) => !rows.has(link)).map(({ from }) => from);
  for (const stage of inOrder(stages, sourcesOf)) {
    const inputs = stage.inputs.flatMap((link): [Link, Stream][] => {
      const stream = rows.get(link);
      return stream ? [[link, stream]] : [];
    });
    if (isStorage(stage)) for (const [link, stream] of inputs) await store(link, stream, flow);
    const outputs = stage.outputs.filter((link) => !rows.has(link));
    const processing = outputs.length > 0 ? new ProcessingStage(stage, inputs, flow) : undefined;
    if (processing) for (const link of outputs) rows.set(link, processing.rowsOf(link));
  }

  for (const stage of storages) await runAround('after', stage, flow);
  return flow.steps;
}

function sequenceTasks(stages: Stage[]): Promise<Task[]> {
  const activities = stages.map(({ name, span, record }) => {
    const job = record.text('jobname');
    return { name, span, read: async () => ({ body: [], ...(job && { calls: [job] }) }) };
  });
  const links = stages.flatMap(({ outputs }) => outputs).map(({ from, to }) => ({ from: from.name, to: to.name }));
  return scheduledTasks(activities, links);
}
