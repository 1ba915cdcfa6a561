import { admits, type Filter, hides } from './filter';
import type { LineageGraph } from './LineageGraph';
import { type Link, linkAlong, mergeLinks, styleOf } from './link';
import { type Direction, type Edge, endsOf, type Place, placeKey } from './place';
import { stepsFrom } from './stepsFrom';

/** A place that was reached through hidden datasets, and the way back from it. */
interface Stop {
  place: Place;
  /** The edge on the way here that gives the route its style. */
  telling?: Edge;
  came?: { by: Edge; from: Stop };
}

/** One hop from a place. */
export function linksOf(graph: LineageGraph, place: Place, direction: Direction, filter: Filter = {}): Link[] {
  const links: Link[] = [];
  const passed = new Set<string>();
  const stops: Stop[] = [{ place }];
  for (const stop of stops) {
    for (const { edge, leadsTo } of stepsFrom(graph, stop.place, direction)) {
      if (!admits(filter, edge)) continue;
      const style = styleOf([stop.telling ?? edge, edge]);
      const telling = style === styleOf([edge]) ? edge : stop.telling;
      const next = { place: leadsTo, telling, came: { by: edge, from: stop } };
      if (leadsTo.dataset === place.dataset || !hides(filter, graph, leadsTo.dataset)) {
        links.push(linkTo(next, place, direction));
        continue;
      }
      // A guessed or indirect way into a hidden place must not mask a plain one.
      const key = `${style} ${placeKey(leadsTo)}`;
      if (!passed.has(key)) stops.push(next);
      passed.add(key);
    }
  }
  return mergeLinks(links);
}

function linkTo(end: Stop, start: Place, direction: Direction): Link {
  const route: Edge[] = [];
  const through: string[] = [];
  for (let { came } = end; came; came = came.from.came) {
    route.push(came.by);
    if (came.from.came) through.push(came.from.place.dataset);
  }
  if (direction === 'downstream') return linkAlong(start, end.place, route.reverse(), through.reverse());
  // A filter leads to the rows of its target, whichever column was asked about.
  const onRows = endsOf(route.at(-1) as Edge).to.column === null;
  return linkAlong(end.place, onRows ? { dataset: start.dataset, column: null } : start, route, through);
}
