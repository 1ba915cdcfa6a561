import { groupBy } from '../model/groupBy';
import type { Dataset } from '../model/lineage';
import { folderOf } from '../model/paths';
import { isLocal, layerOf, schemaOf } from './datasetNames';
import { type Filter, hides } from './filter';
import type { LineageGraph } from './LineageGraph';
import { linksOf } from './linksOf';
import { tablePlace } from './place';

export type Grouping = 'schema' | 'layer' | 'folder';

export interface Overview {
  /** The group with the empty id holds the datasets that have no schema, prefix or folder. */
  groups: { id: string; datasets: string[] }[];
  /** `count` is the number of linked pairs of datasets. Links within a group are left out. */
  links: { from: string; to: string; count: number }[];
}

const GROUP_OF: Record<Grouping, (dataset: Dataset, graph: LineageGraph) => string> = {
  schema: schemaOf,
  layer: layerOf,
  folder({ id }, graph) {
    const file = graph.jobsOf(id, 'upstream')[0]?.file ?? '';
    return folderOf(file).slice(0, -1);
  },
};

/** The whole project, small enough to draw. */
export function overview(graph: LineageGraph, grouping: Grouping, filter: Filter = {}): Overview {
  const shown = graph.lineage.datasets.filter(({ id }) => !hides(filter, graph, id));
  const groupOf = new Map(shown.map((dataset) => [dataset.id, GROUP_OF[grouping](dataset, graph)]));
  const members = groupBy(groupOf.keys(), (id) => groupOf.get(id) ?? '');
  const groups = [...members.keys()].sort().map((id) => ({ id, datasets: members.get(id) ?? [] }));
  const links = groups.flatMap(({ id: from, datasets }) => {
    const outgoing = datasets.flatMap((id) => linksOf(graph, tablePlace(id), 'downstream', filter));
    const byTarget = groupBy(outgoing, (link) => groupOf.get(link.to.dataset) ?? '');
    byTarget.delete(from);
    return [...byTarget].map(([to, { length }]) => ({ from, to, count: length }));
  });
  return { groups, links };
}

/** About as many groups as one can take in at a glance. */
const IDEAL_GROUPS = 7;
/** Where two groupings are about as good, a schema is the one that people know. */
const HANDICAP: Record<Grouping, number> = { schema: 0, layer: 0.2, folder: 0.5 };

/** The grouping that comes nearest to a handful of evenly filled groups. */
export function bestGrouping(graph: LineageGraph): Grouping {
  const { datasets } = graph.lineage;
  const misfit = (grouping: Grouping) => {
    let entropy = 0;
    const groups = groupBy(datasets, (dataset) => GROUP_OF[grouping](dataset, graph));
    for (const { length } of groups.values()) {
      entropy -= (length / datasets.length) * Math.log(length / datasets.length);
    }
    // Where most names have no prefix, the few that seem to have one are not layers.
    const ungrouped = (groups.get('')?.length ?? 0) / datasets.length;
    return Math.abs(entropy - Math.log(IDEAL_GROUPS)) + 2 * ungrouped + HANDICAP[grouping];
  };
  const groupings: Grouping[] = ['schema', 'layer', 'folder'];
  return groupings.reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
}

/** More neighbours than this on one side make a picture no better. */
const ENOUGH_NEIGHBOURS = 8;

/** A table to open a large project on: one with sources and consumers both, and not a mere hub. */
export function bestConnected(graph: LineageGraph): string | undefined {
  let best: string | undefined;
  let bestScore = -Infinity;
  for (const dataset of graph.lineage.datasets) {
    const sources = new Set(graph.tableEdges(dataset.id, 'upstream').map((edge) => edge.from)).size;
    const consumers = new Set(graph.tableEdges(dataset.id, 'downstream').map((edge) => edge.to)).size;
    const fullness = (Math.min(sources, ENOUGH_NEIGHBOURS) + 0.5) * (Math.min(consumers, ENOUGH_NEIGHBOURS) + 0.5);
    const score = isLocal(dataset) ? -1 / fullness : fullness - (sources + consumers) / 1000;
    if (score > bestScore) [best, bestScore] = [dataset.id, score];
  }
  return best;
}
