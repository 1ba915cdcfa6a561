import { groupBy } from '../model/groupBy';
import type { Filter } from './filter';
import type { LineageGraph } from './LineageGraph';
import type { Link } from './link';
import { tablePlace } from './place';
import { trace } from './trace';

/** Paths multiply at every diamond, so they are given as the part of the graph that they cover. */
export interface Paths {
  datasets: string[];
  links: Link[];
  /** One shortest path, from its upstream end. Empty where there is none. */
  shortest: string[];
}

/** The paths between two datasets, whichever of them is upstream. */
export function pathsBetween(graph: LineageGraph, one: string, other: string, filter: Filter = {}): Paths {
  return (
    pathsDown(graph, one, other, filter) ??
    pathsDown(graph, other, one, filter) ?? { datasets: [], links: [], shortest: [] }
  );
}

function pathsDown(graph: LineageGraph, source: string, target: string, filter: Filter): Paths | undefined {
  const { reached, links } = trace(graph, tablePlace(source), 'downstream', filter);
  const parents = new Map(reached.map(({ place, parent }) => [place.dataset, parent.dataset]));
  if (!parents.has(target)) return undefined;

  const onward = links.filter(({ from, to }) => from.dataset !== target && to.dataset !== source);
  const linksInto = groupBy(onward, (link) => link.to.dataset);
  const onPath = new Set([target]);
  for (const id of onPath) for (const link of linksInto.get(id) ?? []) onPath.add(link.from.dataset);

  const shortest: string[] = [];
  for (let id: string | undefined = target; id !== undefined; id = parents.get(id)) shortest.push(id);
  return {
    datasets: [...onPath].reverse(),
    links: onward.filter((link) => onPath.has(link.to.dataset)),
    shortest: shortest.reverse(),
  };
}
