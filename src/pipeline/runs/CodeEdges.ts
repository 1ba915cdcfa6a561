import { addToGroup } from '../../model/groupBy';
import type { ColumnEdge, TableEdge } from '../../model/lineage';
import type { Resolved } from '../../resolve/resolve';

export type Edge = TableEdge | ColumnEdge;

/** Finds the edges of the code that a run's edge stands for. */
export class CodeEdges {
  private readonly byTarget = new Map<string, Edge[]>();
  /** Engines report the tables behind a view or a temp, and not the view or temp itself. */
  private readonly seeThrough: Set<string>;

  constructor({ datasets, tableEdges, columnEdges }: Resolved) {
    this.seeThrough = new Set(datasets.filter(({ kind }) => kind === 'temp' || kind === 'view').map(({ id }) => id));
    for (const edge of [...tableEdges, ...columnEdges]) addToGroup(this.byTarget, keyOf(edge.to), edge);
  }

  /** The edges with the same ends, or a way between those ends. Empty where the code has neither. */
  behind({ from, to }: Edge): Edge[] {
    const wanted = keyOf(from);
    const found: Edge[] = [];
    /** For each place reached, the edge that leads on from it towards `to`. */
    const onward = new Map<string, Edge | undefined>([[keyOf(to), undefined]]);
    for (const place of onward.keys()) {
      for (const edge of this.byTarget.get(place) ?? []) {
        const source = keyOf(edge.from);
        if (source === wanted) {
          for (let step: Edge | undefined = edge; step; step = onward.get(keyOf(step.to))) found.push(step);
        } else if (!onward.has(source) && this.seeThrough.has(datasetOf(edge.from))) onward.set(source, edge);
      }
    }
    return found;
  }
}

function datasetOf(end: Edge['to']): string {
  return typeof end === 'string' ? end : end.dataset;
}

function keyOf(end: Edge['to']): string {
  return typeof end === 'string' ? end : `${end.dataset}\n${end.column ?? ''}`;
}
