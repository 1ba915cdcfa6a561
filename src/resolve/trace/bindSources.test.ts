import { describe, test } from 'vitest';
import { traces } from '../../testing/traces';

describe('a function that yields rows takes them from its arguments', () => {
  test.each([
    [
      'hive',
      'SELECT k, p, v FROM x LATERAL VIEW posexplode(a) e AS p, v',
      'out.k < x.k; out.p < x.a:calc; out.v < x.a:calc',
    ],
    ['spark', 'SELECT col FROM x LATERAL VIEW explode(a) e', 'out.col < x.a:calc'],
    ['spark', 'SELECT stack(2, a, b, c, d) AS (p, q) FROM x', 'out.p < x.a:calc x.c:calc; out.q < x.b:calc x.d:calc'],
    ['spark', 'SELECT value FROM (SELECT explode(m) FROM x)', 'out.value < x.m:calc'],
    ['spark', 'CREATE TABLE x (m MAP<INT, INT>); SELECT explode(m) FROM x', 'out.key < x.m:calc; out.value < x.m:calc'],
    ['spark', "SELECT window.start FROM x GROUP BY window(ts, '1 hour')", 'out.start < x.ts:calc; out < x.ts:group'],
    ['postgresql', 'SELECT b FROM (SELECT (f(a)).* FROM x) s', 'out.b < x.a:calc'],
    ['trino', 'SELECT p, q FROM x CROSS JOIN UNNEST(a, b) u (p, q)', 'out.p < x.a:calc; out.q < x.b:calc'],
    [
      'postgresql',
      'SELECT g, e.key FROM x, generate_series(1, x.n) g, jsonb_each(x.doc) e',
      'out.g < x.n:calc; out.key < x.doc:calc',
    ],
    ['bigquery', 'SELECT e.f, k FROM x, UNNEST(a) e', 'out.f < x.a:calc; out.k < x.k'],
    ['snowflake', 'SELECT value::string v, k FROM x, LATERAL FLATTEN(input => a)', 'out.v < x.a:calc; out.k < x.k'],
    ['flink', 'CREATE TABLE x (a STRING); SELECT word FROM x, LATERAL TABLE(split_words(a))', 'out.word < x.a:calc'],
    [
      'flink',
      "SELECT window_end, a FROM TABLE(TUMBLE(TABLE x, DESCRIPTOR(ts), INTERVAL '1' HOUR))",
      'out.window_end < x.ts:calc; out.a < x.a',
    ],
    ['tsql', 'SELECT v.k FROM x CROSS APPLY (VALUES (x.a), (x.b)) v (k)', 'out.k < x.a x.b'],
  ])('%s: %s', traces);
});

describe('a nested column may be read as a table', () => {
  test.each([
    ['impala', 'SELECT item FROM db.x t, t.a', 'out.item < db.x.a:calc'],
    ['impala', 'SELECT item FROM db.x.a', 'out.item < db.x.a:calc'],
    ['bigquery', 'SELECT y.b FROM sales.sales CROSS JOIN sales.shops y', 'out.b < sales.shops.b'],
  ])('%s: %s', traces);
});

describe('a pivot or a pattern rearranges its input', () => {
  test.each([
    [
      'spark',
      'SELECT * FROM (SELECT k, m, v FROM x) PIVOT (sum(v) FOR m IN (1 AS jan))',
      'out.k < x.k; out.jan < x.m:if x.v:agg',
    ],
    ['oracle', 'SELECT jan_s FROM x PIVOT (sum(v) AS s FOR m IN (1 AS jan))', 'out.jan_s < x.m:if x.v:agg'],
    [
      'tsql',
      'SELECT k, m, v FROM x UNPIVOT (v FOR m IN (jan, feb)) u',
      'out.k < x.k; out.m < x.feb:if x.jan:if; out.v < x.feb x.jan',
    ],
    [
      'duckdb',
      'CREATE TABLE x (k INT, a INT, b INT); UNPIVOT x ON COLUMNS(* EXCLUDE k) INTO NAME m VALUE v',
      'out.k < x.k; out.m < x.a:if x.b:if; out.v < x.a x.b',
    ],
    [
      'flink',
      'SELECT * FROM x MATCH_RECOGNIZE (PARTITION BY k ORDER BY ts MEASURES A.v AS w PATTERN (A) DEFINE A AS A.f > 0)',
      'out.k < x.k; out.w < x.v; out < x.f:filter x.k:group x.ts:sort',
    ],
  ])('%s: %s', traces);
});
