import { verbatim } from '../../model/mappedText';
import type { Task } from '../../model/program';
import { Flow } from '../flow/Flow';
import { JobContext } from '../flow/JobContext';
import { Unfolding } from '../flow/Unfolding';
import type { Reader } from '../format';
import { parseXml } from '../syntax/parseXml';
import type { XmlElement } from '../syntax/XmlElement';
import type { KettleProject } from './gatherKettle';
import { handoversIn } from './Handover';
import { jobEntries } from './jobEntries';
import { KettleFile } from './KettleFile';
import { Transformation } from './Transformation';

const VARIABLE = /\$\{([^{}\s]+)\}|%%([a-z_][\w.]*)%%/gi;
const ALONE: KettleProject = { paths: new Map(), givers: new Map(), sharedObjects: [], variables: [] };

const sharedConnections = new WeakMap<KettleProject, XmlElement[]>();

/** Reads a transformation (`.ktr`) or a job (`.kjb`). */
export const readKettle: Reader = async (text, options, claim) => {
  const project = (claim?.context as KettleProject | undefined) ?? ALONE;
  const shared =
    sharedConnections.get(project) ??
    project.sharedObjects.flatMap((xml) => parseXml(verbatim(xml)).root.all('sharedobjects', 'connection'));
  sharedConnections.set(project, shared);

  const { root, findings } = parseXml(verbatim(text));
  const neighbours = { connections: shared, paths: project.paths, givers: project.givers };
  const path = String(claim?.file ?? '');
  const handovers = handoversIn(options.variables);
  const context = new JobContext(options, VARIABLE).withDefaults(project.variables);
  context.absorb({ findings });

  const tasks: Task[] = [];
  for (const job of root.all('job')) {
    const body = await jobEntries(new KettleFile(job, path, context, neighbours, handovers));
    tasks.push({ kind: 'task', as: 'workflow', name: job.get('name').text, body, span: job.span });
  }
  for (const transformation of root.all('transformation')) {
    const flow = new Flow('kettle');
    await new Transformation(flow, new Unfolding(context)).read(
      new KettleFile(transformation, path, context, neighbours, handovers),
    );
    const name = transformation.get('info', 'name').text;
    tasks.push({ kind: 'task', as: 'transformation', name, body: flow.steps, span: transformation.span });
  }
  return context.reading(tasks);
};
