import { expect, test } from 'vitest';
import { formatRoute, parseRoute } from './route';

const orders = { dataset: 'ods.orders', column: null };

test.each([
  ['', 'lineage', undefined],
  ['#view=files', 'files', undefined],
  ['#table=ods.orders', 'lineage', { kind: 'place', place: orders }],
  ['#table=ods.orders&column=id&view=impact', 'impact', { kind: 'place', place: { ...orders, column: 'id' } }],
  [
    '#table=ods.orders&from=a&fromColumn=x',
    'lineage',
    { kind: 'edge', place: orders, from: { dataset: 'a', column: 'x' } },
  ],
  ['#table=ods.orders&paths=b', 'lineage', { kind: 'paths', place: orders, other: 'b' }],
  ['#job=a.sql%231', 'lineage', { kind: 'job', job: 'a.sql#1' }],
])('%j is read and written back the same', (hash, view, selection) => {
  expect(parseRoute(hash)).toEqual({ view, selection });
  expect(formatRoute({ view, selection })).toBe(hash);
});

test('any name survives the address', () => {
  const route = {
    view: 'lineage',
    selection: { kind: 'place', place: { dataset: '#t@a b/订单+&.sql', column: '%=' } },
  };
  expect(parseRoute(formatRoute(route))).toEqual(route);
});
