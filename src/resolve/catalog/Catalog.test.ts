import { describe, expect, test } from 'vitest';
import { flowsOf } from '../../testing/flowsOf';
import { lineageOf, problems, tableEdges } from '../../testing/lineageOf';

/** Each text is a file, in that path order. */
const project = (texts, options) =>
  lineageOf(Object.fromEntries(texts.map((text, index) => [`${index}.sql`, text])), options);
const READ = 'CREATE VIEW v AS SELECT * FROM t';

describe('a name means', () => {
  test.each([
    ['the one longer name that another file defines', ['CREATE TABLE dw.t (a INT)', READ], ['dw.t -> v']],
    [
      'itself, where two longer names end in it',
      ['CREATE TABLE p.t (a INT); CREATE TABLE q.t (a INT)', READ],
      ['t -> v'],
    ],
    [
      'itself, where it has a definition too',
      ['CREATE TABLE dw.t (a INT)', 'CREATE TABLE t (a INT)', READ],
      ['t -> v'],
    ],
    [
      'the table that is filled, where its DDL is bare',
      ['CREATE TABLE t (a INT)', 'INSERT INTO dw.t SELECT a FROM x', READ],
      ['dw.t -> v', 'x -> dw.t'],
    ],
    [
      'itself, where it is filled from the longer name',
      ['CREATE TABLE raw.t (a INT)', 'INSERT INTO t SELECT * FROM raw.t', READ],
      ['raw.t -> t', 't -> v'],
    ],
    [
      'the longer name with the same LOCATION',
      ["CREATE TABLE dw.t (a INT) LOCATION '/t'", "CREATE TABLE t (a INT) LOCATION '/t/'", READ],
      ['dw.t -> v'],
    ],
    [
      'the same with and without Flink’s default database',
      ['INSERT INTO default_catalog.default_database.t SELECT a FROM x', READ],
      ['t -> v', 'x -> t'],
    ],
    [
      'itself, where it has DDL and fills the longer name',
      ['CREATE TABLE t (a INT)', 'INSERT INTO dw.t SELECT * FROM t'],
      ['t -> dw.t'],
    ],
    ['a table of the database in USE', ['CREATE TABLE dw.t (a INT)', `USE ods; ${READ}`], ['ods.t -> ods.v']],
    [
      'the first table on the search path',
      ['CREATE TABLE q.t (a INT)', `SET search_path TO p, q; ${READ}`],
      ['q.t -> p.v'],
    ],
    ['the same with and without `default`', ['INSERT INTO default.t SELECT a FROM x', READ], ['t -> v', 'x -> t']],
  ])('%s', async (_, texts, edges) => {
    expect(tableEdges(await project(texts))).toEqual(edges);
  });

  test('a table of the default schema, after T-SQL’s USE', async () => {
    const sql = 'USE shop\nCREATE TABLE dbo.t (a INT)\nSELECT * INTO dbo.u FROM t';
    expect(tableEdges(await lineageOf(sql, { dialect: 'tsql' }))).toEqual(['shop.dbo.t -> shop.dbo.u']);
  });
});

test('a joined name is a guess, and says why', async () => {
  const { tableEdges, columnEdges } = await project(['CREATE TABLE dw.t (a INT)', READ]);
  const doubt = { confidence: 0.8, reason: { code: 'joined-by-short-name', params: { name: 't', dataset: 'dw.t' } } };
  expect([...tableEdges, ...columnEdges]).toMatchObject([doubt, doubt]);
});

test('a temp belongs to its script, and hides a table only once it is made', async () => {
  const script = 'CREATE TEMPORARY VIEW t AS SELECT * FROM t; INSERT INTO u SELECT * FROM t';
  const { tableEdges, datasets } = await project([script, script, READ]);
  expect(tableEdges.map(({ from, to }) => `${from} ${to}`)).toEqual([
    't t@0.sql',
    't@0.sql u',
    't t@1.sql',
    't@1.sql u',
    't v',
  ]);
  expect(datasets.find(({ id }) => id === 't@1.sql')).toMatchObject({ name: 't', kind: 'temp' });
});

