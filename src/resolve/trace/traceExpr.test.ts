import { describe, test } from 'vitest';
import { traces } from '../../testing/traces';

describe('an edge says what an expression does to a value', () => {
  test.each([
    [
      'hive',
      'SELECT a, (b) b, a + c s, sum(d) * 2 t, count(*) n FROM x',
      'out.a < x.a; out.b < x.b; out.s < x.a:calc x.c:calc; out.t < x.d:agg',
    ],
    ['hive', 'SELECT CASE k WHEN m THEN a ELSE sum(b) END v FROM x', 'out.v < x.a:calc x.b:agg x.k:if x.m:if'],
    ['hive', 'SELECT if(a > 0, a, b) v FROM x', 'out.v < x.a:calc x.a:if x.b:calc'],
    [
      'oracle',
      'SELECT decode(k, p, a, q, b, c) v, nvl2(d, e, f) w FROM x',
      'out.v < x.a:calc x.b:calc x.c:calc x.k:if x.p:if x.q:if; out.w < x.d:if x.e:calc x.f:calc',
    ],
    ['hive', 'SELECT sum(a) OVER (PARTITION BY p ORDER BY o) v FROM x', 'out.v < x.a:agg x.o:window x.p:window'],
    [
      'postgresql',
      'SELECT lag(a) OVER (w ORDER BY o) v FROM x WINDOW w AS (PARTITION BY p)',
      'out.v < x.a:calc x.o:window x.p:window',
    ],
    [
      'postgresql',
      "SELECT count(*) FILTER (WHERE c) n, string_agg(a, ',' ORDER BY b) s FROM x",
      'out.n < x.c:if; out.s < x.a:agg x.b:window',
    ],
    ['postgresql', 'SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY a) p FROM x', 'out.p < x.a:agg'],
    [
      'clickhouse',
      'SELECT sumIf(a, b) s, multiIf(c, d, e) m FROM x',
      'out.s < x.a:agg x.b:if; out.m < x.c:if x.d:calc x.e:calc',
    ],
    ['hive', 'SELECT v FROM (SELECT a * 2 v FROM (SELECT max(b) a FROM x) i) o', 'out.v < x.b:agg'],
  ])('%s: %s', traces);
});

describe('a nested value counts as its column', () => {
  test.each([
    ['hive', "SELECT t.s.f, m['k'] v FROM x t", 'out.f < x.s:calc; out.v < x.m:calc'],
    ['hive', 'SELECT s.f FROM x', 'out.f < x.s:calc?'],
    ['postgresql', "SELECT (addr).city, doc -> 'a' ->> 'b' v FROM x", 'out.city < x.addr:calc; out.v < x.doc:calc'],
    ['trino', 'SELECT transform(a, e -> e.f + b) v FROM x', 'out.v < x.a:calc x.b:calc'],
    ['tsql', "SELECT t.doc.value('@id', 'int') v FROM x t", 'out.v < x.doc:calc'],
    ['postgresql', 'SELECT to_json(t) v FROM x t', 'out.v < x.*:calc'],
  ])('%s: %s', traces);
});

describe('words that are not columns make no edge', () => {
  test.each([
    ['oracle', 'SELECT sysdate a, rownum b, level c, s.nextval d, :bind e FROM x', ''],
    ['hive', 'SELECT level, `user` FROM x', 'out.level < x.level; out.user < x.user'],
    ['tsql', 'SELECT dateadd(day, n, d) a, convert(date, e) b FROM x', 'out.a < x.d:calc x.n:calc; out.b < x.e:calc'],
    ['hive', 'SELECT datediff(day, d) a FROM x', 'out.a < x.d:calc x.day:calc'],
    ['bigquery', 'SELECT date_trunc(day, month) a FROM x', 'out.a < x.day:calc'],
    ['hive', 'SELECT a * ${rate} v FROM x', 'out.v < x.a:calc'],
  ])('%s: %s', traces);
});

describe('a subquery gives its value, and its conditions influence the target', () => {
  test.each([
    ['hive', 'SELECT (SELECT max(b) FROM y WHERE y.k = x.k) v FROM x', 'out.v < y.b:agg; out < x.k:filter y.k:filter'],
    ['hive', 'SELECT a FROM x WHERE k IN (SELECT j FROM y)', 'out.a < x.a; out < x.k:filter y.j:filter'],
    ['hive', 'SELECT a FROM x WHERE EXISTS (SELECT b FROM y WHERE y.k = 1)', 'out.a < x.a; out < y.k:filter'],
  ])('%s: %s', traces);
});
