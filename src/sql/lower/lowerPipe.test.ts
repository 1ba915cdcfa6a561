import { test } from 'vitest';
import { expectFlows } from '../../testing/expectFlows';

test.each([
  ['FROM s |> WHERE c > 0 |> AGGREGATE SUM(a) AS total GROUP BY b |> ORDER BY b |> LIMIT 3', '.b: s.b; .total: s.a'],
  ['FROM s AS l |> WHERE l.c |> LEFT JOIN u AS r ON l.k = r.k |> SELECT l.a, r.b', '.a: s.a; .b: u.b'],
  ['SELECT a, b FROM s |> EXTEND a + b AS c |> DROP a |> RENAME b AS d', '.c: s.a s.b; .d: s.b'],
  ['SELECT a, b FROM s |> SET a = b * 2 |> AS z |> SELECT z.a', '.a: s.b'],
  ['FROM s |> SELECT a |> UNION ALL (SELECT b FROM u) |> DISTINCT', '.a: s.a u.b'],
])('pipe syntax is followed in %s', async (sql, flows) => {
  await expectFlows('bigquery', sql, flows);
  await expectFlows('databricks', sql, flows);
});
