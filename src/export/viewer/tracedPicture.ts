import { columnsOf } from '../../graph/columnsOf';
import type { Filter } from '../../graph/filter';
import { LineageGraph } from '../../graph/LineageGraph';
import { lineageAmong } from '../../graph/lineageAround';
import { DIRECTIONS, type Direction, type Place } from '../../graph/place';
import { trace } from '../../graph/trace';
import { layOutInLayers } from '../picture/layOutInLayers';
import type { Mark, Picture, Row, Wire } from '../picture/picture';
import { cardOf, placedAt, wireOf } from '../picture/pictureOf';

/** On each side. More would not be legible. */
export const MOST_SHOWN = 150;

/** Upstream, every filter and join of every table on the way would bury the path of the value. */
export function filterFor(direction: Direction): Filter {
  return { indirect: direction === 'downstream' };
}

/** A place's lineage. Its own card shows every column, and the others only those on its path. */
export function tracedPicture(graph: LineageGraph, subject: Place): Picture {
  const marks = new Map<string, Map<string | null, Mark>>([[subject.dataset, new Map([[subject.column, 'selected']])]]);
  const wires: Wire[] = [];
  for (const direction of DIRECTIONS) {
    const { reached, links } = trace(graph, subject, direction, { limit: MOST_SHOWN, ...filterFor(direction) });
    for (const { place } of reached) {
      marks.set(place.dataset, (marks.get(place.dataset) ?? new Map()).set(place.column, direction));
    }
    for (const link of links) wires.push({ ...wireOf(link), mark: direction });
  }

  const shown = new LineageGraph(lineageAmong(graph, new Set(marks.keys())));
  const cards = shown.lineage.datasets.map((dataset) => {
    const own = marks.get(dataset.id) ?? new Map<string | null, Mark>();
    const rows = new Map<string, Row>();
    for (const { name, type } of columnsOf(graph, dataset)) {
      if (dataset.id === subject.dataset || own.has(name)) rows.set(name, { name, type });
    }
    for (const [name, mark] of own) if (name !== null) rows.set(name, { name, ...rows.get(name), mark });
    return { ...cardOf(dataset, [...rows.values()]), mark: [...own.values()][0] };
  });
  return placedAt({ cards, wires }, layOutInLayers(shown, cards));
}
