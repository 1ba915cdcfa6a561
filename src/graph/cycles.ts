import { components, consumersOf } from './components';
import type { LineageGraph } from './LineageGraph';

export interface Cycle {
  /** Every dataset that feeds, and is fed by, the others. */
  datasets: string[];
  /** A shortest way round, which ends where it starts. */
  path: string[];
}

/** A table that feeds only itself is no cycle. */
export function cycles(graph: LineageGraph, groups = components(graph)): Cycle[] {
  return groups
    .filter((group) => group.length > 1)
    .map((group) => group.toSorted())
    .map((datasets) => ({ datasets, path: wayRound(graph, datasets) }))
    .reverse();
}

function wayRound(graph: LineageGraph, datasets: string[]): string[] {
  const start = datasets[0] as string;
  const members = new Set(datasets);
  const parents = new Map<string, string>();
  const queue = [start];
  for (const id of queue) {
    for (const next of consumersOf(graph, id)) {
      if (!members.has(next) || parents.has(next)) continue;
      parents.set(next, id);
      queue.push(next);
    }
  }
  const path = [start];
  do path.push(parents.get(path.at(-1) as string) as string);
  while (path.at(-1) !== start);
  return path.reverse();
}
