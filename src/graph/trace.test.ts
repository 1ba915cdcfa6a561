import { describe, expect, test } from 'vitest';
import { at, chain, diamonds, names, sketch } from '../testing/sketch';
import { linksOf } from './linksOf';
import { pathsBetween } from './pathsBetween';
import { trace } from './trace';

const reached = (edges, start, direction, options) =>
  trace(sketch(edges), at(start), direction, options).reached.map(({ place, hops }) => `${names([place])} ${hops}`);

describe('tracing', () => {
  const filtered = ['a:x -> b:x', 'a:f -> b FILTER', 'b:x -> c:x', 'z:f -> a:f'];
  const throughTemps = ['a -> tmp1', 'tmp1 -> tmp2', 'tmp2 -> b', 'b -> c'];

  // biome-ignore format: a table
  test.each([
    ['gives each table its fewest hops', ['a -> b', 'b -> c', 'a -> c'], 'a', 'downstream', {}, ['b 1', 'c 1']],
    ['stops at the depth', chain(5), 't5', 'upstream', { depth: 2 }, ['t4 1', 't3 2']],
    ['reaches nothing at depth 0', chain(5), 't0', 'downstream', { depth: 0 }, []],
    ['ends at a cycle, and leaves the start out', ['a -> b', 'b -> a', 'a -> a'], 'a', 'downstream', {}, ['b 1']],
    ['keeps columns apart', ['a:x -> b:x', 'a:y -> b:y', 'b:y -> c:y'], 'a:x', 'downstream', {}, ['b.x 1']],
    ['carries a name down through stars', ['a:* -> b:*', 'b:x -> c:y', 'b:z -> c:z'], 'a:x', 'downstream', {}, ['b.x 1', 'c.y 2']],
    ['carries a name up through stars', ['a:* -> b:*', 'b:x -> c:y'], 'c:y', 'upstream', {}, ['b.x 1', 'a.x 2']],
    ['does not credit a star with a column selected beside it', ['a:* -> c:*', 'b:x -> c:x'], 'c:x', 'upstream', {}, ['b.x 1']],
    ['follows every column from a star', ['a:* -> b:*', 'b:x -> c:y'], 'a:*', 'downstream', {}, ['b.* 1', 'c.y 2']],
    ['counts a filter as impact on all that the rows feed', filtered, 'a:f', 'downstream', {}, ['b 1', 'c 2']],
    ['counts a filter as a cause', filtered, 'c:x', 'upstream', {}, ['b.x 1', 'a.x 2', 'a.f 2', 'z.f 3']],
    ['leaves indirect edges out when asked', filtered, 'c:x', 'upstream', { indirect: false }, ['b.x 1', 'a.x 2']],
    ['stays above a confidence floor', ['a -> b 0.9', 'b -> c 0.5'], 'a', 'downstream', { minConfidence: 0.6 }, ['b 1']],
    ['passes through hidden temps', throughTemps, 'a', 'downstream', { hideTemps: true }, ['b 1', 'c 2']],
    ['passes through a hidden schema', ['o.a:x -> w.b:y', 'w.b:y -> r.c:z'], 'r.c:z', 'upstream', { hideSchemas: ['w'] }, ['o.a.x 1']],
    ['gets out of a hidden cycle', [...throughTemps, 'tmp2 -> tmp1'], 'b', 'upstream', { hideTemps: true }, ['a 1']],
    ['takes __proto__ for a name', ['__proto__:constructor -> b:x'], '__proto__:constructor', 'downstream', {}, ['b.x 1']],
  ])('%s', (_, edges, start, direction, options, expected) => {
    expect(reached(edges, start, direction, options)).toEqual(expected);
  });

  test('says when its limit cut it short', () => {
    expect(trace(sketch(chain(5)), at('t0'), 'downstream', { limit: 4 }).truncated).toBe(true);
    expect(trace(sketch(chain(5)), at('t0'), 'downstream', { limit: 5 }).truncated).toBe(false);
  });

  test('walks a chain of 20,000 tables and 60 stacked diamonds', () => {
    expect(reached(chain(20_000), 't0', 'downstream').at(-1)).toBe('t20000 20000');
    expect(reached(diamonds(60), 'd60', 'upstream')).toHaveLength(180);
  });
});

describe('a link through hidden datasets', () => {
  test('names them, and is as sure as its weakest edge', () => {
    const graph = sketch(['a -> tmp1 0.5', 'tmp1 -> tmp2', 'tmp2 -> b']);
    for (const [start, direction] of [
      ['a', 'downstream'],
      ['b', 'upstream'],
    ]) {
      expect(linksOf(graph, at(start), direction, { hideTemps: true })).toMatchObject([
        { from: at('a'), to: at('b'), through: ['tmp1', 'tmp2'], confidence: 0.5, style: 'guessed' },
      ]);
    }
  });

  test('is direct where any of its routes is', () => {
    const graph = sketch(['a:x -> tmp1:y CONDITIONAL', 'a:x -> tmp1:y', 'tmp1:y -> tmp2:y', 'tmp2:y -> b:y']);
    expect(linksOf(graph, at('a:x'), 'downstream', { hideTemps: true })).toMatchObject([{ style: 'direct' }]);
  });
});

describe('the paths between two tables', () => {
  const graph = sketch(['a -> b', 'b -> c', 'c -> d', 'a -> c', 'a -> aside', 'other -> c', 'd -> after']);

  test('cover every way and nothing beside, in either order', () => {
    const paths = pathsBetween(graph, 'd', 'a');
    expect(paths.datasets.sort()).toEqual(['a', 'b', 'c', 'd']);
    expect(paths.links).toHaveLength(4);
    expect(paths.shortest).toEqual(['a', 'c', 'd']);
  });

  test('are none between siblings', () => {
    expect(pathsBetween(graph, 'aside', 'b')).toEqual({ datasets: [], links: [], shortest: [] });
  });
});
