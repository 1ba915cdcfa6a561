import type { Card, WireEnd } from './picture';

/** Numbers a picture's cards and rows, for languages in which a user's name is no safe identifier. */
export function numberedEnds(cards: readonly Card[]): (end: WireEnd) => { card?: number; row?: number } {
  const numbers = new Map(
    cards.map(({ id, rows }, card) => [id, { card, rows: new Map(rows.map(({ name }, row) => [name, row])) }]),
  );
  return ({ card, row }) => {
    const found = numbers.get(card);
    return { card: found?.card, row: row === undefined ? undefined : found?.rows.get(row) };
  };
}
