import { isIndirect } from './filter';
import { type Edge, endsOf, type Place, pairKey } from './place';

export type LinkStyle = 'direct' | 'indirect' | 'guessed' | 'manual';

/** All that joins two places in one hop: an edge, several jobs' edges, or a route through hidden datasets. */
export interface Link {
  from: Place;
  to: Place;
  edges: Edge[];
  /** The hidden datasets on the way. */
  through: string[];
  /** That of its best route. A route is as sure as its weakest edge. */
  confidence: number;
  style: LinkStyle;
}

/** Where routes differ, the link looks like the first of these that it has. */
const STYLE_RANK: LinkStyle[] = ['direct', 'manual', 'guessed', 'indirect'];

export function styleOf(route: readonly Edge[]): LinkStyle {
  if (route.some((edge) => edge.review === 'added')) return 'manual';
  if (route.some(isIndirect)) return 'indirect';
  return route.some((edge) => edge.confidence < 1) ? 'guessed' : 'direct';
}

export function linkAlong(from: Place, to: Place, route: Edge[], through: string[] = []): Link {
  const confidence = route.reduce((lowest, edge) => Math.min(lowest, edge.confidence), 1);
  return { from, to, edges: route, through, confidence, style: styleOf(route) };
}

/** Leaves one link for each pair of places. The first of a pair takes the others in. */
export function mergeLinks(links: Iterable<Link>): Link[] {
  const merged = new Map<string, Link>();
  for (const link of links) {
    const key = pairKey(link);
    const first = merged.get(key);
    if (!first) {
      merged.set(key, link);
      continue;
    }
    for (const edge of link.edges) first.edges.push(edge);
    for (const id of link.through) if (!first.through.includes(id)) first.through.push(id);
    first.confidence = Math.max(first.confidence, link.confidence);
    if (STYLE_RANK.indexOf(link.style) < STYLE_RANK.indexOf(first.style)) first.style = link.style;
  }
  return [...merged.values()];
}

export function linksFromEdges(edges: readonly Edge[]): Link[] {
  return mergeLinks(
    edges.map((edge) => {
      const { from, to } = endsOf(edge);
      return linkAlong(from, to, [edge]);
    }),
  );
}
