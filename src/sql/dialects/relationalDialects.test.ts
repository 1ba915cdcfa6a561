import { describe, test } from 'vitest';
import { expectFlows } from '../../testing/expectFlows';

const cases = {
  mysql: [
    ['CREATE TEMPORARY TABLE t (SELECT s.a, b FROM s)', 't.a: s.a; t.b: s.b'],
    ['CREATE TABLE t (PRIMARY KEY (a)) (SELECT a FROM s ORDER BY a)', 't.a: s.a'],
    [
      'CREATE TABLE t ENGINE=InnoDB AS WITH c AS (SELECT a FROM s) SELECT a FROM c INTERSECT SELECT a FROM c',
      't.a: s.a',
    ],
    [
      "SELECT group_concat(DISTINCT a ORDER BY a SEPARATOR ';') 'x', b->>'$.k' y, CONVERT(c, CHAR(3)) z, CONVERT(d USING utf8) w FROM s FORCE INDEX (i)",
      '.x: s.a; .y: s.b; .z: s.c; .w: s.d',
    ],
    [
      "SELECT date_add(a, INTERVAL b + 1 DAY) x, BINARY c y, MATCH (d) AGAINST ('k' IN BOOLEAN MODE) z FROM s",
      '.x: s.a s.b; .y: s.c; .z: s.d',
    ],
    ['INSERT INTO t (a, b) SELECT x, y FROM s ON DUPLICATE KEY UPDATE b = VALUES(a)', 't.a: s.x; t.b: s.x s.y'],
    ['INSERT t SET a = (SELECT max(x) FROM s)', 't.a: s.x'],
    ['UPDATE t JOIN s USING (k) SET t.a = s.x ORDER BY k LIMIT 1', 't.a: s.x'],
    [
      "SELECT j.v FROM s, JSON_TABLE(s.doc, '$[*]' COLUMNS (n FOR ORDINALITY, NESTED PATH '$.a' COLUMNS (v INT PATH '$'))) j",
      '.v: s.doc',
    ],
    [
      "CREATE TABLE t (a int, `key` int, KEY ix (a), UNIQUE (a), b enum('x','y')); INSERT INTO t PARTITION (p1) SELECT x, y, z FROM s",
      't.a: s.x; t.key: s.y; t.b: s.z',
    ],
    [
      'CREATE ALGORITHM=MERGE DEFINER=`me`@`%` SQL SECURITY INVOKER VIEW v AS SELECT a FROM s WITH CHECK OPTION',
      'v.a: s.a',
    ],
  ],
  doris: [
    ['SWITCH lake; USE db; CREATE TABLE t AS SELECT a FROM s', 'lake.db.t.a: lake.db.s.a'],
    [
      "CREATE TABLE t (k INT, n BIGINT SUM) AGGREGATE KEY (k) PARTITION BY RANGE (k) (PARTITION p VALUES [('1'), ('2'))) PROPERTIES ('a' = '1'); INSERT INTO t WITH LABEL l SELECT x, y FROM s",
      't.k: s.x; t.n: s.y',
    ],
    [
      "SELECT e, array_map(x -> x + b, c)[1] y FROM s LATERAL VIEW explode_split(a, ',') tmp AS e",
      '.e: s.a; .y: s.b s.c',
    ],
  ],
  postgresql: [
    [
      "SELECT format('INSERT INTO %I (a) SELECT x FROM s', n) FROM (VALUES ('t'), ('u')) v (n) \\gexec",
      't.a: s.x; u.a: s.x',
    ],
    [
      "SELECT DISTINCT ON (k) a::double precision x, CAST(b AS timestamp with time zone) y, c->'k'->>0 z, d[1:2] w FROM s",
      '.x: s.a; .y: s.b; .z: s.c; .w: s.d',
    ],
    [
      "SELECT a ? 'k' x, b ILIKE ANY (ARRAY['a', c]) y, d IS NOT TRUE z, (e).f w FROM ONLY s FOR UPDATE",
      '.x: s.a; .y: s.b s.c; .z: s.d; .w: s.e',
    ],
    ['WITH gone AS (DELETE FROM s RETURNING a) INSERT INTO t (x) SELECT a FROM gone', 't.x: s.a'],
    [
      'INSERT INTO t AS o (a, b) SELECT x, y FROM s ON CONFLICT (a) WHERE a > 0 DO UPDATE SET b = o.b + EXCLUDED.a',
      't.a: s.x; t.b: s.x s.y t.b',
    ],
    ['UPDATE t SET (a, b) = (SELECT s.x, s.y FROM s WHERE s.k = t.k)', 't.a: s.x; t.b: s.y'],
    ['SELECT r.v INTO TEMP t FROM s, LATERAL jsonb_to_record(s.doc) AS r (v int, w text)', 't.v: s.doc'],
    [
      'CREATE TABLE p (a int); CREATE TABLE c (b int) INHERITS (p); INSERT INTO c SELECT x, y FROM s',
      'c.a: s.x; c.b: s.y',
    ],
    ['CREATE TABLE dw.s (a int); ALTER TABLE dw.s RENAME TO t', 'dw.t.a: dw.s.a'],
    ['SET search_path TO dw, public; CREATE MATERIALIZED VIEW v AS SELECT a FROM raw.s WITH DATA', 'dw.v.a: raw.s.a'],
    ["COPY (SELECT a FROM s) TO '/out/a' WITH (FORMAT csv)", '/out/a.a: s.a'],
  ],
  greenplum: [['CREATE TABLE t WITH (appendonly = true) AS SELECT a FROM s DISTRIBUTED BY (a)', 't.a: s.a']],
  redshift: [
    [
      'CREATE TABLE #t DISTKEY (a) SORTKEY (a) AS SELECT TOP 5 a, CONVERT(varchar(3), b) x, dateadd(day, 1, c) y FROM s',
      '#t.a: s.a; #t.x: s.b; #t.y: s.c',
    ],
    ["UNLOAD ('SELECT a FROM s WHERE b = ''x'' ') TO '/out/a' IAM_ROLE default", '/out/a.a: s.a'],
    ['CREATE VIEW v AS SELECT APPROXIMATE count(DISTINCT a) x FROM s WITH NO SCHEMA BINDING', 'v.x: s.a'],
  ],
  gauss: [
    [
      'INSERT INTO t (a) SELECT s.x FROM s, u WHERE s.k = u.k(+) START WITH s.k = 1 CONNECT BY PRIOR s.k = s.p',
      't.a: s.x',
    ],
  ],
  oracle: [
    [
      'INSERT ALL WHEN x > 1 THEN INTO t (a) VALUES (x) ELSE INTO u (b) VALUES (y) SELECT x, y FROM s',
      't.a: s.x; u.b: s.y',
    ],
    [
      'SELECT CONNECT_BY_ROOT a x, max(b) KEEP (DENSE_RANK LAST ORDER BY b) y FROM s START WITH p IS NULL CONNECT BY PRIOR k = p',
      '.x: s.a; .y: s.b',
    ],
    [
      'SELECT s.a FROM s PARTITION (p1), u WHERE s.k = u.k(+) MINUS SELECT 1 FROM dual FETCH FIRST 3 ROWS ONLY',
      '.a: s.a',
    ],
    [
      'MERGE INTO t USING s ON (t.k = s.k) WHEN MATCHED THEN UPDATE SET a = s.x WHERE s.y > 0 DELETE WHERE s.y > 9 LOG ERRORS INTO e',
      't.a: s.x',
    ],
    ['CREATE TABLE t NOLOGGING TABLESPACE dw STORAGE (INITIAL 8M) PARALLEL 4 AS SELECT a# FROM s', 't.a#: s.a#'],
    ['CREATE TABLE dw.s (a NUMBER); CREATE PUBLIC SYNONYM n FOR dw.s', 'n.a: dw.s.a'],
  ],
  tsql: [
    ["WITH XMLNAMESPACES ('u' AS n) UPDATE t SET body.WRITE(patch, 0, 1)", 't.body: t.body t.patch'],
    [
      'SELECT TOP (5) [x y] = a, CONVERT(varchar(10), b, 120) z INTO #t FROM dbo.s WITH (NOLOCK) OPTION (MAXDOP 1)',
      '#t.x y: dbo.s.a; #t.z: dbo.s.b',
    ],
    ['UPDATE o SET a += s.x FROM t o INNER HASH JOIN s (NOLOCK) ON o.k = s.k', 't.a: s.x t.a'],
    ["SELECT j.v FROM s CROSS APPLY OPENJSON(s.doc) WITH (v int '$.v') j", '.v: s.doc'],
    ['DELETE FROM s OUTPUT deleted.a INTO t (x) WHERE a > 1', 't.x: s.a'],
    ['CREATE TABLE t (id int IDENTITY(1, 1), a int) ON [PRIMARY]; INSERT t SELECT x FROM s', 't.a: s.x'],
    ["SELECT stuff((SELECT ',' + a FROM s FOR XML PATH(''), TYPE).value('.', 'varchar(max)'), 1, 1, '') x", '.x: s.a'],
  ],
};

describe.each(Object.keys(cases))('%s', (dialect) => {
  test.each(cases[dialect])('%s', (sql, flows) => expectFlows(dialect, sql, flows));
});
