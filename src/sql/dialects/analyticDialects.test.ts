import { describe, test } from 'vitest';
import { expectFlows } from '../../testing/expectFlows';

const cases = {
  snowflake: [
    ['SELECT f.value:name::string x, s.v:a.b[0] y FROM s, LATERAL FLATTEN(input => s.items) f', '.x: s.items; .y: s.v'],
    [
      'SELECT * EXCLUDE b REPLACE (a + b AS a) RENAME c AS d FROM (SELECT a, b, c FROM s AT (OFFSET => -60))',
      '.a: s.a s.b; .d: s.c',
    ],
    [
      "CREATE OR REPLACE TRANSIENT TABLE t CLUSTER BY (a) COPY GRANTS AS SELECT a, {'k': b} o FROM s SAMPLE (10)",
      't.a: s.a; t.o: s.b',
    ],
    ["CREATE TASK nightly WAREHOUSE = w SCHEDULE = '5 MINUTE' AS INSERT INTO t (a) SELECT x FROM s", 't.a: s.x'],
    ['CREATE TABLE s (a int); CREATE TABLE t (a int); ALTER TABLE s SWAP WITH t', 's.a: t.a; t.a: s.a'],
    ['CREATE TABLE s (a int); COPY INTO @lake/out/day-1/ FROM s FILE_FORMAT = (TYPE = csv)', '@lake/out/day-1.a: s.a'],
  ],
  bigquery: [
    [
      'SELECT a FROM my-project-1.ds.s JOIN `my-project.ds.u` USING (k) WHERE FALSE UNION ALL SELECT 1',
      '.a: my-project-1.ds.s.a my-project.ds.u.a',
    ],
    [
      'SELECT v, STRUCT<n INT64>(b) r, ARRAY(SELECT AS STRUCT e FROM UNNEST(c) e) l FROM s, UNNEST(s.a) v WITH OFFSET o',
      '.v: s.a; .r: s.b; .l: s.c',
    ],
    [
      'SELECT a[SAFE_OFFSET(0)] x, date_diff(b, c, DAY) y, date_trunc(d, WEEK(MONDAY)) z, FROM s',
      '.x: s.a; .y: s.b s.c; .z: s.d',
    ],
    ['CREATE TABLE t PARTITION BY DATE(a) OPTIONS (description = """x""") AS SELECT a FROM s', 't.a: s.a'],
    ["EXPORT DATA OPTIONS (uri = '/out/a', format = 'CSV') AS SELECT a FROM s", '/out/a.a: s.a'],
  ],
  clickhouse: [
    [
      'WITH a * 2 AS twice SELECT twice x, quantile(0.5)(b) y, c ? d : e z FROM s FINAL PREWHERE k > 0 LIMIT 1 BY k SETTINGS m = 1',
      '.x: s.a; .y: s.b; .z: s.c s.d s.e',
    ],
    ['SELECT tag FROM s LEFT ARRAY JOIN tags AS tag', '.tag: s.tags'],
    ['CREATE MATERIALIZED VIEW v ON CLUSTER c TO t AS SELECT x AS a FROM s', 't.a: s.x'],
    [
      'CREATE TABLE t (key Nullable(String), INDEX i key TYPE minmax) ENGINE = MergeTree ORDER BY key; INSERT INTO t SELECT x FROM s',
      't.key: s.x',
    ],
    ['ALTER TABLE t UPDATE a = b + 1 WHERE k = 1', 't.a: t.b'],
  ],
  duckdb: [
    ['CREATE TABLE s (a INT, b INT); CREATE TABLE t AS FROM s', 't.a: s.a; t.b: s.b'],
    ['SELECT x: a + 1, [v * b FOR v IN c] y FROM s GROUP BY ALL', '.x: s.a; .y: s.b s.c'],
    ["SELECT a FROM read_csv('/in/a') UNION ALL BY NAME SELECT b, a FROM '/in/b'", '.a: /in/a.a /in/b.a; .b: /in/b.b'],
    ['SELECT n FROM (UNPIVOT s ON q1, q2 INTO NAME q VALUE n)', '.n: s.q1 s.q2'],
  ],
};

describe.each(Object.keys(cases))('%s', (dialect) => {
  test.each(cases[dialect])('%s', (sql, flows) => expectFlows(dialect, sql, flows));
});
