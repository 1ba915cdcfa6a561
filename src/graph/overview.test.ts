import { expect, test } from 'vitest';
import { sketch } from '../testing/sketch';
import { layerOf, schemaOf, shortName } from './datasetNames';
import { bestConnected, bestGrouping, overview } from './overview';

test.each([
  ['shop.dwd_orders', 'table', 'shop', 'dwd_orders', 'dwd'],
  ['lake.ods.orders', 'view', 'lake.ods', 'orders', ''],
  ['${env.db}.t_${run.day}', 'table', '${env.db}', 't_${run.day}', 't'],
  ['/data/in_box/a.csv', 'file', '', '/data/in_box/a.csv', ''],
])('%s is split into its schema, name and layer', (id, kind, ...expected) => {
  const dataset = { id, name: id, kind };
  expect([schemaOf(dataset), shortName(dataset), layerOf(dataset)]).toEqual(expected);
});

test('the overview counts the links between groups, through hidden temps', () => {
  const graph = sketch(['ods.a -> dw.x', 'ods.b -> tmp', 'tmp -> dw.x', 'dw.x -> dw.y']);
  expect(overview(graph, 'schema', { hideTemps: true })).toEqual({
    groups: [
      { id: 'dw', datasets: ['dw.x', 'dw.y'] },
      { id: 'ods', datasets: ['ods.a', 'ods.b'] },
    ],
    links: [{ from: 'ods', to: 'dw', count: 2 }],
  });
});

test('a warehouse in one schema is grouped by its layer prefixes', () => {
  expect(bestGrouping(sketch(['w.ods_a -> w.dwd_a', 'w.dwd_a -> w.ads_a']))).toBe('layer');
  expect(bestGrouping(sketch(['ods.a -> dwd.a', 'dwd.a -> ads.a']))).toBe('schema');
});

test('schemas win over folders that are only slightly more even', () => {
  const graph = sketch(['ods.a -> dwd.a', 'dwd.a -> dws.a', 'dws.a -> ads.a', 'dws.a -> ads.b']);
  for (const job of graph.lineage.jobs) job.file = `${job.writes[0]}/load.sql`;
  expect(bestGrouping(graph)).toBe('schema');
});

test('a project opens on a table with both sources and consumers, and not on a hub', () => {
  const hub = Array.from({ length: 100 }, (_, n) => `dates -> r${n}`);
  expect(bestConnected(sketch([...hub, 'a -> mid', 'b -> mid', 'mid -> c', 'mid -> d']))).toBe('mid');
});
