/** Input at the largest sizes that people bring, all the way from files to the graph's answers. */
import { describe, expect, test } from 'vitest';
import { cycles } from './graph/cycles';
import { impact } from './graph/impact';
import { LineageGraph } from './graph/LineageGraph';
import { columnEdges, influences, lineageOf, problems, tableEdges } from './testing/lineageOf';

const times = (count, make, between = ', ') => Array.from({ length: count }, (_, n) => make(n)).join(between);
const files = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => make(n)));
const reached = (lineage, dataset, direction) =>
  impact(new LineageGraph(lineage), { dataset, column: 'a' }, direction).rows.filter(({ column }) => column === 'a');

/** One for each grammar. */
const DIALECTS = ['hive', 'spark', 'flink', 'impala', 'trino', 'mysql', 'postgresql', 'oracle', 'tsql'];

const diamond = (n) => `c${n + 1} AS (SELECT l.a + r.a AS a FROM c${n} l JOIN c${n} r ON l.a = r.a)`;
const QUERIES = [
  ['2,000 UNION branches', times(2000, (n) => `SELECT a FROM t${n}`, '\nUNION ALL '), 2000, 0],
  ['5,000 columns', `SELECT ${times(5000, (n) => `c${n} + 1 AS d${n}`)} FROM t`, 5000, 0],
  ['200 nested subqueries', `${'SELECT a FROM ('.repeat(200)}SELECT a FROM t${') s'.repeat(200)}`, 1, 0],
  ['10,000 CASE arms', `SELECT CASE ${times(10_000, (n) => `WHEN k = ${n} THEN v`, '\n')} END AS a FROM t`, 2, 0],
  ['10,000 OR terms', `SELECT a FROM t WHERE ${times(10_000, (n) => `k = ${n}`, ' OR ')}`, 1, 1],
  ['an IN list of 100,000', `SELECT a FROM t WHERE k IN (${times(100_000, (n) => n)})`, 1, 1],
  ['60 stacked diamonds of CTEs', `WITH c0 AS (SELECT a FROM t), ${times(60, diamond)} SELECT a FROM c60`, 1, 1],
];

describe.each(DIALECTS)('a query in %s', (dialect) => {
  test.each(QUERIES)('may have %s', async (_, query, columns, rows) => {
    const lineage = await lineageOf(`CREATE VIEW v AS ${query};`, { dialect });
    expect(problems(lineage)).toEqual([]);
    expect([columnEdges(lineage).length, influences(lineage).length]).toEqual([columns, rows]);
  });
});

