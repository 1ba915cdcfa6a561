import type { ColumnEdge } from '../model/lineage';
import type { LineageGraph } from './LineageGraph';
import { type Direction, type Edge, farEnd, type Place, STAR, tablePlace } from './place';

export interface Step {
  edge: Edge;
  leadsTo: Place;
}

/**
 * Every edge that can be followed from a place. This is where edges get their meaning:
 *
 * - A whole dataset follows table edges. So a filter column reaches its target's rows, and then all that they feed.
 * - `a.* -> b.*` carries any column under its own name: `a.x` leads to `b.x`.
 * - Upstream of a column are also the filters and joins that chose its rows.
 */
export function stepsFrom(graph: LineageGraph, { dataset, column }: Place, direction: Direction): Step[] {
  if (column === null) {
    return graph.tableEdges(dataset, direction).map((edge) => ({ edge, leadsTo: tablePlace(farEnd(edge, direction)) }));
  }
  const plainly = (edge: ColumnEdge): Step => ({ edge, leadsTo: farEnd<Place>(edge, direction) });
  if (column === STAR) return graph.columnEdges(dataset, direction).map(plainly);

  const named = graph.columnEdges(dataset, direction, column);
  const steps = named.map(plainly);
  for (const edge of graph.columnEdges(dataset, direction, STAR)) {
    // In `SELECT a.*, b.x`, the star is not where x comes from.
    if (direction === 'upstream' && named.some(({ job }) => job === edge.job)) continue;
    const far = farEnd<Place>(edge, direction);
    steps.push({ edge, leadsTo: far.column === STAR ? { dataset: far.dataset, column } : far });
  }
  return direction === 'upstream' ? steps.concat(graph.columnEdges(dataset, direction, null).map(plainly)) : steps;
}
