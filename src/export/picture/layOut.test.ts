import ELK from 'elkjs/lib/elk.bundled.js';
import { expect, test } from 'vitest';
import { drawSvg } from './drawSvg';
import { fitText } from './fitText';
import { layOut } from './layOut';

const boxes = (...ids) => ids.map((id) => ({ id, width: 100, height: 40 }));

test('a layout flows left to right, whatever the names and loops', async () => {
  const edges = [
    ['__proto__', 'root'],
    ['root', 'root'],
    ['root', 'absent'],
  ].map(([from, to]) => ({ from, to }));
  const points = await layOut(new ELK(), boxes('root', '__proto__'), edges);
  expect(points.get('root').x).toBeGreaterThan(points.get('__proto__').x + 100);
});

test.each([
  ['a', 'b', 'c'],
  ['c', 'a', 'b'],
])('cards keep the order %s, %s, %s when another joins them', async (...order) => {
  const previous = new Map(order.map((id, index) => [id, { x: 0, y: index * 100 }]));
  const edges = ['a', 'b', 'c', 'new'].map((from) => ({ from, to: 'z' }));
  const points = await layOut(new ELK(), boxes('a', 'b', 'c', 'new', 'z'), edges, previous);
  expect(order.toSorted((one, other) => points.get(one).y - points.get(other).y)).toEqual(order);
});

test('a drawing holds a card that was dragged to negative coordinates', () => {
  const card = { id: 'a', title: 'a', kind: 'table', rows: [], x: -500, y: -300, width: 240, height: 64 };
  const { width, chunks } = drawSvg({ cards: [card, { ...card, id: 'b', x: 100 }], wires: [] });
  expect(width).toBe(840 + 2 * 56);
  expect([...chunks][0]).toContain('viewBox="-556 -356 ');
});

test('Chinese text is cut sooner than Latin, being wider', () => {
  expect([fitText('订单明细宽表', 10, 50), fitText('orders', 10, 50)]).toEqual(['订单明细…', 'orders']);
});