describe('a project', () => {
  test('may be a chain of 10,000 tables, each in a file that sorts before its source’s', async () => {
    const lineage = await lineageOf({
      ...files(10_000, (n) => [`${100_000 + n}.sql`, `CREATE TABLE t${n} AS SELECT * FROM t${n + 1}`]),
      'z.sql': 'CREATE TABLE t10000 (a INT)',
    });
    expect(problems(lineage)).toEqual([]);
    expect(reached(lineage, 't0', 'upstream').at(-1)).toMatchObject({ dataset: 't10000', hops: 10_000 });
    expect(cycles(new LineageGraph(lineage))).toEqual([]);
  });

  test('may be a ring of 10,000 tables', async () => {
    const lineage = await lineageOf(
      times(10_000, (n) => `INSERT INTO t${n} SELECT a FROM t${(n + 1) % 10_000}`, ';\n'),
    );
    expect(cycles(new LineageGraph(lineage))).toHaveLength(1);
  });

  test('may have a table with 5,000 consumers', async () => {
    const lineage = await lineageOf(files(5000, (n) => [`${n}.sql`, `CREATE VIEW v${n} AS SELECT a FROM hub`]));
    expect(reached(lineage, 'hub', 'downstream')).toHaveLength(5000);
  });

  test('may have 60 stacked diamonds of tables', async () => {
    const level = (n) => `CREATE VIEW l${n} AS SELECT a FROM t${n}; CREATE VIEW r${n} AS SELECT a FROM t${n};
      CREATE VIEW t${n + 1} AS SELECT l.a + r.a AS a FROM l${n} l, r${n} r;`;
    expect(reached(await lineageOf(times(60, level, '\n')), 't0', 'downstream')).toHaveLength(180);
  });

  test('may be a chain of 2,000 dbt models', async () => {
    const lineage = await lineageOf(files(2000, (n) => [`models/m${n}.sql`, `select a from {{ ref('m${n + 1}') }}`]));
    expect(reached(lineage, 'm0', 'upstream')).toHaveLength(2000);
  });

  test.each([
    [
      'MySQL',
      times(200, () => `INSERT INTO \`t\` VALUES ${times(1000, (n) => `(${n},'it\\'s; a row',NULL)`, ',')};`, '\n'),
    ],
    ['PostgreSQL', `COPY t (a, b, c) FROM stdin;\n${times(200_000, (n) => `${n}\tit's; a row\t\\N`, '\n')}\n\\.`],
    ['one row a statement', times(20_000, (n) => `INSERT INTO t VALUES (${n}, 'it''s; a row', NULL);`, '\n')],
  ])('may hold a dump: %s', async (_, rows) => {
    const lineage = await lineageOf(
      `CREATE TABLE t (a INT, b TEXT, c INT);\n${rows}\nCREATE VIEW v AS SELECT a FROM t;`,
    );
    expect([columnEdges(lineage), problems(lineage)]).toEqual([['t.a -> v.a'], []]);
  });
});

describe('a script of data', () => {
  test.each([
    ['INSERTs into tables by turns', (n) => `INSERT INTO t${n % 2} (a) VALUES (${n});`, 1002],
    ['UPDATEs', (n) => `UPDATE t SET b = 'row ${n}' WHERE a = ${-n};`, 1001],
    ['T-SQL with no semicolons', (n) => `INSERT [dbo].[t] ([a]) VALUES (CAST(N'${n}' AS Date))\nGO`, 1001],
  ])('keeps one of each form after its first thousand: %s', async (_, change, jobs) => {
    expect((await lineageOf(times(5000, change, '\n'))).jobs).toHaveLength(jobs);
  });

  test('loses no edge by that', async () => {
    const update = (n) => `UPDATE t SET a = b + ${n};`;
    const lineage = await lineageOf(`${times(1100, update, '\n')}
      UPDATE t SET a = c + 1; USE other; ${update(1)}
      INSERT OVERWRITE DIRECTORY '/x' SELECT a FROM s; INSERT OVERWRITE DIRECTORY '/y' SELECT a FROM s;`);
    expect(columnEdges(lineage)).toEqual(
      expect.arrayContaining(['t.b -> t.a', 't.c -> t.a', 'other.t.b -> other.t.a']),
    );
    expect(tableEdges(lineage).filter((edge) => edge.startsWith('other.s'))).toHaveLength(2);
  });

  test('may hide a column far down a list of constants, and go on after the list', async () => {
    const rows = (from) => times(500, (n) => `(${from + n}, 'x')`);
    const lineage = await lineageOf(`CREATE VIEW v AS SELECT k.n, (1) AS one, s.b
      FROM s, LATERAL (VALUES ${rows(0)}, (s.a, 'y'), ${rows(500)}) k (n, label)`);
    expect([columnEdges(lineage), problems(lineage)]).toEqual([['s.a -> v.n', 's.b -> v.b'], []]);
  });
});

describe('input past a limit', () => {
  test.each([
    ['nested brackets', 'big.sql', `CREATE VIEW b AS SELECT ${'('.repeat(100_000)}a${')'.repeat(100_000)} FROM t`],
    [
      'nested subqueries',
      'big.sql',
      `CREATE VIEW b AS ${'SELECT a FROM ('.repeat(20_000)}SELECT 1${') s'.repeat(20_000)}`,
    ],
    ['nested blocks', 'big.sql', `CREATE PROCEDURE p() ${'BEGIN '.repeat(20_000)} SELECT 1; ${'END; '.repeat(20_000)}`],
    [
      'doubling variables',
      'big.hql',
      `SET hivevar:v0=x;${times(60, (n) => `SET hivevar:v${n + 1}=\${v${n}}\${v${n}};`, '\n')} SELECT \${v60}`,
    ],
    ['a statement of a million tokens', 'big.sql', `CREATE VIEW b AS SELECT ${'a, '.repeat(500_000)} a FROM t`],
    ['a file of 200,000 statements', 'big.sql', 'DROP TABLE t;'.repeat(200_001)],
    [
      'millions of column edges',
      'big.sql',
      `CREATE VIEW b AS SELECT ${times(1500, (n) => `s AS d${n}`)} FROM (SELECT ${times(1500, (n) => `c${n}`, ' + ')} AS s FROM t) x`,
    ],
    ['a template that never ends', 'big.sql', '{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}SELECT {{ m() }}'],
  ])('costs only its own file, with an error that names the limit: %s', async (_, path, text) => {
    const lineage = await lineageOf({ [path]: text, 'good.sql': 'CREATE VIEW v AS SELECT a FROM s' });
    expect(columnEdges(lineage)).toContain('s.a -> v.a');
    const errors = lineage.problems.filter(({ severity }) => severity === 'error');
    expect(new Set(errors.map(({ file }) => file))).toEqual(new Set([path]));
    expect(errors.map(({ code }) => code)).not.toContain('reader-failed');
    expect(errors[0].message).toMatch(/limit|too (?:deep|complex|large|long)|more than/i);
  });
});

test.each(['__proto__', 'constructor', 'hasownproperty', '<img src=x onerror=f(1)>'])(
  '%s is just a name',
  async (name) => {
    const sql = `CREATE TABLE "${name}" ("${name}" INT); CREATE VIEW v AS WITH c AS (SELECT * FROM "${name}") SELECT * FROM c`;
    const lineage = await lineageOf({ [`${name}/a.sql`]: sql }, { dialect: 'postgresql' });
    expect([columnEdges(lineage), problems(lineage)]).toEqual([[`${name}.${name} -> v.${name}`], []]);
  },
);
