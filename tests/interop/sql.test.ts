import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { impactQuery } from '../../src/export/formats/toSql';
import { readLineage } from '../../src/graph/documents/readLineage';
import { impact } from '../../src/graph/impact';
import { LineageGraph } from '../../src/graph/LineageGraph';
import { AWKWARD_NAMES, awkwardGraph } from '../../src/testing/awkwardNames';
import { upriver } from '../../src/testing/commandLine';
import { exported } from '../../src/testing/exported';
import { at, chain, diamonds, sketch } from '../../src/testing/sketch';
import { startMariadb, startPostgres } from './servers';

describe.each([
  ['PostgreSQL', startPostgres, (column) => `replace(encode(convert_to(${column}, 'UTF8'), 'hex'), E'\\n', '')`],
  ['MariaDB', startMariadb, (column) => `HEX(${column})`],
])('the sql export in %s', (_, start, hex) => {
  let database: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    database = await start();
  });
  afterAll(() => database?.stop());

  const lines = (output) =>
    output
      .split('\n')
      .filter(Boolean)
      .map((line) => line.replace(/\tNULL$/, '\t'))
      .sort();
  const expected = (graph, place) =>
    impact(graph, place, 'downstream')
      .rows.map(({ dataset, column }) => `${dataset}\t${column ?? ''}`)
      .sort();

  async function expectSameImpact(graph, places) {
    database.run(await exported(graph, 'sql'));
    for (const place of places)
      expect(lines(database.run(impactQuery(place))), JSON.stringify(place)).toEqual(expected(graph, place));
  }

  test('answers as impact does for every table of the sample, and the first columns of each', async () => {
    const graph = new LineageGraph(readLineage((await upriver('export', 'public/sample')).stdout));
    expect(graph.lineage.columnEdges.length).toBeGreaterThan(100);
    const places = graph.lineage.datasets.flatMap(({ id, columns }) =>
      [null, ...columns.slice(0, 3).map(({ name }) => name)].map((column) => ({ dataset: id, column })),
    );
    await expectSameImpact(graph, places);
  });

  test('answers as impact does through stars, filters, cycles and diamonds', async () => {
    const edges = [
      'a:* -> b:*',
      'b:x -> c:y',
      'b:X -> c:z',
      'b:f -> c FILTER',
      'c:y -> b:x',
      'c -> d0',
      ...diamonds(60),
    ];
    await expectSameImpact(sketch(edges), ['a', 'b', 'a:x', 'a:f', 'a:*', 'c:y'].map(at));
  });

  test('ends with the query for the chosen table, which walks 2,000 hops', async () => {
    const graph = sketch(chain(2000));
    expect(lines(database.run(await exported(graph, 'sql', { table: 't0' })))).toEqual(expected(graph, at('t0')));
  });

  test('keeps awkward names, and a long statement, as they are', async () => {
    const graph = awkwardGraph();
    graph.lineage.jobs[0].sql = 'x'.repeat(100_000);
    database.run(await exported(graph, 'sql'));
    const names = lines(database.run(`SELECT ${hex('id')} FROM upriver_dataset;`));
    expect(names.map((name) => Buffer.from(name, 'hex').toString()).sort()).toEqual(AWKWARD_NAMES.toSorted());
    expect(database.run('SELECT max(length(sql_text)) FROM upriver_job;').trim()).toBe('100000');
  });
});
