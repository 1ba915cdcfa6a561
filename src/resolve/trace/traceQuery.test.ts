import { describe, test } from 'vitest';
import { traces } from '../../testing/traces';

describe('a CTE is traced through, and counts only where it is used', () => {
  test.each([
    ['hive', 'WITH x AS (SELECT b a FROM x WHERE k = 1) SELECT a FROM x', 'out.a < x.b; out < x.k:filter'],
    ['hive', 'WITH idle AS (SELECT b FROM y WHERE k = 1) SELECT a FROM x', 'out.a < x.a'],
    ['postgresql', 'WITH c (p, q) AS (SELECT a, b FROM x) SELECT q FROM c', 'out.q < x.b'],
    [
      'postgresql',
      'WITH RECURSIVE c (p, q, r) AS (SELECT a, 0, 0 FROM x UNION ALL SELECT p, p, q FROM c) SELECT r FROM c',
      'out.r < x.a',
    ],
    [
      'postgresql',
      'WITH gone AS (DELETE FROM x WHERE k RETURNING a) INSERT INTO t (v) SELECT a FROM gone',
      't.v < x.a; t < x.k:filter',
    ],
    ['postgresql', 'WITH idle AS (INSERT INTO t (v) SELECT a FROM x) SELECT 1', 't.v < x.a'],
  ])('%s: %s', traces);
});

describe('set operations go by position', () => {
  test.each([
    ['hive', 'SELECT a, b FROM x UNION ALL SELECT b, a FROM y', 'out.a < x.a y.b; out.b < x.b y.a'],
    ['postgresql', 'SELECT a FROM x EXCEPT SELECT b FROM y', 'out.a < x.a y.b:if'],
    ['postgresql', 'SELECT a FROM x INTERSECT SELECT b FROM y ORDER BY a', 'out.a < x.a y.b; out < x.a:sort y.b:sort'],
    ['duckdb', 'SELECT a, b FROM x UNION BY NAME SELECT b, c FROM y', 'out.a < x.a; out.b < x.b y.b; out.c < y.c'],
    ['hive', 'SELECT a FROM (SELECT * FROM x UNION ALL SELECT * FROM y) u', 'out.a < x.a y.a'],
    ['hive', 'SELECT a FROM x UNION ALL SELECT * FROM y', 'out.a < x.a y.a?'],
  ])('%s: %s', traces);
});

describe('a star stands for the columns in order, or for itself where they are unknown', () => {
  test.each([
    ['hive', 'SELECT *, a + 1 b FROM x', 'out.* < x.*; out.b < x.a:calc'],
    [
      'mysql',
      'CREATE TABLE x (a INT, k INT); CREATE TABLE y (k INT, b INT); SELECT * FROM x JOIN y USING (k)',
      'out.k < x.k y.k; out.a < x.a; out.b < y.b; out < x.k:join y.k:join',
    ],
    [
      'mysql',
      'CREATE TABLE x (a INT, k INT); CREATE TABLE y (k INT); SELECT a FROM x NATURAL JOIN y',
      'out.a < x.a; out < x.k:join y.k:join',
    ],
    ['mysql', 'SELECT * FROM x JOIN y USING (k)', 'out.* < x.* y.*; out < x.k:join y.k:join'],
    [
      'bigquery',
      'CREATE TABLE x (a INT64, b INT64, c INT64); SELECT * EXCEPT (a) REPLACE (a + 1 AS b) FROM x',
      'out.b < x.a:calc; out.c < x.c',
    ],
    ['snowflake', 'SELECT * REPLACE (a + 1 AS b) RENAME (b AS c) FROM x', 'out.* < x.*; out.c < x.a:calc'],
    ['mysql', 'SELECT @last p, @last := a q FROM x', 'out.p < x.a; out.q < x.a'],
    ['snowflake', 'SELECT b FROM (SELECT * RENAME (a AS b) FROM x)', 'out.b < x.a'],
    ['snowflake', 'SELECT a FROM (SELECT * EXCLUDE (a) FROM x) s, y', 'out.a < y.a'],
    ['duckdb', "CREATE TABLE x (a1 INT, b INT); SELECT COLUMNS('a') FROM x", 'out.a1 < x.a1'],
  ])('%s: %s', traces);
});
