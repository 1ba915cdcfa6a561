import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../testing/lineageOf';

const sourcesOf = async (sql, options?) =>
  columnEdges(await lineageOf(sql, options)).map((edge) => edge.split(' ->')[0]);

describe('with no clue to the dialect, a text in double quotes', () => {
  test.each([
    'SELECT id, "kiosk" AS channel FROM s',
    'SELECT id, "EUR" currency, "门店" AS channel FROM s',
    'SELECT coalesce(id, "unknown") AS id FROM s',
    'SELECT id["colour"] AS colour FROM s',
    'SELECT CASE WHEN id IN ("Small", "Large") THEN 1 END AS sized FROM s',
  ])('is a string in %s', async (sql) => {
    expect(await sourcesOf(sql)).toEqual(['s.id']);
  });

  test.each([
    ['SELECT "order" AS position FROM s', 's.order'],
    ['SELECT "UnitPrice" AS price FROM s', 's.unitprice'],
    ['SELECT "kiosk" AS channel FROM s ORDER BY "kiosk"', 's.kiosk'],
    ['SELECT "kiosk" AS channel, 1::int AS one FROM s', 's.kiosk'],
    ['SELECT "kiosk" FROM s', 's.kiosk'],
  ])('is a column in %s', async (sql, column) => {
    expect(await sourcesOf(sql)).toEqual([column]);
  });

  test('is a column only if a known table has it', async () => {
    const lineage = await lineageOf('SELECT "Id", "Kiosk" AS channel FROM s', { schema: { s: ['id'] } });
    expect([columnEdges(lineage), problems(lineage)]).toEqual([['s.id -> @result.id'], []]);
  });
});

test.each([
  ['CREATE TABLE t (n int IDENTITY(1, 1), x int); INSERT INTO t SELECT a FROM s', ['s.a']],
  ['SELECT id, [Unit Price] FROM s', ['s.id', 's.unit price']],
  ['SELECT price = cents, id FROM s', ['s.cents', 's.id']],
  ['SELECT line.sku FROM s AS o, o.lines AS line', ['s.lines']],
  ['SELECT marks[1:n] AS top FROM s', ['s.marks', 's.n']],
  ['/* old /* SELECT 1; */ SELECT b FROM gone; */ SELECT a FROM s', ['s.a']],
  ['SELECT a %s AS rest FROM s WHERE b = %s', ['s.a', 's.s']],
  ['SELECT a AS “名称”, ‘已 付；’ AS state FROM s WHERE b = ‘x’', ['s.a']],
  ['SELECT a AS 7d FROM s', ['s.a']],
  ['CREATE TABLE s (7d int); SELECT * FROM s', ['s.7d']],
  ["SELECT a FROM s WHERE b = '${now.format('yyyy')}'", ['s.a']],
  ['SQL> SELECT a,\n  2  b\n  3  FROM s;', ['s.a', 's.b']],
  ['Step 1: copy\nSELECT a FROM s\nStep 2: check it\nSELECT b FROM s', ['s.a', 's.b']],
  ['SELECT [open FROM r\nGO\nSELECT [a] FROM s', ['s.a']],
  ['<<<<<<< ours\nSELECT a FROM s;\n=======\nSELECT b FROM s;\n>>>>>>> theirs', ['s.a', 's.b']],
])('%s is read with no setting', async (sql, sources) => {
  expect(await sourcesOf(sql)).toEqual(sources);
});

test.each([
  ['INSERT INTO fees SELECT fees.a FROM fees@branch', 'fees@branch -> fees'],
  ['ALTER TABLE live.fees SET SCHEMA old', 'live.fees -> old.fees'],
  ['COPY INTO t FROM @raw.inbox/fees/ FILE_FORMAT = (TYPE = csv)', '@raw.inbox/fees -> t'],
  ['CREATE ROUTINE LOAD job ON t COLUMNS(a) FROM KAFKA ("kafka_topic" = "Taps")', 'kafka:Taps -> t'],
  ['接着导入 INSERT INTO t (x) SELECT a FROM s;', 's -> t'],
  ['CREATE TABLE half (a int,\nCREATE TABLE t AS SELECT a FROM s;', 's -> t'],
  ['INSERT INTO t SELECT a FROM FILES("format" = "orc", "path" = "s3://lake/fees")', 's3://lake/fees -> t'],
  ["INSERT INTO t SELECT a FROM remote('replica', dw.fees)", 'dw.fees -> t'],
  ['DECLARE n NUMERIC;\nSET n = (SELECT a FROM s);\nINSERT INTO t VALUES (n);', 's -> t'],
  ['EXECUTE IMMEDIATE """INSERT INTO t SELECT a FROM s"""', 's -> t'],
  ['CREATE PROCEDURE p AS BEGIN DELETE t INSERT t SELECT a FROM s END', 's -> t'],
  ['DECLARE n INT; BEGIN SELECT a INTO :n FROM s; INSERT INTO t VALUES (:n + 1); END;', 's -> t'],
  ['INSERT INTO t SELECT (a FROM s', 's -> t'],
])('%s moves data between two datasets', async (sql, edge) => {
  expect(tableEdges(await lineageOf(sql))).toEqual([edge]);
});

test.each([
  ['hive', 'INSERT OVERWRITE TABLE t PARTITION (${spec}) SELECT a FROM s', 's.a -> t.a'],
  ['auto', 'INSERT INTO t PARTITION (dt) SELECT a FROM s', 's.a -> t.dt'],
  ['postgresql', 'CREATE TABLE t AS SELECT (SELECT max(a) FROM s)', 's.a -> t.max'],
  ['snowflake', 'CREATE TABLE t AS SELECT $2 AS x FROM (SELECT a, b FROM s)', 's.b -> t.x'],
  ['postgresql', 'CREATE RECURSIVE VIEW t (n) AS SELECT a FROM s UNION SELECT n - 1 FROM t', 's.a -> t.n'],
])('%s: %s', async (dialect, sql, edge) => {
  expect(columnEdges(await lineageOf(sql, { dialect }))).toEqual([edge]);
});

test('numbered migrations apply in the order of their numbers', async () => {
  const lineage = await lineageOf({
    'V1.sql': 'CREATE TABLE t (one int)',
    'V9.sql': 'ALTER TABLE t ADD nine int',
    'V10.sql': 'ALTER TABLE t ADD ten int',
  });
  expect(lineage.datasets[0].columns.map(({ name }) => name)).toEqual(['one', 'nine', 'ten']);
});
