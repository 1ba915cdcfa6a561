import type { Lineage } from '../model/lineage';
import type { FileFinding, LinkedProject } from '../model/linked';
import { Catalog } from './catalog/Catalog';
import { DatasetStore } from './catalog/DatasetStore';
import type { Schema } from './catalog/GivenSchema';
import { containerJobs } from './document/containerJobs';
import { DatasetList } from './document/DatasetList';
import { Evidence } from './document/Evidence';
import { groupJobs } from './document/groupJobs';
import { type JobContents, JobList } from './document/JobList';
import { withoutEmptyWildcards } from './document/withoutEmptyWildcards';
import { type Traces, traceProject } from './traceProject';

/** The document but for its problems and its jobs' lines, which take the files' texts to place. */
export interface Resolved extends Pick<Lineage, 'datasets' | 'jobs' | 'tableEdges' | 'columnEdges'> {
  findings: FileFinding[];
  /** The id of the table at or under whose LOCATION a path lies. */
  tableAt(path: string): string | undefined;
}

/** What one run leaves for the next, which then traces only the statements that changed, or whose tables did. */
export class ResolverMemory {
  readonly datasets = new DatasetStore();
  traces: Traces = new Map();
  jobs: JobContents = new Map();
}

/** Gives a linked project its meaning: which datasets its names stand for, and where each column comes from. */
export function resolve(
  { statements, containers }: LinkedProject,
  schema: Schema,
  memory = new ResolverMemory(),
): Resolved {
  memory.datasets.renew();
  const catalog = new Catalog(statements, schema, memory.datasets);
  const { traced, traces } = traceProject(statements, catalog, memory.traces);
  memory.traces = traces;

  const datasets = new DatasetList();
  for (const { shape } of traced) for (const dataset of shape?.datasets ?? []) datasets.add(dataset, shape);
  const list = new JobList(catalog, datasets, new Evidence(traced), memory.jobs);
  for (const job of groupJobs(traced)) list.add(job);
  memory.jobs = list.contents;
  const columns = withoutEmptyWildcards(
    { datasets: datasets.toDatasets(catalog), columnEdges: list.columnEdges },
    traced,
  );
  return {
    datasets: columns.datasets,
    jobs: [...containerJobs(containers, list.jobs), ...list.jobs],
    tableEdges: list.tableEdges,
    columnEdges: columns.columnEdges,
    findings: list.findings,
    tableAt: (path) => catalog.tableStoredAt({ kind: 'file', path })?.id,
  };
}
