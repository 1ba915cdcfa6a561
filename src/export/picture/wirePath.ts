import type { Point } from './picture';

/** How far a wire that runs backwards swings out, beyond its ends and above them. */
export const SWING = 56;

export interface Obstacle extends Point {
  width: number;
  height: number;
}

/** How near a wire may come to a card that it passes. */
const CLEARANCE = 9;
/** Steering costs wires times cards, and in a larger picture nobody follows one wire by eye. */
const MOST_OBSTACLES = 150;

const at = (x: number, y: number) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/**
 * The SVG path of a wire that leaves a card's right side and enters a card's left side. It goes round the other
 * `cards`, since a wire that passes behind a card seems to end there.
 */
export function wirePath(from: Point, to: Point, cards: readonly Obstacle[] = []): string {
  const obstacles = cards.length > MOST_OBSTACLES ? [] : cards;
  if (to.x <= from.x) return wayBack(from, to, obstacles);

  const between = obstacles.filter(({ x, width }) => x > from.x + CLEARANCE && x + width < to.x - CLEARANCE);
  const stops = between.some((card) => crosses(from, to, card)) ? stopsAround(from, to, between) : [];
  let last = from;
  let path = `M${at(from.x, from.y)}`;
  for (const stop of [...stops, to]) {
    const middle = (last.x + stop.x) / 2;
    path += `C${at(middle, last.y)} ${at(middle, stop.y)} ${at(stop.x, stop.y)}`;
    last = stop;
  }
  return path;
}

/** A cycle or a self-loop: a straight way back would hide behind the cards. */
function wayBack(from: Point, to: Point, cards: readonly Obstacle[]): string {
  const passed = cards.filter(({ x, width }) => x < from.x && x + width > to.x);
  const y = freeLevel(Math.min(from.y, to.y) - SWING + 8, passed);
  return (
    `M${at(from.x, from.y)}C${at(from.x + SWING, from.y)} ${at(from.x + SWING, y)} ${at(from.x - 8, y)}` +
    `L${at(to.x + 8, y)}C${at(to.x - SWING, y)} ${at(to.x - SWING, to.y)} ${at(to.x, to.y)}`
  );
}

/** Close to the height of the plain curve at `x`. */
function levelAt(from: Point, to: Point, x: number): number {
  const share = (x - from.x) / (to.x - from.x);
  return from.y + (to.y - from.y) * share * share * (3 - 2 * share);
}

function crosses(from: Point, to: Point, { x, y, width, height }: Obstacle): boolean {
  const levels = [levelAt(from, to, x), levelAt(from, to, x + width)];
  return Math.max(...levels) > y - CLEARANCE && Math.min(...levels) < y + height + CLEARANCE;
}

/** Two stops for each column of cards on the way, between which the wire runs level through a gap. */
function stopsAround(from: Point, to: Point, cards: Obstacle[]): Point[] {
  const stops: Point[] = [];
  for (const { left, right } of columnsOf(cards.filter((card) => isNear(from, to, card)))) {
    const column = cards.filter(({ x, width }) => x < right && x + width > left);
    const level = stops.at(-1)?.y ?? from.y;
    // Each bend is one more thing to follow, so the wire keeps its level, or takes its target's, where it can.
    const y =
      [to.y, level].find((each) => freeLevel(each, column) === each) ?? freeLevel(levelAt(from, to, right), column);
    stops.push({ x: left, y }, { x: right, y });
  }
  return stops;
}

function isNear(from: Point, to: Point, { y, height }: Obstacle): boolean {
  return y + height > Math.min(from.y, to.y) - SWING && y < Math.max(from.y, to.y) + SWING;
}

function columnsOf(cards: Obstacle[]): { left: number; right: number }[] {
  const columns: { left: number; right: number }[] = [];
  for (const { x, width } of cards.toSorted((a, b) => a.x - b.x)) {
    const last = columns.at(-1);
    if (last && x < last.right + CLEARANCE) last.right = Math.max(last.right, x + width);
    else columns.push({ left: x, right: x + width });
  }
  return columns;
}

/** The height nearest to `wanted` at which a level wire is clear of all these cards. */
function freeLevel(wanted: number, cards: readonly Obstacle[]): number {
  const isFree = (level: number) =>
    cards.every(({ y, height }) => level <= y - CLEARANCE || level >= y + height + CLEARANCE);
  if (isFree(wanted)) return wanted;
  return cards
    .flatMap(({ y, height }) => [y - CLEARANCE, y + height + CLEARANCE])
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))
    .find(isFree) as number;
}
