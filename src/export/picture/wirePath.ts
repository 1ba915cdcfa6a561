import type { Point } from './picture';

/** How far a wire that runs backwards swings out, beyond its ends and above them. */
export const SWING = 56;

/** The SVG path of a wire that leaves a card's right side and enters a card's left side. */
export function wirePath(from: Point, to: Point): string {
  const at = (x: number, y: number) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
  const middle = (from.x + to.x) / 2;
  if (to.x > from.x) return `M${at(from.x, from.y)}C${at(middle, from.y)} ${at(middle, to.y)} ${at(to.x, to.y)}`;
  // A cycle or a self-loop: a straight way back would hide behind the cards.
  const top = Math.min(from.y, to.y) - SWING + 8;
  return (
    `M${at(from.x, from.y)}C${at(from.x + SWING, from.y)} ${at(from.x + SWING, top)} ${at(from.x - 8, top)}` +
    `L${at(to.x + 8, top)}C${at(to.x - SWING, top)} ${at(to.x - SWING, to.y)} ${at(to.x, to.y)}`
  );
}
