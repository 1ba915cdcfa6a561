import type { ColumnEdge, TableEdge } from '../model/lineage';

export type Direction = 'upstream' | 'downstream';

export const DIRECTIONS: readonly Direction[] = ['upstream', 'downstream'];

/** A column, or with a null column a dataset as a whole: all of its rows. */
export interface Place {
  dataset: string;
  column: string | null;
}

export type Edge = TableEdge | ColumnEdge;

/** Stands for the columns of a dataset where they are unknown. */
export const STAR = '*';

export function tablePlace(dataset: string): Place {
  return { dataset, column: null };
}

/** For maps and sets. Unlike `placeName`, it tells column `b.c` of `a` from column `c` of `a.b`. */
export function placeKey({ dataset, column }: Place): string {
  return column === null ? dataset : `${dataset}\0${column}`;
}

export function placeName({ dataset, column }: Place): string {
  return column === null ? dataset : `${dataset}.${column}`;
}

export function isColumnEdge(edge: Edge): edge is ColumnEdge {
  return typeof edge.from !== 'string';
}

export function endsOf(edge: Edge): { from: Place; to: Place } {
  return isColumnEdge(edge) ? edge : { from: tablePlace(edge.from), to: tablePlace(edge.to) };
}

export function pairKey({ from, to }: { from: Place; to: Place }): string {
  return `${placeKey(from)}\u0001${placeKey(to)}`;
}

/** The end that an edge or link leads to when it is followed in `direction`. */
export function farEnd<End>(ends: { from: End; to: End }, direction: Direction): End {
  return direction === 'downstream' ? ends.to : ends.from;
}

export function nearEnd<End>(ends: { from: End; to: End }, direction: Direction): End {
  return direction === 'downstream' ? ends.from : ends.to;
}
