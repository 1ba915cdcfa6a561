import { describe, expect, test } from 'vitest';
import { flowsOf } from '../testing/flowsOf';
import { columnEdges, lineageOf, problems, tableEdges } from '../testing/lineageOf';
import { resolve } from './resolve';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('an edge shows the last expression on its way that is more than a name', async () => {
  const sql = 'CREATE TABLE t AS WITH c AS (SELECT a * 2 AS v, b FROM x WHERE k > 1) SELECT v, b FROM c';
  const { columnEdges } = await lineageOf(sql);
  expect(columnEdges.map(({ expression }) => expression)).toEqual(['a * 2', 'b', 'k > 1']);
  expect(columnEdges.map(({ span }) => sql.slice(...span))).toEqual(['a * 2', 'b', 'k > 1']);
  expect(columnEdges.map(({ type }) => type)).toEqual(['DIRECT', 'DIRECT', 'INDIRECT']);
});

describe('a job reads and writes', () => {
  test.each([
    ['UPDATE t SET p = 1 WHERE q = 2', [], ['t'], []],
    ['UPDATE t SET p = p + 1', ['t'], ['t'], ['t -> t']],
    ['DELETE FROM t WHERE k IN (SELECT k FROM x)', ['x'], ['t'], []],
    ['INSERT INTO t VALUES (1)', [], ['t'], []],
    ['CREATE TABLE t LIKE x', ['x'], ['t'], []],
    ['INSERT INTO t SELECT count(*) FROM x, dual', ['x'], ['t'], ['x -> t']],
  ])('%s', async (sql, reads, writes, edges) => {
    const lineage = await lineageOf(sql, { dialect: 'mysql' });
    expect(lineage.jobs).toMatchObject([{ reads, writes }]);
    expect(tableEdges(lineage)).toEqual(edges);
  });
});

test('plain DDL, TRUNCATE and a SELECT of constants are not jobs', async () => {
  expect((await lineageOf('CREATE TABLE t (a INT); TRUNCATE TABLE t; SELECT 1; DROP TABLE t')).jobs).toEqual([]);
});

test('ids do not change when lines move', async () => {
  const sql = 'INSERT INTO t SELECT a FROM x; INSERT INTO t SELECT a FROM y; SELECT a FROM t';
  const [before, after] = [await lineageOf(sql), await lineageOf(`\n\n${sql}`)];
  const ids = ['test.sql#insert:t', 'test.sql#insert:t~2', 'test.sql#select:result'];
  expect([before, after].map(({ jobs }) => jobs.map(({ id }) => id))).toEqual([ids, ids]);
  expect(after.jobs.map(({ line }) => line)).toEqual([3, 3, 3]);
});

describe('what contradicts a definition is a problem', () => {
  test.each([
    ['SELECT z FROM t', 'missing-column', 'out.z < t.z?'],
    ['SELECT z FROM (SELECT p FROM t) s', 'unknown-column', ''],
    ['INSERT INTO t (z) SELECT a FROM x', 'missing-column', 't.z < x.a'],
    ['INSERT INTO t SELECT a, b FROM x', 'column-count', 't.p < x.a?'],
  ])('%s', async (sql, code, flows) => {
    const lineage = await lineageOf(`CREATE TABLE t (p INT);\n${sql}`, { dialect: 'hive' });
    expect(problems(lineage)).toEqual([`test.sql:2 ${code}`]);
    expect(flowsOf(lineage)).toBe(flows);
  });
});

test('when columns cannot be traced, the table edges stand', () => {
  const table = (name) => ({ kind: 'table', parts: [name], written: name });
  const select = (from) => ({ kind: 'select', items: [], from: [from] });
  let query = select({ kind: 'dataset', dataset: table('x'), span: [0, 1] });
  for (let depth = 0; depth < 50_000; depth++) query = select({ kind: 'query', query });
  const statement = { kind: 'insert', target: table('t'), query, span: [0, 1] };
  const linked = { statement, file: 'a.sql', session: 'a.sql', searchPath: [] };
  const { tableEdges, findings } = resolve({ statements: [linked], containers: [], findings: [] }, new Map());
  expect(tableEdges).toMatchObject([{ from: 'x', to: 't' }]);
  expect(findings).toMatchObject([{ code: 'columns-not-traced' }]);
});

test('`__proto__` is just a name', async () => {
  const lineage = await lineageOf('CREATE VIEW constructor AS SELECT * FROM `__proto__`', {
    schema: JSON.parse('{"__proto__": ["__proto__"]}'),
  });
  expect(columnEdges(lineage)).toEqual(['__proto__.__proto__ -> constructor.__proto__']);
});

describe('it is steady under', () => {
  const diamond = (n) => `c${n + 1} AS (SELECT l.a + r.a AS a FROM c${n} l JOIN c${n} r ON l.a = r.a)`;
  test.each([
    ['5,000 columns', `CREATE TABLE x (${times(5000, (n) => `c${n} INT`)}); SELECT * FROM x`, 5000],
    ['2,000 UNION branches', times(2000, (n) => `SELECT a FROM x${n}`).join(' UNION ALL '), 2000],
    ['200 nested subqueries', `${'SELECT a FROM ('.repeat(200)}SELECT a FROM x${') s'.repeat(200)}`, 1],
    ['60 stacked diamonds', `WITH c0 AS (SELECT a FROM x), ${times(60, diamond)} SELECT a FROM c60`, 1],
    [
      'a chain of 3,000 CTEs',
      `WITH ${times(3000, (n) => `c${n + 1} AS (SELECT a FROM c${n})`)} SELECT a FROM c3000`,
      1,
    ],
    [
      'a chain of 10,000 tables, last first',
      `${times(10_000, (n) => `CREATE VIEW t${n} AS SELECT * FROM t${n + 1};`).join('\n')} CREATE TABLE t10000 (a INT, b INT)`,
      20_000,
    ],
  ])('%s', async (_, sql, edges) => {
    const lineage = await lineageOf(sql, { dialect: 'hive' });
    expect(problems(lineage)).toEqual([]);
    expect(columnEdges(lineage)).toHaveLength(edges);
  });
});
