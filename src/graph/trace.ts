import type { Filter } from './filter';
import type { LineageGraph } from './LineageGraph';
import type { Link } from './link';
import { linksOf } from './linksOf';
import { type Direction, farEnd, type Place, pairKey, placeKey } from './place';

export interface TraceOptions extends Filter {
  /** In hops. Unlimited by default. */
  depth?: number;
  /** The most places to reach. */
  limit?: number;
}

export interface Reached {
  place: Place;
  hops: number;
  /** Where it was first reached from, and by what. */
  parent: Place;
  link: Link;
}

export interface Trace {
  /** Nearest first, and without the start. */
  reached: Reached[];
  /** Every link that was followed, including those to places already reached. */
  links: Link[];
  /** Whether `limit` cut it short. */
  truncated: boolean;
}

/** All that lies upstream or downstream of a table or column, or of any of several. */
export function trace(
  graph: LineageGraph,
  start: Place | Place[],
  direction: Direction,
  options: TraceOptions = {},
): Trace {
  const { depth = Infinity, limit = Infinity } = options;
  const reached: Reached[] = [];
  const links = new Map<string, Link>();
  let frontier = [start].flat();
  const seen = new Set(frontier.map(placeKey));

  for (let hops = 1; hops <= depth && frontier.length > 0; hops++) {
    const next: Place[] = [];
    for (const parent of frontier) {
      for (const link of linksOf(graph, parent, direction, options)) {
        const place = farEnd(link, direction);
        const key = placeKey(place);
        if (!seen.has(key)) {
          if (reached.length >= limit) return { reached, links: [...links.values()], truncated: true };
          seen.add(key);
          reached.push({ place, hops, parent, link });
          next.push(place);
        }
        links.set(pairKey(link), link);
      }
    }
    frontier = next;
  }
  return { reached, links: [...links.values()], truncated: false };
}
