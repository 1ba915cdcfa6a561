import { expect, test } from 'vitest';
import { arrangeAfresh, rearrange } from './arrange';

const sceneOf = (heights) => ({
  cards: Object.entries(heights).map(([id, height]) => ({ id, width: 200, height, rows: [] })),
  wires: [],
});
const column = (levels, x = 0) => new Map(Object.entries(levels).map(([id, y]) => [id, { x, y }]));
const levelsOf = ({ drawn }) => Object.fromEntries([...drawn].map(([id, { y }]) => [id, y]));

const closed = arrangeAfresh(sceneOf({ a: 60, b: 60, c: 60 }), column({ a: 0, b: 100, c: 200 }), new Map());

test('a new layout is shifted so that the held card does not move', () => {
  const next = rearrange(closed, closed.scene, column({ a: 500, b: 700, c: 900 }, 300), { card: 'b' });
  expect(next.drawn).toEqual(column({ a: -100, b: 100, c: 300 }));
});

test('cards that grow push away from the held one, and come back when they shrink', () => {
  const grown = rearrange(closed, sceneOf({ a: 300, b: 300, c: 60 }), closed.laid, { card: 'b' });
  expect(levelsOf(grown)).toEqual({ a: -220, b: 100, c: 420 });
  expect(levelsOf(rearrange(grown, closed.scene, grown.laid, { card: 'b' }))).toEqual(levelsOf(closed));
});

test('a dragged card stays put through a new layout, and no card is left under it', () => {
  const dragged = arrangeAfresh(closed.scene, closed.laid, column({ a: 400 }));
  const next = rearrange(dragged, closed.scene, column({ a: 0, b: 100, c: 390 }), { card: 'b' });
  expect(levelsOf(next)).toEqual({ a: 400, b: 100, c: 480 });
});

test('a held row stays level when rows appear above it', () => {
  const withRows = (...names) => ({
    cards: [{ id: 'a', width: 200, height: 150, rows: names.map((name) => ({ name })) }],
    wires: [],
  });
  const before = arrangeAfresh(withRows('y'), column({ a: 0 }), new Map());
  expect(levelsOf(rearrange(before, withRows('x', 'y'), before.laid, { card: 'a', row: 'y' }))).toEqual({ a: -24 });
});
