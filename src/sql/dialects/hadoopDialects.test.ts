import { describe, test } from 'vitest';
import { expectFlows } from '../../testing/expectFlows';

const cases = {
  hive: [
    ['INSERT OVERWRITE DIRECTORY ${out} SELECT a FROM s', '${out}.a: s.a'],
    [
      "INSERT OVERWRITE TABLE t PARTITION (dt = '1') SELECT a, tag FROM s LATERAL VIEW OUTER explode(tags) x AS tag",
      't.a: s.a; t.tag: s.tags',
    ],
    [
      'FROM s INSERT INTO t SELECT a WHERE b > 1 INSERT INTO u SELECT k LATERAL VIEW explode(m) x AS k, v',
      't.a: s.a; u.k: s.m',
    ],
    [
      "SELECT TRANSFORM (a, b) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' USING 'cat' AS (x INT, y STRING) FROM s",
      '.x: s.a s.b; .y: s.a s.b',
    ],
    ['CREATE TABLE s (a INT, b INT, dt STRING); CREATE TABLE t AS SELECT `(dt)?+.+` FROM s', 't.a: s.a; t.b: s.b'],
    [
      'SELECT a, date, user, s.order, 7d_sum FROM s DISTRIBUTE BY a SORT BY date DESC',
      '.a: s.a; .date: s.date; .user: s.user; .order: s.order; .7d_sum: s.7d_sum',
    ],
    ['SELECT a, count(b) n FROM s GROUP BY a GROUPING SETS ((a), ())', '.a: s.a; .n: s.b'],
    ["SELECT a + INTERVAL '1' DAY x, b <=> c y, !d z, e DIV 2 w FROM s", '.x: s.a; .y: s.b s.c; .z: s.d; .w: s.e'],
    ['SELECT s.a FROM s TABLESAMPLE (BUCKET 1 OUT OF 4 ON a) LEFT SEMI JOIN u ON s.a = u.a', '.a: s.a'],
    [
      'CREATE TABLE s (a INT); ALTER TABLE s ADD COLUMNS (b INT); ALTER TABLE s CHANGE b c INT FIRST; INSERT INTO s SELECT x, y FROM u',
      's.c: u.x; s.a: u.y',
    ],
    ['CREATE TABLE s (a INT); ALTER TABLE s RENAME TO t', 't.a: s.a'],
    ["CREATE TABLE s (a INT); ALTER TABLE t EXCHANGE PARTITION (dt = '1') WITH TABLE s", 't.a: s.a'],
  ],
  spark: [
    ['SELECT transform(a, x -> x + b) y, aggregate(c, 0, (acc, v) -> acc + v) z FROM s', '.y: s.a s.b; .z: s.c'],
    ['SELECT explode(m) AS (k, v) FROM s', '.k: s.m; .v: s.m'],
    ['SELECT x FROM parquet.`/data/s`', '.x: /data/s.x'],
    ["CACHE LAZY TABLE c OPTIONS ('storageLevel' 'DISK_ONLY') SELECT a FROM s", 'c.a: s.a'],
    ['CREATE TABLE t USING delta CLUSTER BY (a) AS SELECT a FROM cat.db.s VERSION AS OF 3', 't.a: cat.db.s.a'],
    ['SELECT q1 FROM (SELECT q, n FROM s) PIVOT (sum(n) FOR q IN (1 AS q1, 2 AS q2))', '.q1: s.n s.q'],
    ['SELECT n FROM s UNPIVOT (n FOR q IN (q1 AS one, q2))', '.n: s.q1 s.q2'],
    ['CREATE TABLE t (a INT, b INT); INSERT INTO t BY NAME SELECT y b, x a FROM s', 't.a: s.x; t.b: s.y'],
    [
      'SELECT max(a) FILTER (WHERE b > 0) x, first(c IGNORE NULLS) OVER w y FROM s WINDOW w AS (ORDER BY d)',
      '.x: s.a s.b; .y: s.c s.d',
    ],
    ["SELECT a FROM IDENTIFIER('db.s')", '.a: db.s.a'],
  ],
  databricks: [
    [
      "SELECT raw:owner.name::string x, raw:['a b'] y, * EXCEPT (raw) FROM (SELECT raw, b FROM s)",
      '.x: s.raw; .y: s.raw; .b: s.b',
    ],
    ['CREATE OR REFRESH STREAMING TABLE t AS SELECT a FROM STREAM(s) QUALIFY rank() OVER (ORDER BY b) = 1', 't.a: s.a'],
    ['CREATE TABLE s (a INT); CREATE TABLE t SHALLOW CLONE s VERSION AS OF 2', 't.a: s.a'],
  ],
  flink: [
    [
      "SELECT sum(a) OVER (PARTITION BY b ORDER BY ts RANGE BETWEEN INTERVAL '1' HOUR PRECEDING AND CURRENT ROW) + 1 x FROM s",
      '.x: s.a s.b s.ts',
    ],
    ['SELECT d.b FROM s JOIN dim FOR SYSTEM_TIME AS OF s.ts AS d ON s.a <> d.a', '.b: dim.b'],
    ['SELECT w FROM s, LATERAL TABLE(split(a)) AS x (w)', '.w: s.a'],
    [
      "SELECT data['id'] id, CAST(r AS ROW<a INT, b ARRAY<ARRAY<INT>>>) r, `value` FROM s",
      '.id: s.data; .r: s.r; .value: s.value',
    ],
    [
      'SELECT top FROM s MATCH_RECOGNIZE (PARTITION BY k ORDER BY ts MEASURES LAST(U.p) AS top PATTERN (U+ D?) DEFINE U AS U.p > 1)',
      '.top: s.p',
    ],
  ],
  impala: [
    ['INSERT INTO t (a) [SHUFFLE] SELECT STRAIGHT_JOIN s.x FROM s JOIN [BROADCAST] u ON s.x <=> u.x', 't.a: s.x'],
    ['UPSERT INTO t (a) VALUES ((SELECT max(x) FROM s))', 't.a: s.x'],
    ['UPDATE t SET a = u.x FROM t JOIN u ON t.k = u.k', 't.a: u.x'],
  ],
  trino: [
    ['SELECT v FROM s CROSS JOIN UNNEST(a) WITH ORDINALITY AS x (v, n)', '.v: s.a'],
    [
      "SELECT listagg(a, ',' ON OVERFLOW ERROR) WITHIN GROUP (ORDER BY a) x, ARRAY[b, c] y, MAP(d, e)['k'] z FROM s",
      '.x: s.a; .y: s.b s.c; .z: s.d s.e',
    ],
    [
      "SELECT a AT TIME ZONE b x, json_value(c, 'lax $.a' RETURNING int DEFAULT 0 ON EMPTY) y FROM s OFFSET 1 LIMIT 2",
      '.x: s.a s.b; .y: s.c',
    ],
    ["CREATE TABLE t (x) WITH (partitioned_by = ARRAY['x', 'y']) AS SELECT a FROM s WITH NO DATA", 't.x: s.a'],
    ['WITH FUNCTION twice(n int) RETURNS int RETURN n * 2 SELECT twice(a) x FROM s', '.x: s.a'],
  ],
};

describe.each(Object.keys(cases))('%s', (dialect) => {
  test.each(cases[dialect])('%s', (sql, flows) => expectFlows(dialect, sql, flows));
});
