import { anchorOffset, type Point } from '../../export/picture/picture';
import type { Obstacle } from '../../export/picture/wirePath';
import type { Scene, SceneCard } from './scene';

/** A scene with a place for each card. */
export interface Arrangement {
  scene: Scene;
  /** Where the layout put each card. */
  laid: Map<string, Point>;
  /** Where the user put some of them. */
  pinned: Map<string, Point>;
  /** Where each is drawn: pinned, or else as laid out and moved clear of the others. */
  drawn: Map<string, Point>;
}

/** A card nearer to another than `TOUCHING` is moved `CLEARANCE` away. */
const TOUCHING = 8;
const CLEARANCE = 20;

function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function rowOffset({ rows }: SceneCard, row: string | undefined): number {
  const index = rows.findIndex(({ name }) => name === row);
  return anchorOffset(index < 0 ? undefined : index);
}

/** Two scenes with the same cards and links share a layout, whatever the cards show inside. */
export function shapeOf({ cards, wires }: Scene): string {
  const pairs = new Set(wires.flatMap(({ from, to }) => (from.card === to.card ? [] : `${from.card}\0${to.card}`)));
  return JSON.stringify([cards.map(({ id, width }) => [id, width]), [...pairs].sort()]);
}

export function sameHeights(one: Scene, other: Scene): boolean {
  return one.cards.every(({ height }, index) => height === other.cards[index]?.height);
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

/** Shifts a layout so that one card, or a row of it, is where it was. Pinned cards stay put. */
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
  return { scene, laid, pinned, drawn: keptApart(scene, laid, new Map([[card.id, place], ...pinned]), place.y) };
}

/**
 * Makes room for cards that have grown or were dragged. Those above the level `pivot` move up and the others down,
 * so that they keep their order.
 */
function keptApart(
  { cards }: Scene,
  laid: Map<string, Point>,
  fixed: Map<string, Point>,
  pivot = -Infinity,
): Map<string, Point> {
  const boxes = cards.map(({ id, width, height }) => ({
    id,
    width,
    height,
    ...(fixed.get(id) ?? (laid.get(id) as Point)),
  }));
  const free = boxes.filter(({ id }) => !fixed.has(id)).sort((a, b) => a.y - b.y);
  const pinned = boxes.filter(({ id }) => fixed.has(id));
  const inLine = (a: Obstacle, b: Obstacle) => a.x < b.x + b.width && b.x < a.x + a.width;

  const settle = (side: typeof free, isUp: boolean, settled: Obstacle[]) => {
    const beyond = (box: Obstacle, other: Obstacle) =>
      isUp ? other.y - box.height - CLEARANCE : other.y + other.height + CLEARANCE;
    for (const [index, box] of side.entries()) {
      for (const earlier of side.slice(0, index).filter((other) => inLine(box, other))) {
        box.y = (isUp ? Math.min : Math.max)(box.y, beyond(box, earlier));
      }
      const blocker = () =>
        settled.find(
          (other) =>
            inLine(box, other) && box.y < other.y + other.height + TOUCHING && other.y < box.y + box.height + TOUCHING,
        );
      for (let other = blocker(); other; other = blocker()) box.y = beyond(box, other);
    }
  };
  const [above, below] = [free.filter(({ y }) => y < pivot).reverse(), free.filter(({ y }) => y >= pivot)];
  settle(below, false, pinned);
  settle(above, true, [...pinned, ...below]);
  return new Map(boxes.map(({ id, x, y }) => [id, { x, y }]));
}
