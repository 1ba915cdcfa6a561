import type { Filter } from '../../graph/filter';
import type { LineageGraph } from '../../graph/LineageGraph';
import type { Link } from '../../graph/link';
import { linksOf } from '../../graph/linksOf';
import { type Direction, farEnd, type Place, placeKey, tablePlace } from '../../graph/place';

/** The graph as one picture sees it: through its filter, and with each place's links found once. */
export class Surroundings {
  private readonly known = new Map<string, Link[]>();

  constructor(
    readonly graph: LineageGraph,
    readonly filter: Filter,
  ) {}

  links(place: Place, direction: Direction): Link[] {
    const key = `${direction} ${placeKey(place)}`;
    const links = this.known.get(key) ?? linksOf(this.graph, place, direction, this.filter);
    this.known.set(key, links);
    return links;
  }

  /** The other tables one hop away. */
  neighbours(table: string, direction: Direction): string[] {
    return this.links(tablePlace(table), direction)
      .map((link) => farEnd(link, direction).dataset)
      .filter((id) => id !== table);
  }

  /**
   * Goes outward, nearest first, along the links that `choose` picks from those of each place. Unlike a whole trace,
   * it costs only as much as the picture holds.
   */
  walk(start: Place, direction: Direction, choose: (links: Link[], hops: number) => Link[]): Link[] {
    const followed: Link[] = [];
    const hopsTo = new Map([[placeKey(start), { place: start, hops: 0 }]]);
    for (const { place, hops } of hopsTo.values()) {
      for (const link of choose(this.pathLinks(place, direction, hops === 0), hops + 1)) {
        const next = farEnd(link, direction);
        if (!hopsTo.has(placeKey(next))) hopsTo.set(placeKey(next), { place: next, hops: hops + 1 });
        followed.push(link);
      }
    }
    return followed;
  }

  /**
   * A score made by a CASE has no direct source, and a status that is only filtered on has no direct consumer. Their
   * indirect links are drawn even when those are switched off, since an empty side would say that there is nothing.
   */
  private pathLinks(place: Place, direction: Direction, isStart: boolean): Link[] {
    const links = this.links(place, direction);
    if (links.length > 0 || place.column === null || (direction === 'downstream' && !isStart)) return links;
    const indirect = linksOf(this.graph, place, direction, { ...this.filter, indirect: true });
    return direction === 'downstream' ? indirect : indirect.filter(({ to }) => to.column !== null);
  }
}
