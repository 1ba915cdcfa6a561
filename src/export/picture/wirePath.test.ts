import { expect, test } from 'vitest';
import { wirePath } from './wirePath';

const card = (x, y) => ({ x, y, width: 200, height: 60 });
/** The points that a path's curves and lines end at. */
const stopsOf = (path) => path.split(/(?=[CL])/).map((part) => part.slice(1).split(' ').slice(-2).map(Number));

test('a wire with nothing in its way is one curve', () => {
  expect(stopsOf(wirePath({ x: 0, y: 0 }, { x: 400, y: 10 }, [card(100, 300)]))).toHaveLength(2);
});

test('a wire runs level through the nearest gap in a column of cards', () => {
  const path = wirePath({ x: 0, y: 50 }, { x: 400, y: 50 }, [card(100, 0), card(100, 90)]);
  expect(stopsOf(path).slice(1, 3)).toEqual([
    [100, 69],
    [300, 69],
  ]);
});

test('a wire that runs backwards clears the cards that it passes', () => {
  const [, [, level]] = stopsOf(
    wirePath({ x: 500, y: 130 }, { x: 0, y: 130 }, [card(0, 100), card(300, 100), card(300, 30)]),
  );
  expect(level).toBe(21);
});
