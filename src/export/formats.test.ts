import { parse as parseCsv } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readLineage } from '../graph/documents/readLineage';
import { LineageGraph } from '../graph/LineageGraph';
import { AWKWARD_NAMES, awkwardGraph } from '../testing/awkwardNames';
import { exported, exportedBytes } from '../testing/exported';
import { lineageOf } from '../testing/lineageOf';
import { chain, sketch } from '../testing/sketch';
import { EXPORT_FORMATS, exportLineage } from './formats';

const shop = sketch([
  'orders:amount -> sales:total AGGREGATION',
  'orders:state -> sales FILTER',
  'sales -> report',
  'logs -> visits',
]);

describe.each(EXPORT_FORMATS.map(({ name }) => name))('%s', (format) => {
  const text = async (graph, options) => {
    const bytes = await exportedBytes(graph, format, options);
    return format === 'neo4j'
      ? Object.values(unzipSync(bytes))
          .map((file) => strFromU8(file))
          .join('')
      : bytes.toString();
  };

  test("holds the whole project, or one table's lineage alone", async () => {
    expect(await text(shop)).toContain('visits');
    const around = await text(shop, { table: 'sales' });
    expect(around).toContain('orders');
    expect(around).not.toContain('visits');
  });

  test('copes with an empty project, and with a chain of 10,000 tables', async () => {
    await text(sketch([]));
    const long = await text(sketch(chain(10_000)));
    expect(long).toContain('t10000');
    expect(long.length).toBeLessThan(15_000_000);
  });
});

test('a large export comes in chunks', async () => {
  const lengths = [];
  for await (const chunk of exportLineage(sketch(chain(10_000)), 'json', {})) lengths.push(chunk.length);
  expect(lengths.length).toBeGreaterThan(10);
  expect(Math.max(...lengths)).toBeLessThan(100_000);
});

describe('json', () => {
  test('loses nothing on the way there and back', async () => {
    const graph = awkwardGraph();
    expect(readLineage(await exported(graph, 'json'))).toEqual(graph.lineage);
  });

  test("of one table's lineage is a whole document, cut to the direction and depth", async () => {
    const options = { table: 't3', direction: 'downstream', depth: 1 };
    const { datasets, jobs } = readLineage(await exported(sketch([...chain(6), 'other -> t4']), 'json', options));
    expect(datasets.map(({ id }) => id)).toEqual(['t3', 't4']);
    expect(jobs).toMatchObject([{ reads: ['t3'], writes: ['t4'] }]);
  });
});

describe('csv', () => {
  test('maps columns, and tables whose columns are unknown', async () => {
    const rows = parseCsv(await exported(shop, 'csv'), { bom: true });
    expect(rows.map((row) => row.slice(0, 6).join(' '))).toEqual([
      'source_table source_column target_table target_column type subtype',
      'orders amount sales total DIRECT AGGREGATION',
      'orders state sales  INDIRECT FILTER',
      'sales  report  TABLE ',
      'logs  visits  TABLE ',
    ]);
  });

  test('tells Excel that it is UTF-8, and keeps every name as text', async () => {
    const bytes = await exportedBytes(awkwardGraph(), 'csv');
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const rows = parseCsv(bytes, { bom: true, columns: true });
    expect(rows.map((row) => row.target_column)).toEqual(
      AWKWARD_NAMES.slice(1).map((name) => name.replace(/^=/, "'=")),
    );
  });

  test.each(['=a', '+a', '-a', '@a', '\ta', '\r=a', '\n=a', '＝a'])('does not let %j start a cell', async (name) => {
    const [, row] = parseCsv(await exported(sketch([`${name} -> b`]), 'csv'), { bom: true });
    expect(row[0]).toBe(`'${name}`);
  });
});

