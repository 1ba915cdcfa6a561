/** What a canvas draws. A scene says what is there, and marks say what stands out, so that marking moves nothing. */
import type { Card, Mark, Row, Wire } from '../../export/picture/picture';
import type { Direction } from '../../graph/place';
import type { Tone } from '../design/Badge';

export interface Scene {
  cards: SceneCard[];
  wires: SceneWire[];
}

export interface SceneCard extends Omit<Card, 'x' | 'y' | 'mark' | 'rows'> {
  rows: SceneRow[];
  /** How many columns a table has, or how many tables a group. */
  count?: number;
  tags?: string[];
  /** Set where the user opened it, and not where it only shows a path. */
  open?: boolean;
  /** How many more rows there are to show. */
  more?: number;
  /** The tables one hop away on each side. */
  sides?: Record<Direction, { shown: number; total: number }>;
}

export interface SceneRow extends Omit<Row, 'mark'> {
  comment?: string;
  tags?: string[];
}

export interface SceneWire extends Omit<Wire, 'mark'> {
  id: string;
  /** How many links it stands for, where it joins two groups. */
  count?: number;
}

export interface Marks {
  /** Cards and rows by `placeKey`, and wires by id. Once anything is marked, the rest fades. */
  marked: Map<string, Mark>;
  /** A word on a card, by its id, such as "failed". */
  flags?: Map<string, { text: string; tone: Tone }>;
}

export const NO_MARKS: Marks = { marked: new Map() };

/** What the viewport does when a scene arrives. Each object is acted on once. */
export type Camera =
  /** Lays the scene out afresh and frames it. Where it is too large to read, `card` is put in the middle. */
  | { kind: 'fresh'; card?: string }
  /** Keeps the arrangement, and frames what is marked. */
  | { kind: 'frame'; card?: string }
  /** Keeps a card, or one of its rows, exactly where it is on screen. */
  | { kind: 'hold'; card?: string; row?: string };
