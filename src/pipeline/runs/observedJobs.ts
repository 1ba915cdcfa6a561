import { compareText } from '../../model/compareText';
import type { ColumnEdge, Job, TableEdge } from '../../model/lineage';
import { because } from '../../model/messages/catalog';
import type { Doubt } from '../../model/query';
import type { Feed, Seen } from '../../model/runs';
import { blankSecrets } from '../../model/secrets';
import type { Episode } from './episodes';
import type { RunDatasets } from './RunDatasets';
import { accessIn } from './runsFrom';

/** A job as its run events show it, with the edges of all its runs. */
export interface ObservedJob {
  job: Job;
  tableEdges: Map<string, TableEdge>;
  columnEdges: Map<string, ColumnEdge>;
}

const NEVER_SUCCEEDED: Doubt = { confidence: 0.7, reason: because('run-never-succeeded') };
const SEVERAL_OUTPUTS: Doubt = { confidence: 0.8, reason: because('run-with-several-outputs') };
const DIRECT = ['IDENTITY', 'TRANSFORMATION', 'AGGREGATION'];

export function observedJobs(episodes: Episode[], datasets: RunDatasets): ObservedJob[] {
  const observed = new Map<string, ObservedJob>();
  for (const episode of episodes) {
    const { source } = episode.main;
    const described = episode.records.find(({ reads, writes }) => reads.length + writes.length > 0);
    if (source === 'log' || !described) continue;
    const id = `${source}:${blankSecrets(episode.job.series)}`;
    const { file, span } = described;
    const entry = observed.get(id) ?? {
      job: { id, kind: source, name: episode.job.name, file, line: 0, span, reads: [], writes: [], confidence: 1 },
      tableEdges: new Map(),
      columnEdges: new Map(),
    };
    observed.set(id, entry);
    addEdges(entry, episode, datasets);
  }
  for (const { job } of observed.values()) {
    job.reads = [...new Set(job.reads)].sort();
    job.writes = [...new Set(job.writes)].sort();
  }
  return [...observed.values()].sort((a, b) => compareText(a.job.id, b.job.id));
}

function addEdges({ job, tableEdges, columnEdges }: ObservedJob, episode: Episode, datasets: RunDatasets): void {
  // A job event only declares its lineage, whereas Spline makes a plan when it runs.
  const seen: Seen = episode.id === undefined && episode.main.source === 'openlineage' ? 'code' : 'run';
  const doubt = episode.status === 'succeeded' ? undefined : NEVER_SUCCEEDED;
  const evidence = (ownDoubt = doubt) => ({ job: job.id, confidence: 1, ...ownDoubt, seen });
  const addTableEdge = (from: string, to: string, ownDoubt?: Doubt) => {
    keepSurest(tableEdges, `${from}\n${to}`, { from, to, ...evidence(doubt ?? ownDoubt) });
  };

  for (const { dataset: target, feeds = [] } of episode.records.flatMap(({ writes }) => writes)) {
    for (const feed of feeds) {
      const edge = { ...columnEdgeOf(feed, datasets.idOf(feed.from), datasets.idOf(target)), ...evidence() };
      const key = [edge.from.dataset, feed.column, edge.to.dataset, feed.to, feed.subtype].join('\n');
      if (!columnEdges.has(key)) {
        datasets.describe({ dataset: feed.from, columns: [{ name: feed.column }] });
        if (feed.to !== null) datasets.describe({ dataset: target, columns: [{ name: feed.to }] });
      }
      keepSurest(columnEdges, key, edge);
      addTableEdge(edge.from.dataset, edge.to.dataset);
    }
  }
  const { reads, writes } = accessIn(episode.records, datasets);
  const isCertain = reads.length === 1 || writes.length === 1;
  for (const from of reads)
    for (const { dataset } of writes) addTableEdge(from, dataset, isCertain ? undefined : SEVERAL_OUTPUTS);
  for (const id of reads) job.reads.push(id);
  for (const { dataset } of writes) job.writes.push(dataset);
}

function columnEdgeOf({ column, to, subtype, expression }: Feed, source: string, target: string) {
  return {
    from: { dataset: source, column },
    to: { dataset: target, column: to },
    type: DIRECT.includes(subtype) ? ('DIRECT' as const) : ('INDIRECT' as const),
    subtype,
    ...(expression && { expression: blankSecrets(expression) }),
  };
}

function keepSurest<Edge extends TableEdge | ColumnEdge>(edges: Map<string, Edge>, key: string, edge: Edge): void {
  const known = edges.get(key);
  if (!known || known.confidence < edge.confidence) edges.set(key, edge);
  else if (known.seen === 'code' && edge.seen === 'run' && edge.confidence === 1) edges.set(key, edge);
}
