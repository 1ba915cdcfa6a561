import { describe, test } from 'vitest';
import { traces } from '../../testing/traces';

describe('a name finds its source', () => {
  test.each([
    ['hive', 'SELECT db.x.a, x.b FROM db.x', 'out.a < db.x.a; out.b < db.x.b'],
    ['hive', 'SELECT p.x.a, q.x.b FROM p.x, q.x', 'out.a < p.x.a; out.b < q.x.b'],
    ['hive', 'SELECT a, b FROM (SELECT a FROM x) s, y', 'out.a < x.a; out.b < y.b'],
    ['hive', 'SELECT a FROM (SELECT * FROM x) s', 'out.a < x.a'],
    ['hive', 'SELECT `_c1` v FROM (SELECT a, b + 1 FROM x) s', 'out.v < x.b:calc'],
    ['spark', 'SELECT `max(a)` v FROM (SELECT max(a) FROM x) s', 'out.v < x.a:agg'],
    ['postgresql', 'SELECT max, b FROM (SELECT max(a), b::int FROM x) s', 'out.max < x.a:agg; out.b < x.b:calc'],
    ['hive', 'SELECT a FROM x LEFT SEMI JOIN y ON x.k = y.k', 'out.a < x.a; out < x.k:join y.k:join'],
    ['snowflake', 'SELECT s.$1 a FROM @landing s', 'out.a < @landing.$1'],
  ])('%s: %s', traces);
});

describe('an ambiguous name goes to each candidate, unless the project shows which has it', () => {
  test.each([
    ['hive', 'SELECT a FROM x, y', 'out.a < x.a? y.a?'],
    ['hive', 'SELECT a FROM x p, x q', 'out.a < x.a'],
    ['hive', 'SELECT a FROM x JOIN y ON x.a = y.k', 'out.a < x.a?; out < x.a:join y.k:join'],
    ['hive', 'CREATE TABLE x (b INT); SELECT a FROM x, y', 'out.a < y.a'],
    ['hive', 'CREATE TABLE x (a INT); SELECT (SELECT max(a) FROM y) v FROM x', 'out.v < y.a:agg?'],
  ])('%s: %s', traces);
});

describe('an alias counts where the dialect lets it', () => {
  test.each([
    ['snowflake', 'SELECT a + 1 b, b * 2 c FROM x', 'out.b < x.a:calc; out.c < x.a:calc?'],
    ['hive', 'SELECT a + 1 b, b * 2 c FROM x', 'out.b < x.a:calc; out.c < x.b:calc'],
    ['spark', 'SELECT a b, b a FROM x', 'out.b < x.a; out.a < x.b'],
    ['spark', 'CREATE TABLE x (a INT, b INT); SELECT a + 1 b, b * 2 c FROM x', 'out.b < x.a:calc; out.c < x.b:calc'],
    [
      'mysql',
      'SELECT year(d) y, sum(a) s FROM x GROUP BY y HAVING s > 0',
      'out.y < x.d:calc; out.s < x.a:agg; out < x.a:filter x.d:group',
    ],
    ['mysql', 'SELECT a b FROM x WHERE b > 0 ORDER BY b', 'out.b < x.a; out < x.a:sort x.b:filter'],
    ['trino', 'SELECT a, b FROM x GROUP BY 1 ORDER BY 2', 'out.a < x.a; out.b < x.b; out < x.a:group x.b:sort'],
    ['snowflake', 'SELECT a, sum(b) s FROM x GROUP BY ALL', 'out.a < x.a; out.s < x.b:agg; out < x.a:group'],
  ])('%s: %s', traces);
});
