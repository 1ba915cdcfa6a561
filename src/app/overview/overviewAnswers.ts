import { cardHeight } from '../../export/picture/picture';
import { shortName } from '../../graph/datasetNames';
import { LineageGraph } from '../../graph/LineageGraph';
import { bestGrouping, type Grouping, type Overview, overview } from '../../graph/overview';
import { tablePlace } from '../../graph/place';
import type { Dataset } from '../../model/lineage';
import type { Scene, SceneCard } from '../canvas/scene';
import { cardWidth, wireOf } from '../canvas/tableCard';
import { MOST_CARDS } from '../explorer/exploration';
import type { Analysis } from '../worker/Analysis';
import { type GroupChoice, type Members, REST, shortTitle } from './groups';

const MOST_GROUPS = 40;
const MOST_WIRES = 120;
const LEADING_TABLES = 4;

function groupsOf(graph: LineageGraph, grouping: Grouping): Overview {
  // Temp tables are listed nowhere here, and their links count as those of the tables around them.
  const all = overview(graph, grouping, { hideTemps: true });
  if (all.groups.length <= MOST_GROUPS) return all;
  const bySize = all.groups.toSorted((a, b) => b.datasets.length - a.datasets.length);
  const kept = bySize.splice(0, MOST_GROUPS - 1);
  const ids = new Set(kept.map(({ id }) => id));
  const links = new Map<string, Overview['links'][number]>();
  for (const link of all.links) {
    const [from, to] = [link.from, link.to].map((id) => (ids.has(id) ? id : REST)) as [string, string];
    const key = JSON.stringify([from, to]);
    if (from !== to) links.set(key, { from, to, count: link.count + (links.get(key)?.count ?? 0) });
  }
  return {
    groups: [...kept, { id: REST, datasets: bySize.flatMap(({ datasets }) => datasets) }],
    links: [...links.values()],
  };
}

function within(graph: LineageGraph, { grouping, group }: GroupChoice): LineageGraph {
  const ids = new Set(groupsOf(graph, grouping).groups.find(({ id }) => id === group)?.datasets);
  const { lineage } = graph;
  return new LineageGraph({
    ...lineage,
    datasets: lineage.datasets.filter(({ id }) => ids.has(id)),
    tableEdges: lineage.tableEdges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
    columnEdges: [],
  });
}

/** The groups of the project, or of the group that `path` leads to. Without a grouping, the most telling is taken. */
export function overviewScene({ graph: whole }: Analysis, path: GroupChoice[], wanted?: Grouping) {
  const graph = path.reduce(within, whole);
  const grouping = wanted ?? bestGrouping(graph);
  const { groups, links } = groupsOf(graph, grouping);
  const degree = (id: string) => whole.tableEdges(id, 'upstream').length + whole.tableEdges(id, 'downstream').length;
  const members = new Map<string, Members>();

  const cards = groups.map(({ id: group, datasets }): SceneCard => {
    const tables = datasets.toSorted((a, b) => degree(b) - degree(a));
    const leading = new Map(tables.slice(0, LEADING_TABLES).map((id) => [shortName(whole.dataset(id) as Dataset), id]));
    const rows = [...leading.keys()].map((name) => ({ name }));
    members.set(cardId(group), { group, tables: tables.slice(0, MOST_CARDS), leading });
    return {
      id: cardId(group),
      kind: 'group',
      title: group,
      count: tables.length,
      rows,
      width: Math.max(...[shortTitle(group), ...leading.keys()].map((text) => cardWidth(text))),
      height: cardHeight(rows.length),
    };
  });
  const wires = links
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MOST_WIRES)
    .map(({ from, to, count }) => ({
      ...wireOf({ from: tablePlace(cardId(from)), to: tablePlace(cardId(to)), style: 'direct' }),
      count,
    }));
  return {
    path,
    grouping,
    scene: { cards, wires } satisfies Scene,
    members,
    omittedWires: links.length - wires.length,
  };
}

function cardId(group: string): string {
  return `group: ${group}`;
}
