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
export interface Camera {
  /**
   * - `fresh` lays the scene out anew and frames it.
   * - `frame` keeps the arrangement, and frames what is marked.
   * - `hold` leaves the viewport alone.
   */
  kind: 'fresh' | 'frame' | 'hold';
  /** The card that stays where it is, or that is put in the middle where the whole is too large to read. */
  card?: string;
  /** Keeps this row of the card in place, and not its top. */
  row?: string;
}
