import type { Grouping } from '../../graph/overview';

/** One step of drilling down. */
export interface GroupChoice {
  grouping: Grouping;
  group: string;
}

/** The group that takes in the smallest ones, where there are too many to draw. No name holds this character. */
export const REST = '\u0002';

/** What a group's card stands for. */
export interface Members {
  group: string;
  /** The best connected first, and no more than can be drawn. */
  tables: string[];
  /** The ids of the tables that the card names, by those names. */
  leading: Map<string, string>;
}

/** Of a deep folder, only the last two names tell it from its neighbours. */
export function shortTitle(group: string): string {
  return group.replace(/^.+(?=(?:\/[^/]+){2}$)/, '…');
}
