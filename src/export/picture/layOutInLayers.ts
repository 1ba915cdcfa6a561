import { components, consumersOf } from '../../graph/components';
import type { LineageGraph } from '../../graph/LineageGraph';
import { groupBy } from '../../model/groupBy';
import type { Box } from './layOut';
import { CARD, type Point } from './picture';

const GAP = { across: 110, down: 28 };

/** A plain layout in linear time, for graphs too large for ELK and for files that travel without it. */
export function layOutInLayers(graph: LineageGraph, boxes: readonly Box[]): Map<string, Point> {
  const sourcesOf = (id: string) => graph.tableEdges(id, 'upstream').map((edge) => edge.from);
  const layers = layersOf(graph);
  const points = new Map<string, Point>();
  const byLayer = [...groupBy(boxes, ({ id }) => layers.get(id) ?? 0)].sort(([a], [b]) => a - b);
  for (const [layer, members] of byLayer) {
    // Each card goes as nearly level with its sources as the cards above it allow.
    const wishes = members.map((box) => {
      const heights = sourcesOf(box.id).flatMap((id) => points.get(id)?.y ?? []);
      return { box, y: heights.length > 0 ? heights.reduce((sum, y) => sum + y) / heights.length : 0 };
    });
    let free = 0;
    for (const { box, y: wish } of wishes.sort((a, b) => a.y - b.y)) {
      const y = Math.round(Math.max(wish, free));
      points.set(box.id, { x: layer * (CARD.width + GAP.across), y });
      free = y + box.height + GAP.down;
    }
  }
  return points;
}

function layersOf(graph: LineageGraph): Map<string, number> {
  const order = components(graph).reverse().flat();
  const layers = new Map<string, number>();
  for (const id of order) {
    const after = graph.tableEdges(id, 'upstream').map(({ from }) => (layers.get(from) ?? -1) + 1);
    layers.set(
      id,
      after.reduce((a, b) => Math.max(a, b), 0),
    );
  }
  // A source moves up to its nearest consumer, so that its wires do not pass behind other cards.
  for (const id of order.filter((each) => layers.get(each) === 0)) {
    const nearest = consumersOf(graph, id).reduce((least, next) => Math.min(least, layers.get(next) ?? 1), Infinity);
    if (nearest < Infinity) layers.set(id, nearest - 1);
  }
  return layers;
}