test('nodes-edges joins columns by table name, and places sources to the left without overlap', async () => {
  const { nodes, edges } = JSON.parse(await exported(sketch(['a:x -> c:y', 'b:* -> c:*', 'c -> d']), 'nodes-edges'));
  expect(edges).toEqual([
    { from: { column: '', tbName: 'c' }, to: { column: '', tbName: 'd' } },
    { from: { column: 'x', tbName: 'a' }, to: { column: 'y', tbName: 'c' } },
    { from: { column: '*', tbName: 'b' }, to: { column: '*', tbName: 'c' } },
  ]);
  const [a, c, b, d] = nodes;
  expect(c).toMatchObject({ id: 'c', name: 'c', type: 'Middle', columns: [{ name: 'y' }, { name: '*' }] });
  expect([a.type, d.type]).toEqual(['Origin', 'Target']);
  expect([a.left === b.left, b.top > a.top + 90, a.left < c.left, c.left < d.left]).toEqual([true, true, true, true]);
});

test('openlineage has an event for each job, with column lineage, and one for an idle table', async () => {
  const graph = sketch(['a:x -> b:__proto__', 'a:f -> b JOIN', 'idle:z']);
  const lines = (await exported(graph, 'openlineage', { namespace: 'hive://dw' })).trim().split('\n');
  const [run, idle] = lines.map((line) => JSON.parse(line));
  const input = (field, type, subtype) => ({
    namespace: 'hive://dw',
    name: 'a',
    field,
    transformations: [{ type, subtype }],
  });
  const { columnLineage } = run.outputs[0].facets;
  expect(Object.entries(columnLineage.fields)).toEqual([
    ['__proto__', { inputFields: [input('x', 'DIRECT', 'IDENTITY')] }],
  ]);
  expect(columnLineage.dataset).toEqual([input('f', 'INDIRECT', 'JOIN')]);
  expect(run.inputs[0].facets.schema.fields).toEqual([{ name: 'x' }, { name: 'f' }]);
  expect(idle.dataset.name).toBe('idle');
});

test('openlineage joins no tables for a job that makes no edge', async () => {
  const graph = new LineageGraph(await lineageOf('DELETE FROM a WHERE id IN (SELECT id FROM b);'));
  const [event] = (await exported(graph, 'openlineage')).split('\n');
  expect(JSON.parse(event)).toMatchObject({ inputs: [], outputs: [{ name: 'a' }] });
});

test('openlineage, read back alone, gives its edges and no runs', async () => {
  const graph = new LineageGraph(await lineageOf('INSERT INTO b SELECT x FROM a;'));
  const lineage = await lineageOf({ 'lineage.jsonl': await exported(graph, 'openlineage') });
  expect(lineage.tableEdges).toMatchObject([{ from: 'a', to: 'b', seen: 'code' }]);
  expect(lineage.runs).toEqual([]);
});

test.each([
  ['openlineage', 'jsonl'],
  ['sql', 'sql'],
  ['json', 'json'],
  ['csv', 'csv'],
  ['tree', 'json'],
  ['text', 'txt'],
  ['nodes-edges', 'json'],
])('%s, left among the code, adds nothing to it', async (format, extension) => {
  const old = new LineageGraph(await lineageOf('INSERT INTO b SELECT x FROM gone;'));
  const code = { 'load.sql': 'INSERT INTO b SELECT x FROM a;' };
  const lineage = await lineageOf({ ...code, [`lineage.${extension}`]: await exported(old, format) });
  expect({ ...lineage, files: [] }).toEqual({ ...(await lineageOf(code)), files: [] });
});

test("neo4j's relationships join nodes that exist, under their exact names", async () => {
  const files = unzipSync(await exportedBytes(awkwardGraph(), 'neo4j'));
  const args = strFromU8(files['import.args']);
  const rowsOf = (flag) =>
    [...args.matchAll(new RegExp(`--${flag}=\\w+=(.*)`, 'g'))].flatMap(([, name]) =>
      parseCsv(strFromU8(files[name]), { columns: true }),
    );
  const nodes = new Map(rowsOf('nodes').map((row) => [row['uid:ID'], row['name:string']]));
  expect([...nodes.values()].slice(0, AWKWARD_NAMES.length)).toEqual(AWKWARD_NAMES);
  const ends = rowsOf('relationships').flatMap((row) => [row[':START_ID'], row[':END_ID']]);
  expect(new Set(ends)).toEqual(new Set(nodes.keys()));
});

test.each(['svg', 'html', 'graphml', 'mermaid'])('a name cannot add markup to %s', async (format) => {
  expect(await exported(awkwardGraph(), format, { columns: true })).not.toContain('<img');
});
