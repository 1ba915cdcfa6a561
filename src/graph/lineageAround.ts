import type { Job, Lineage } from '../model/lineage';
import type { LineageGraph } from './LineageGraph';
import { DIRECTIONS, type Direction, tablePlace } from './place';
import { type TraceOptions, trace } from './trace';

/** One table's lineage as a document of its own. With no direction, it goes both ways. */
export function lineageAround(graph: LineageGraph, id: string, direction?: Direction, options?: TraceOptions): Lineage {
  const reached = (direction ? [direction] : DIRECTIONS).flatMap(
    (way) => trace(graph, tablePlace(id), way, options).reached,
  );
  return lineageAmong(graph, new Set([id, ...reached.map(({ place }) => place.dataset)]));
}

/** Some datasets, with all that joins them and nothing that refers to any other. */
export function lineageAmong(graph: LineageGraph, ids: ReadonlySet<string>): Lineage {
  const sorted = [...ids].sort();
  const tableEdges = sorted.flatMap((id) => graph.tableEdges(id, 'upstream').filter(({ from }) => ids.has(from)));
  const columnEdges = sorted.flatMap((id) =>
    graph.columnEdges(id, 'upstream').filter(({ from }) => ids.has(from.dataset)),
  );

  const jobIds = new Set([...tableEdges, ...columnEdges].map((edge) => edge.job));
  for (const job of sorted.flatMap((id) => graph.jobsOf(id, 'upstream'))) {
    if (!graph.joinsTables(job)) jobIds.add(job.id);
  }
  for (const id of jobIds) jobIds.add(graph.job(id)?.parent ?? id);
  const jobs = [...jobIds].flatMap((id) => graph.job(id) ?? []);
  const trimmed = (job: Job): Job => ({
    ...job,
    reads: job.reads.filter((id) => ids.has(id)),
    writes: job.writes.filter((id) => ids.has(id)),
    calls: job.calls?.filter((id) => jobIds.has(id)),
    after: job.after?.filter((id) => jobIds.has(id)),
  });

  const files = new Set(jobs.map((job) => job.file));
  return {
    format: 'upriver',
    version: 1,
    datasets: sorted.flatMap((id) => graph.dataset(id) ?? []),
    jobs: jobs.map(trimmed),
    tableEdges,
    columnEdges,
    problems: graph.lineage.problems.filter(({ file }) => files.has(file)),
  };
}
