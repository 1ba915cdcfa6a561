import type { Dataset } from '../model/lineage';
import { components } from './components';
import { type Cycle, cycles } from './cycles';
import { isLocal } from './datasetNames';
import { downstreamReach } from './downstreamReach';
import { type JobRef, jobsBehind } from './jobRef';
import type { LineageGraph } from './LineageGraph';
import { type Direction, STAR } from './place';

/** Temps and results are left out of the lists, and still count in a reach or a cycle. */
export interface Inventory {
  /** Every dataset that feeds another, by the number of datasets downstream of it. */
  core: { dataset: string; reach: number }[];
  sources: string[];
  finals: string[];
  islands: string[];
  severalWriters: { dataset: string; jobs: JobRef[] }[];
  /** Only of datasets that something reads: in a final table or an island, every column is unread. */
  unreadColumns: { dataset: string; columns: string[] }[];
  cycles: Cycle[];
}

export function inventory(graph: LineageGraph): Inventory {
  const stored = graph.lineage.datasets.filter((dataset) => !isLocal(dataset));
  const groups = components(graph);
  const reach = downstreamReach(graph, groups);
  const has = (id: string, direction: Direction) =>
    graph.tableEdges(id, direction).some((edge) => edge.from !== edge.to);
  const withSides = (fed: boolean, feeding: boolean) =>
    stored.map(({ id }) => id).filter((id) => has(id, 'upstream') === fed && has(id, 'downstream') === feeding);

  return {
    core: stored
      .map(({ id }) => ({ dataset: id, reach: reach.get(id) ?? 0 }))
      .filter((entry) => entry.reach > 0)
      .sort((a, b) => b.reach - a.reach),
    sources: withSides(false, true),
    finals: withSides(true, false),
    islands: withSides(false, false),
    severalWriters: stored
      .map(({ id }) => ({ dataset: id, jobs: jobsBehind(graph, graph.tableEdges(id, 'upstream')) }))
      .filter(({ jobs }) => jobs.length > 1),
    unreadColumns: stored
      .filter(({ id }) => has(id, 'downstream'))
      .map((dataset) => ({ dataset: dataset.id, columns: unreadColumns(graph, dataset) }))
      .filter(({ columns }) => columns.length > 0),
    cycles: cycles(graph, groups),
  };
}

function unreadColumns(graph: LineageGraph, dataset: Dataset): string[] {
  const read = new Set(graph.columnEdges(dataset.id, 'downstream').map((edge) => edge.from.column));
  // With no column edge at all, nothing is known about what is read.
  if (read.size === 0 || read.has(STAR)) return [];
  return dataset.columns.map(({ name }) => name).filter((name) => name !== STAR && !read.has(name));
}
