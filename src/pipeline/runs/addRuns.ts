import type { ColumnEdge, TableEdge } from '../../model/lineage';
import type { FileFinding } from '../../model/linked';
import type { Reading } from '../../model/reading';
import type { Run } from '../../model/runs';
import type { Resolved } from '../../resolve/resolve';
import { LineIndex } from '../LineIndex';
import { CodeJobs } from './CodeJobs';
import { episodesOf } from './episodes';
import { observedJobs } from './observedJobs';
import { RunDatasets } from './RunDatasets';
import { runsFrom } from './runsFrom';

type Edge = TableEdge | ColumnEdge;

/** Joins what happened at run time to what the code says. */
export function addRuns(
  resolved: Resolved,
  readings: Map<string, Reading>,
  texts: Map<string, string>,
): Resolved & { runs: Run[] } {
  const paths = [...readings.keys()].sort();
  const records = paths.flatMap((file) => readings.get(file)?.runRecords?.map((record) => ({ ...record, file })) ?? []);
  const findings: FileFinding[] = [];
  const sightings = records.flatMap(({ reads, writes }) => [...reads, ...writes]);
  const datasets = new RunDatasets(resolved.datasets, sightings, resolved.tableAt);
  const episodes = episodesOf(records, findings);
  const code = new CodeJobs(resolved.jobs, datasets);
  const runs = runsFrom(episodes, { datasets, code, lines: new LineIndex(texts), findings });

  const observed = observedJobs(episodes, datasets).map(({ job, tableEdges, columnEdges }) => ({
    job: { ...job, reads: [...new Set(job.reads)].sort(), writes: [...new Set(job.writes)].sort() },
    tableEdges: inKeyOrder(tableEdges),
    columnEdges: inKeyOrder(columnEdges),
  }));
  const edgesOf = (holder: { tableEdges: TableEdge[]; columnEdges: ColumnEdge[] }): Edge[] => [
    ...holder.tableEdges,
    ...holder.columnEdges,
  ];
  const inCode = new Set(edgesOf(resolved).map(endsOf));
  const witnessed = observed.flatMap(edgesOf).filter(({ seen, confidence }) => seen === 'run' && confidence === 1);
  const inBoth = new Set(witnessed.map(endsOf).filter((ends) => inCode.has(ends)));
  const marked = <E extends Edge>(edge: E): E => {
    const ends = endsOf(edge);
    return { ...edge, seen: inBoth.has(ends) ? 'both' : inCode.has(ends) ? 'code' : edge.seen };
  };
  // A job that only confirms the code is that code, and would show as a second writer of its tables.
  const news = observed.filter((each) => {
    const edges = edgesOf(each);
    return edges.length === 0 || edges.some((edge) => !inCode.has(endsOf(edge)));
  });

  return {
    ...resolved,
    datasets: inKeyOrder(datasets.all),
    jobs: resolved.jobs.concat(news.map(({ job }) => job)),
    tableEdges: [resolved, ...news].flatMap(({ tableEdges }) => tableEdges.map(marked)),
    columnEdges: [resolved, ...news].flatMap(({ columnEdges }) => columnEdges.map(marked)),
    findings: resolved.findings.concat(findings),
    runs,
  };
}

function endsOf({ from, to }: Edge): string {
  const end = (place: Edge['to']) => (typeof place === 'string' ? place : `${place.dataset}\n${place.column ?? ''}`);
  return `${end(from)}\n${end(to)}`;
}

function inKeyOrder<Item>(items: Map<string, Item>): Item[] {
  return [...items.keys()].sort().map((key) => items.get(key) as Item);
}
