import { type OverviewKind, runOverview } from '../src/graph/runs/runOverview';
import { generateHistory, historyOfRuns } from '../src/testing/runHistories';
import { medianOf, millisecondsOf, report } from './measure';

const JOBS = 10;
const QUERIES = 5000;

/** The same depth-5 overviews, which should cost at most twice as much among a hundred times the runs. */
export async function benchRuns(): Promise<void> {
  const [small, large] = [await subjectOf(1000), await subjectOf(100_000)];
  console.log(`${QUERIES} overviews among 100,000 runs, against 1,000`);
  for (const [kind, target] of Object.entries({ impact: 't1', lineage: `t${JOBS}` })) {
    const time = (ask: typeof small) => medianOf(9, () => millisecondsOf(() => ask(kind as OverviewKind, target)));
    report(kind, await time(small), await time(large));
  }
}

async function subjectOf(runs: number) {
  const rounds = runs / JOBS;
  const history = await historyOfRuns(generateHistory('chain', JOBS, rounds));
  return (kind: OverviewKind, target: string) => {
    for (let query = 0; query < QUERIES; query++) {
      const overview = runOverview(history, kind, `${target}-${(query * 7919) % rounds}`, 5);
      if (typeof overview === 'string' || overview.graph.nodes.length !== 11) throw new Error('The answer is wrong.');
    }
  };
}
