import { expect, test } from 'vitest';
import { sketch } from '../../testing/sketch';
import { closest } from './editDistance';
import { SearchIndex } from './SearchIndex';

const graph = sketch(['ods.orders:amount -> dwd.order_detail:amount', 'ods.users:phone -> dwd.order_detail:orders']);
graph.dataset('dwd.order_detail').comment = '订单明细表';
graph.dataset('ods.users').columns[0].comment = '手机号码';
const index = new SearchIndex(graph);
const found = (query, limit) =>
  index.search(query, limit).map((hit) => hit.file ?? [hit.dataset, hit.column].join(' ').trim());

test.each([
  ['a table before a column of the same name', 'ORDERS', 'ods.orders'],
  ['a qualified name', 'dwd.order', 'dwd.order_detail'],
  ["one table's column", 'order_detail.amount', 'dwd.order_detail amount'],
  ['words in any order', 'amount ods', 'ods.orders amount'],
  ['an abbreviation', 'orddet', 'dwd.order_detail'],
  ['a slip of the fingers', 'usres', 'ods.users'],
  ['a Chinese comment', '手机', 'ods.users phone'],
  ['a Chinese comment with characters left out', '订单表', 'dwd.order_detail'],
  ['full-width letters', 'ｐｈｏｎｅ', 'ods.users phone'],
  ['a file', 'detail.sql', 'dwd.order_detail.sql'],
])('search finds %s', (_, query, first) => {
  expect(found(query)[0]).toBe(first);
});

test('search finds nothing for nothing, and keeps to its limit', () => {
  expect([found(' '), found('(*'), found('zebra')]).toEqual([[], [], []]);
  expect(found('o', 2)).toHaveLength(2);
});

test('the closest names come nearest first', () => {
  expect(closest('postgrsql', ['mysql', 'postgres', 'postgresql'])).toEqual(['postgresql']);
  expect(closest('custmoers', ['customer', 'customers', 'costs'])).toEqual(['customers', 'customer']);
});
