import type { Column, Dataset } from '../model/lineage';
import type { LineageGraph } from './LineageGraph';
import { DIRECTIONS, nearEnd, type Place } from './place';

/** A dataset's columns, and after them any that only its edges name, such as `*`. */
export function columnsOf(graph: LineageGraph, dataset: Dataset): Column[] {
  const columns = new Map(dataset.columns.map((column) => [column.name, column]));
  for (const direction of DIRECTIONS) {
    for (const edge of graph.columnEdges(dataset.id, direction)) {
      const name = nearEnd<Place>(edge, direction).column;
      if (name !== null && !columns.has(name)) columns.set(name, { name });
    }
  }
  return [...columns.values()];
}
