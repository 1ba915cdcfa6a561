import { expect, test } from 'vitest';
import { CLUES } from './clues';
import { rankDialects } from './rankDialects';

test.each([
  ['ansi', 'SELECT a, `b` FROM t'],
  ['ansi', "SELECT 'STORED AS' /* NOLOCK */ FROM t -- VARCHAR2"],
  ['ansi', 'SELECT "a" FROM "t"'],
  ['ansi', 'SELECT {% for c in names if c %}{{ c }}{% endfor %} FROM t'],
  ['ansi', 'SELECT a FROM {{ tables["fees"] }}'],
  ['duckdb', 'SELECT [n + 1 FOR n IN marks] FROM t'],
  ['hive', 'CREATE TABLE t (a int) STORED AS ORC'],
  ['hive', 'SELECT `a` FROM t WHERE b IN ("x")'],
  ['hive', "SELECT 'it\\'s' FROM t"],
  ['spark', 'CREATE TABLE t USING parquet AS SELECT 1'],
  ['databricks', 'OPTIMIZE t ZORDER BY (a)'],
  ['impala', 'INSERT OVERWRITE TABLE t SELECT 1; COMPUTE STATS t'],
  ['flink', "CREATE TABLE t (a INT) WITH ('connector' = 'kafka')"],
  ['trino', "CREATE TABLE t WITH (format = 'ORC') AS SELECT 1"],
  ['athena', 'SELECT approx_distinct(a) FROM AwsDataCatalog.d.t'],
  ['mysql', 'CREATE TABLE t (a int AUTO_INCREMENT)'],
  ['mysql', "# Tom's job\nSELECT 1"],
  ['mariadb', 'CREATE TABLE t (a int) ENGINE=Aria'],
  ['doris', 'CREATE TABLE t (a int) DISTRIBUTED BY HASH(a) BUCKETS 4'],
  ['starrocks', 'CREATE MATERIALIZED VIEW v DISTRIBUTED BY HASH(a) BUCKETS 4 REFRESH ASYNC AS SELECT 1'],
  ['postgresql', 'SELECT a::int FROM t'],
  ['postgresql', 'DO $$ BEGIN NULL; EXCEPTION WHEN OTHERS THEN NULL; END $$'],
  ['redshift', 'CREATE TABLE t (a int) DISTKEY (a)'],
  ['greenplum', 'CREATE TABLE t (a int) DISTRIBUTED BY (a)'],
  ['gauss', 'CREATE TABLE t (a int) DISTRIBUTE BY HASH(a)'],
  ['duckdb', "SELECT * FROM read_parquet('f')"],
  ['oracle', 'SELECT 1 FROM a, b WHERE a.x = b.x (+)'],
  ['tsql', 'SELECT a FROM [s].[t]'],
  ['tsql', 'SELECT 1\r\nGO\r\n'],
  ['snowflake', 'SELECT v:a::int FROM t, LATERAL FLATTEN(input => v)'],
  ['bigquery', 'SELECT a FROM `my-project.d.t`'],
  ['clickhouse', 'CREATE TABLE t (a Int64) ENGINE = MergeTree ORDER BY a'],
])('%s is found in %s', (dialect, sql) => {
  expect(rankDialects(sql)[0]).toBe(dialect);
});

test("a file's extension is a hint that the text can outweigh", () => {
  expect(rankDialects('SELECT 1', 'hql')[0]).toBe('hive');
  expect(rankDialects('SET NOCOUNT ON', 'hql')[0]).toBe('tsql');
});

test('every clue is a valid pattern', () => {
  for (const phrase of CLUES.flatMap(({ phrases }) => phrases.split(/;\s+/)))
    expect(() => new RegExp(phrase)).not.toThrow();
});
