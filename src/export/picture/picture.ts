import type { LinkStyle } from '../../graph/link';
import type { DatasetKind } from '../../model/lineage';

/** A laid-out graph. The canvas and the SVG draw the same one. */
export interface Picture {
  cards: Card[];
  wires: Wire[];
}

export type Mark = 'selected' | 'upstream' | 'downstream' | 'added' | 'removed' | 'changed';

export interface Point {
  x: number;
  y: number;
}

/** Its point is its top left corner. */
export interface Card extends Point {
  id: string;
  width: number;
  height: number;
  title: string;
  subtitle?: string;
  kind: DatasetKind | 'job' | 'group';
  comment?: string;
  rows: Row[];
  mark?: Mark;
}

export interface Row {
  name: string;
  type?: string;
  mark?: Mark;
}

/** Without a row, or with one that the card does not show, a wire ends at the card's header. */
export interface WireEnd {
  card: string;
  row?: string;
}

export interface Wire {
  from: WireEnd;
  to: WireEnd;
  style: LinkStyle;
  mark?: Mark;
}

export const CARD = { width: 240, header: 64, row: 24, foot: 6 };

export function cardHeight(rows: number): number {
  return CARD.header + (rows > 0 ? rows * CARD.row + CARD.foot : 0);
}

/** How far below a card's top a wire meets the row with this index, or else the header. */
export function anchorOffset(row?: number): number {
  return row === undefined ? CARD.header / 2 : CARD.header + (row + 0.5) * CARD.row;
}
