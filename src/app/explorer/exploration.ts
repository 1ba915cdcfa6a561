import type { Filter } from '../../graph/filter';
import type { Direction } from '../../graph/place';
import type { Selection } from '../navigation/route';

/** Which tables are on the canvas. */
export interface Stage {
  shown: string[] | 'all';
  /** Names the picture: the table that it was drawn around, or nothing for the whole project. */
  focus: string;
}

export interface Switches extends Filter {
  /** How deep a selection's lineage is drawn, or 0 to leave it to the size of the project. */
  hops: number;
  direction: Direction | 'both';
  jobs: boolean;
}

/** How a card that the user opened shows its columns. */
export interface OpenCard {
  filter: string;
  limit: number;
}

/** All that decides what the lineage view draws. */
export interface Exploration extends Stage {
  selection?: Selection;
  switches: Switches;
  open: Map<string, OpenCard>;
}

/** A change to which tables are on the canvas. */
export type Move =
  /** The whole project if it is small, and else a neighbourhood. */
  | { kind: 'start' }
  | { kind: 'stay' }
  /** Adds the selection's lineage to what is there. */
  | { kind: 'grow' }
  /** Leaves only the selection's lineage. */
  | { kind: 'focus' }
  /** Grows where the selection is on the canvas, and focuses where it is not. */
  | { kind: 'visit' }
  | { kind: 'set'; stage: Stage }
  | { kind: 'expand' | 'collapse'; table: string; direction: Direction };

/** A hub's neighbours come this many at a time. */
export const PAGE = 20;
/** A project of up to this many tables opens whole. */
export const SMALL_PROJECT = 60;
/** The most tables that the canvas is asked to draw at once. */
export const MOST_CARDS = 400;
/** A table shows this many columns at first. One with more gets a filter. */
export const FIRST_ROWS = 12;
export const MORE_ROWS = 50;

export const DEFAULT_SWITCHES: Switches = { hops: 0, direction: 'both', jobs: false, indirect: false };