describe('a table’s columns come from', () => {
  test.each([
    [
      'a chain of stars, in any order',
      [READ, 'CREATE TABLE t AS SELECT * FROM x', 'CREATE TABLE x (a INT)'],
      'v.a < t.a; t.a < x.a',
    ],
    [
      'an ALTER in a file before its CREATE',
      ['ALTER TABLE t ADD COLUMN b INT', READ, 'CREATE TABLE t (a INT)'],
      'v.a < t.a; v.b < t.b',
    ],
    [
      'the ALTERs so far, in its own script',
      [`CREATE TABLE t (a INT); ${READ}; ALTER TABLE t ADD COLUMN b INT`],
      'v.a < t.a',
    ],
    [
      'the latest CREATE in its own script',
      ['CREATE TABLE t (z INT)', `CREATE TABLE t (a INT); CREATE TABLE t (b INT); ${READ}`],
      'v.b < t.b',
    ],
    ['nowhere, in a cycle of stars', ['CREATE VIEW t AS SELECT * FROM v', READ], 't.* < v.*; v.* < t.*'],
  ])('%s', async (_, texts, flows) => {
    expect(flowsOf(await project(texts))).toBe(flows);
  });

  test('the nearest of several definitions', async () => {
    const files = {
      'new/ddl.sql': 'CREATE TABLE t (a INT)',
      'old/ddl.sql': 'CREATE TABLE t (b INT)',
      'old/v.sql': READ,
    };
    expect(flowsOf(await lineageOf(files))).toBe('v.b < t.b');
  });

  test('the schema option, unless a file defines it', async () => {
    const schema = { 'Main.T': ['A'] };
    expect(flowsOf(await project([READ], { schema }))).toBe('v.a < t.a');
    expect(flowsOf(await project([READ, 'CREATE TABLE t (b INT)'], { schema }))).toBe('v.b < t.b');
  });
});

test('a dataset lists its columns as the project leaves them, with types and comments', async () => {
  const { datasets } = await project(
    [
      "CREATE TABLE Dw.T (a INT COMMENT 'key', b INT) COMMENT 'pots' PARTITIONED BY (dt STRING)",
      'ALTER TABLE dw.t CHANGE b c BIGINT FIRST; ALTER TABLE dw.t ADD COLUMNS (d INT); CREATE VIEW v AS SELECT a FROM dw.t',
    ],
    { dialect: 'hive' },
  );
  expect(datasets.map(({ name, kind, comment }) => [name, kind, comment])).toEqual([
    ['Dw.T', 'table', 'pots'],
    ['v', 'view', undefined],
  ]);
  const listed = datasets.map(({ columns }) => columns.map((column) => Object.values(column).join(' ').toLowerCase()));
  expect(listed).toEqual([['c bigint', 'a int key', 'd int', 'dt string'], ['a int']]);
});

describe('a path', () => {
  const WRITE = (path) => `INSERT OVERWRITE DIRECTORY '${path}' SELECT a, b FROM x`;

  test('under a LOCATION is that table, with or without its name node', async () => {
    const ddl = "CREATE EXTERNAL TABLE t (p INT, q INT) LOCATION 'hdfs://nn:8020/dw/t/'";
    expect(flowsOf(await project([WRITE('/dw/t/dt=1'), ddl], { dialect: 'hive' }))).toBe('t.p < x.a; t.q < x.b');
    expect(tableEdges(await project([WRITE('/dw/t2'), ddl], { dialect: 'hive' }))).toEqual(['x -> /dw/t2']);
  });

  test('passes its columns on to a load, whatever each script calls the date', async () => {
    const load = "CREATE TABLE t (p INT, q INT); LOAD DATA INPATH '/in/${do_date}' INTO TABLE t";
    const lineage = await project([load, WRITE('/in/${day}')], { dialect: 'hive' });
    expect(flowsOf(lineage)).toContain('t.p < /in/${day}.a?; t.q < /in/${day}.b?');
    expect(problems(lineage)).toEqual([]);
  });
});
