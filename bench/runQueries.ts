/**
 * Times the same depth-5 overviews among 1,000 runs and among 100,000, and fails if the larger history makes them
 * more than twice as dear.
 */
import { type OverviewKind, runOverview } from '../src/graph/runs/runOverview.ts';
import { generateHistory, historyOfRuns } from '../src/testing/runHistories.ts';

const JOBS = 10;
const QUERIES = 5000;
const PASSES = 9;
const MOST_RATIO = 2;

async function subject(runs: number) {
  const rounds = runs / JOBS;
  return { rounds, history: await historyOfRuns(generateHistory('chain', JOBS, rounds)), best: Infinity };
}

const [small, large] = [await subject(1000), await subject(100_000)];
for (const [kind, target] of [
  ['impact', 't1'],
  ['lineage', `t${JOBS}`],
] as [OverviewKind, string][]) {
  small.best = large.best = Infinity;
  // The two take turns, so that a busy machine slows both alike.
  for (let pass = 0; pass < PASSES; pass++) {
    for (const each of [small, large]) {
      const started = performance.now();
      for (let query = 0; query < QUERIES; query++) {
        const overview = runOverview(each.history, kind, `${target}-${(query * 7919) % each.rounds}`, 5);
        if (typeof overview === 'string' || overview.graph.nodes.length !== 11) throw new Error('The answer is wrong.');
      }
      each.best = Math.min(each.best, ((performance.now() - started) * 1000) / QUERIES);
    }
  }
  const ratio = large.best / small.best;
  console.log(
    `${kind}: ${small.best.toFixed(1)} µs among 1,000 runs, ${large.best.toFixed(1)} µs among 100,000: ${ratio.toFixed(2)}×`,
  );
  if (ratio > MOST_RATIO) process.exitCode = 1;
}
