import { extname } from 'node:path';
import { counted, oneLine } from '../../export/plainText';
import { applyCorrections } from '../../graph/corrections/applyCorrections';
import { isLineageDocument } from '../../graph/documents/sniff';
import { LineageGraph } from '../../graph/LineageGraph';
import type { Correction } from '../../model/correction';
import type { Lineage, Problem } from '../../model/lineage';
import { explain } from '../../model/messages/catalog';
import { Pipeline } from '../../pipeline/Pipeline';
import { createNodeExecutor } from '../../workers/node/createNodeExecutor';
import type { Call } from '../Call';
import { UsageError } from '../command';
import { progressLine } from '../progressLine';
import { realOf } from './listFiles';
import { textOf } from './readInput';
import { naming, overridesFrom, withOverrides } from './settings';
import { type Source, sourceOnDisk } from './source';

export interface Project {
  source: Source;
  graph: LineageGraph;
  /** The corrections whose subject has gone. */
  orphans: Correction[];
}

const MOST_ERRORS_NOTED = 10;

export function newPipeline(): Pipeline {
  return new Pipeline(createNodeExecutor());
}

/** What most commands start with: the lineage of some paths, with its errors told. */
export async function openProject(call: Call, paths: string[]): Promise<Project> {
  const project = await analyseSource(call, await sourceOnDisk(call, paths));
  noteProblems(call, project);
  return project;
}

/** With a `pipeline` that has been used before, only the files that differ are read. */
export async function analyseSource(call: Call, source: Source, pipeline = newPipeline()): Promise<Project> {
  const settings = withOverrides(source.settings, await overridesFrom(call));
  const document = await documentIn(source);
  if (document) return { source, graph: new LineageGraph(document), orphans: [] };

  const progress = progressLine(call);
  pipeline.setFiles(source.files);
  pipeline.setOptions(settings);
  const analysed = await pipeline.run({ onProgress: progress.show }).finally(progress.clear);
  if (source.isLone) refuseSkipped(analysed, source);
  const { lineage, orphans } = applyCorrections(analysed, settings.corrections ?? []);
  return { source, graph: new LineageGraph(lineage), orphans };
}

/** An empty or damaged export must not pass for a project with no tables. An empty script is one. */
function refuseSkipped({ files = [] }: Lineage, { shown }: Source): void {
  const [file] = files;
  if (files.length === 1 && file?.skipped && extname(file.path) !== '.sql') {
    throw new UsageError(`${shown(file.path)}: ${explain(file.skipped)}`);
  }
}

async function documentIn({ files: [file], isLone, shown }: Source): Promise<Lineage | undefined> {
  if (!isLone || !file) return undefined;
  // Spares a large dump from being decoded twice.
  if (!Buffer.from(file.content.slice(0, 64)).includes('{')) return undefined;
  const text = await textOf(file.content);
  if (!isLineageDocument(text)) return undefined;
  const { readLineage } = await import('../../graph/documents/readLineage');
  return naming(shown(file.path), () => readLineage(text));
}

/** As compilers print them. */
export function problemLine({ source }: Project, problem: Omit<Problem, 'params'>): string {
  const { file, line, column, severity, message, code } = problem;
  return oneLine(`${source.shown(file)}:${line}:${column}: ${severity}: ${message} [${code}]`);
}

export function noteProblems(call: Call, project: Project): void {
  if (call.has('quiet')) return;
  const { problems, datasets } = project.graph.lineage;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity === 'warning').length;
  for (const error of errors.slice(0, MOST_ERRORS_NOTED)) call.note(problemLine(project, error));
  if (errors.length > MOST_ERRORS_NOTED || warnings > 0) {
    call.note(`${counted(errors.length, 'error')} and ${counted(warnings, 'warning')}. "upriver check" lists them.`);
  }
  if (project.orphans.length > 0) call.note(`${counted(project.orphans.length, 'correction')} matched nothing.`);
  if (datasets.length === 0) call.note(`No tables were found in ${counted(project.source.files.length, 'file')}.`);
}

/** Files of these kinds can matter although no reader takes them, as a dbt project's settings and macros do. */
const SOURCE_EXTENSIONS = new Set(['.sql', '.yml', '.yaml', '.py', '.sh', '.properties']);

/** A file that lies in the project's folder and holds no lineage, such as an earlier export, is no input. */
export function isInput({ source, graph }: Project, path: string): boolean {
  const target = realOf(path);
  if (!target) return false;
  if (source.named.some((place) => realOf(place) === target)) return true;
  const passedOver = new Set(graph.lineage.files?.filter((file) => file.skipped).map((file) => file.path));
  for (const { file } of graph.lineage.problems) passedOver.delete(file);
  const exports = new Set(
    graph.lineage.files?.filter((file) => file.skipped?.code === 'skipped-export').map((file) => file.path),
  );
  const matters = (name: string) =>
    !passedOver.has(name) || (SOURCE_EXTENSIONS.has(extname(name)) && !exports.has(name));
  return [...source.places].some(([name, place]) => matters(name) && realOf(place) === target);
}
