import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, chain, sketch } from '../testing/sketch';
import { cycles } from './cycles';
import { downstreamReach } from './downstreamReach';
import { inventory } from './inventory';
import { LineageGraph } from './LineageGraph';
import { trace } from './trace';

describe('the inventory', () => {
  const graph = sketch([
    'a:x -> b:x',
    'a:f -> b JOIN',
    'a:idle',
    'b:* -> c:*',
    'b:kept',
    'c -> c',
    'alone:x',
    'self -> self',
  ]);

  test('sorts tables by their place in the graph, whatever feeds itself', () => {
    expect(inventory(graph)).toMatchObject({
      core: [
        { dataset: 'a', reach: 2 },
        { dataset: 'b', reach: 1 },
      ],
      sources: ['a'],
      finals: ['c'],
      islands: ['alone', 'self'],
      cycles: [],
    });
  });

  test('takes a column for read if a join or a star uses it', () => {
    expect(inventory(graph).unreadColumns).toEqual([{ dataset: 'a', columns: ['idle'] }]);
  });

  test('lists the tables that several jobs fill', () => {
    const { lineage } = sketch(['a -> c', 'b -> c', 'a -> d', 'b -> d']);
    lineage.jobs.push({ ...lineage.jobs[0], id: 'backfill' });
    lineage.tableEdges[1].job = 'backfill';
    expect(inventory(new LineageGraph(lineage)).severalWriters).toMatchObject([
      { dataset: 'c', jobs: [{ id: 'load c' }, { id: 'backfill' }] },
    ]);
  });

  test('gives each cycle a shortest way round', () => {
    const found = cycles(sketch(['a -> b', 'b -> c', 'c -> a', 'b -> a', 'c -> x', 'x -> y', 'y -> x']));
    expect(found).toEqual([
      { datasets: ['a', 'b', 'c'], path: ['a', 'b', 'a'] },
      { datasets: ['x', 'y'], path: ['x', 'y', 'x'] },
    ]);
  });

  test('copes with a chain and a cycle of 10,000 tables', () => {
    const reach = downstreamReach(sketch(chain(10_000)));
    expect([...reach].every(([id, count]) => count === 10_000 - Number(id.slice(1)))).toBe(true);
    const ring = inventory(sketch([...chain(10_000), 't10000 -> t0']));
    expect(ring.cycles[0].path).toHaveLength(10_002);
    expect(ring.core[0].reach).toBe(10_000);
  });

  test('counts the reach that a walk from each table finds', () => {
    const edges = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { maxLength: 70, size: 'max' });
    fc.assert(
      fc.property(edges, (pairs) => {
        const random = sketch(pairs.map(([from, to]) => `t${from} -> t${to}`));
        const walked = random.lineage.datasets.map(({ id }) => [
          id,
          trace(random, at(id), 'downstream').reached.length,
        ]);
        expect(downstreamReach(random)).toEqual(new Map(walked));
      }),
      { seed: 1 },
    );
  });
});
