import type { LineageGraph } from './LineageGraph';

/** The datasets that one dataset feeds, itself left out. */
export function consumersOf(graph: LineageGraph, id: string): string[] {
  return [...new Set(graph.tableEdges(id, 'downstream').map((edge) => edge.to))].filter((other) => other !== id);
}

interface Visit {
  id: string;
  order: number;
  /** The earliest unfinished visit that it can reach. */
  low: number;
  unexplored: string[];
  finished: boolean;
}

/**
 * The strongly connected components of the table graph, each after every one that it feeds.
 * This is Tarjan's algorithm with a stack of its own, since a chain of tables can outgrow the call stack.
 */
export function components(graph: LineageGraph): string[][] {
  const found: string[][] = [];
  const visits = new Map<string, Visit>();
  const unfinished: Visit[] = [];
  const path: Visit[] = [];

  function enter(id: string): void {
    const visit = { id, order: visits.size, low: visits.size, unexplored: consumersOf(graph, id), finished: false };
    visits.set(id, visit);
    unfinished.push(visit);
    path.push(visit);
  }

  function leave(visit: Visit): void {
    path.pop();
    const caller = path.at(-1);
    if (caller) caller.low = Math.min(caller.low, visit.low);
    if (visit.low < visit.order) return;
    const members = unfinished.splice(unfinished.lastIndexOf(visit));
    for (const member of members) member.finished = true;
    found.push(members.map((member) => member.id));
  }

  for (const { id } of graph.lineage.datasets) {
    if (!visits.has(id)) enter(id);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const next = visit.unexplored.pop();
      const known = next === undefined ? undefined : visits.get(next);
      if (next === undefined) leave(visit);
      else if (!known) enter(next);
      else if (!known.finished) visit.low = Math.min(visit.low, known.order);
    }
  }
  return found;
}
