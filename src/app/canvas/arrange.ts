import { anchorOffset, type Point } from '../../export/picture/picture';
import type { Scene, SceneCard } from './scene';

/** A scene with a place for each card. */
export interface Arrangement {
  scene: Scene;
  /** Where the layout put each card. */
  laid: Map<string, Point>;
  /** Where the user put some of them. */
  pinned: Map<string, Point>;
  /** Where each is drawn: pinned, or else as laid out and moved clear of the pinned ones. */
  drawn: Map<string, Point>;
}

const CLEARANCE = 20;

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function rowOffset({ rows }: SceneCard, row: string | undefined): number {
  const index = rows.findIndex(({ name }) => name === row);
  return anchorOffset(index < 0 ? undefined : index);
}

/** Two scenes with the same footprint need the same layout. */
export function footprintOf({ cards, wires }: Scene): string {
  const pairs = new Set(wires.map(({ from, to }) => `${from.card}\0${to.card}`));
  return JSON.stringify([cards.map(({ id, width, height }) => [id, width, height]), [...pairs].sort()]);
}

/** `nudges` are how far from their laid-out places cards were once dragged. */
export function arrangeAfresh(scene: Scene, laid: Map<string, Point>, nudges: Map<string, Point>): Arrangement {
  const pinned = new Map<string, Point>();
  for (const [id, point] of laid) {
    const nudge = nudges.get(id);
    if (nudge) pinned.set(id, plus(point, nudge));
  }
  return { scene, laid, pinned, drawn: keptApart(scene, laid, pinned) };
}

/** Shifts a new layout so that one card, or a row of it, is where it was. Pinned cards stay put. */
export function rearrange(
  before: Arrangement,
  scene: Scene,
  layout: Map<string, Point>,
  held: { card?: string; row?: string },
): Arrangement {
  const common = scene.cards.filter(({ id }) => before.laid.has(id));
  const card = common.find(({ id }) => id === held.card) ?? common[0];
  const oldCard = before.scene.cards.find(({ id }) => id === card?.id);
  if (!card || !oldCard) return arrangeAfresh(scene, layout, new Map());

  const was = (before.pinned.has(card.id) ? before.laid : before.drawn).get(card.id) as Point;
  const place = { x: was.x, y: was.y + rowOffset(oldCard, held.row) - rowOffset(card, held.row) };
  const shift = minus(place, layout.get(card.id) as Point);
  const laid = new Map([...layout].map(([id, point]) => [id, plus(point, shift)]));
  const pinned = new Map([...before.pinned].filter(([id]) => laid.has(id)));
  return { scene, laid, pinned, drawn: keptApart(scene, laid, new Map([[card.id, place], ...pinned])) };
}

/** Moves cards down, keeping their order, until none lies under a fixed one. */
function keptApart({ cards }: Scene, laid: Map<string, Point>, fixed: Map<string, Point>): Map<string, Point> {
  const boxes = cards.map((card) => ({ ...card, ...(fixed.get(card.id) ?? (laid.get(card.id) as Point)) }));
  const obstacles = boxes.filter(({ id }) => fixed.has(id));
  for (const box of boxes.filter(({ id }) => !fixed.has(id)).sort((a, b) => a.y - b.y)) {
    const start = box.y;
    const blocker = () =>
      obstacles.find(
        ({ x, y, width, height }) =>
          box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height,
      );
    for (let other = blocker(); other; other = blocker()) box.y = other.y + other.height + CLEARANCE;
    if (box.y !== start) obstacles.push(box);
  }
  return new Map(boxes.map(({ id, x, y }) => [id, { x, y }]));
}
