import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateHistory, historyOf, historyOfRuns, openLineageLines } from '../../testing/runHistories';
import { runOverview } from './runOverview';

const runsIn = ({ graph }) => graph.nodes.flatMap((node) => (node._type === 'ExecutionNode' ? [node._id] : [])).sort();
const edgesIn = ({ graph }) => graph.edges.map(({ source, target }) => `${source} > ${target}`).sort();
const run = (id, minute, reads, writes, more = {}) => ({ id, job: id, minute, reads, writes, ...more });

describe('the impact overview', () => {
  test('follows a chain as deep as it is asked to, within one round', async () => {
    const history = await historyOfRuns(generateHistory('chain', 8, 3));
    const overview = runOverview(history, 'impact', 't1-1');
    expect(runsIn(overview)).toEqual(['t1-1', 't2-1', 't3-1', 't4-1', 't5-1']);
    expect(overview.graph).toMatchObject({ depthRequested: 5, depthComputed: 5 });
    expect(runOverview(history, 'impact', 't7-1', 9).graph.depthComputed).toBe(2);
  });

  test('gives only the written dataset at depth 0', async () => {
    const history = await historyOfRuns(generateHistory('chain', 2));
    expect(runOverview(history, 'impact', 't1-0', 0)).toEqual({
      info: { timestamp: Date.UTC(2025, 2, 1), applicationId: null, targetDataSourceId: 't1' },
      graph: {
        depthRequested: 0,
        depthComputed: -1,
        nodes: [{ _id: 't1', _type: 'DataSourceNode', name: 't1' }],
        edges: [],
      },
    });
  });

  test('visits the bottom of a diamond once', async () => {
    const overview = runOverview(await historyOfRuns(generateHistory('diamond', 2)), 'impact', 'top-0');
    expect(runsIn(overview)).toEqual(['bottom-0', 'side0-0', 'side1-0', 'top-0']);
    expect(overview.graph.depthComputed).toBe(3);
  });

  test('counts a run of a triangle at its smallest depth', async () => {
    const overview = runOverview(await historyOfRuns(generateHistory('triangle', 4)), 'impact', 't1-0', 2);
    expect(runsIn(overview)).toEqual(['t1-0', 't2-0', 't3-0', 't4-0']);
  });

  test('closes the window at the next overwrite, but not at an append or a failure', async () => {
    const history = await historyOfRuns([
      run('write', 10, [], 't'),
      run('same-time', 10, ['t'], 'a'),
      run('append', 11, [], 't', { appends: true }),
      run('failure', 12, [], 't', { failed: true }),
      run('reader', 13, ['t'], 'b'),
      run('rebuild', 14, ['t'], 't'),
      run('overwrite', 16, [], 't'),
      run('late', 17, ['t'], 'c'),
    ]);
    expect(runsIn(runOverview(history, 'impact', 'write'))).toEqual(['reader', 'rebuild', 'write']);
  });

  test('shows a failed reader, and goes no further', async () => {
    const history = await historyOfRuns([
      run('write', 1, [], 'a'),
      run('broke', 2, ['a'], 'b', { failed: true }),
      run('next', 3, ['b'], 'c'),
    ]);
    expect(edgesIn(runOverview(history, 'impact', 'write'))).toEqual(['a > broke', 'write > a']);
    expect(runOverview(history, 'impact', 'broke')).toBe('event-wrote-nothing');
    expect(runOverview(history, 'impact', 'nobody')).toBe('unknown-event');
  });
});

describe('the lineage overview', () => {
  test('takes the latest successful overwrite and the appends since', async () => {
    const history = await historyOfRuns([
      run('old', 1, [], 't'),
      run('old-append', 2, [], 't', { appends: true }),
      run('base', 3, [], 't'),
      run('failure', 4, [], 't', { failed: true }),
      run('append', 5, [], 't', { appends: true }),
      run('reader', 6, ['t'], 'u'),
      run('late', 7, [], 't', { appends: true }),
    ]);
    expect(runsIn(runOverview(history, 'lineage', 'reader'))).toEqual(['append', 'base', 'reader']);
  });
});

describe('on random histories', () => {
  const table = fc.constantFrom('a', 'b', 'c', 'd');
  const rarely = fc.integer({ min: 0, max: 3 }).map((n) => n === 0);
  const madeRun = fc.record({
    minute: fc.integer({ min: 1, max: 15 }),
    reads: fc.uniqueArray(table, { maxLength: 3 }),
    writes: table,
    appends: rarely,
    failed: rarely,
  });
  const histories = fc
    .array(madeRun, { minLength: 1, maxLength: 25, size: 'max' })
    .map((runs) =>
      runs.map((each, index) => ({ ...each, id: `r${String(index).padStart(2, '0')}`, job: `j${index}` })),
    );

  /** The rules as the manual words them, with no index. */
  function naiveRuns(runs, kind, start, depth) {
    const overwritesOf = (name) => runs.filter((each) => each.writes === name && !each.failed && !each.appends);
    const readersOf = (writer) => {
      const next = overwritesOf(writer.writes).filter(({ minute }) => minute > writer.minute);
      const [closer] = next.sort((a, b) => a.minute - b.minute);
      const inWindow = (each) =>
        each.minute > writer.minute && (!closer || each.minute < closer.minute || each === closer);
      return runs.filter((each) => !writer.failed && each.reads.includes(writer.writes) && inWindow(each));
    };
    const writersOf = (reader) =>
      reader.reads.flatMap((name) => {
        const earlier = overwritesOf(name).filter(({ minute }) => minute < reader.minute);
        const base = earlier.sort((a, b) => a.minute - b.minute).at(-1);
        const isSince = ({ minute }) => minute > (base?.minute ?? 0) && minute < reader.minute;
        return runs.filter((each) => each === base || (each.writes === name && !each.failed && isSince(each)));
      });
    const walk = (from, left) =>
      left === 0
        ? []
        : [from.id, ...(kind === 'impact' ? readersOf : writersOf)(from).flatMap((to) => walk(to, left - 1))];
    return [...new Set(walk(start, depth))].sort();
  }

  test('both overviews match a naive reference', async () => {
    const property = fc.asyncProperty(histories, fc.integer({ min: 0, max: 5 }), async (runs, depth) => {
      const history = await historyOfRuns(runs);
      for (const start of runs.filter(({ failed }) => !failed)) {
        for (const kind of ['impact', 'lineage']) {
          expect(runsIn(runOverview(history, kind, start.id, depth))).toEqual(naiveRuns(runs, kind, start, depth));
        }
      }
    });
    await fc.assert(property, { seed: 9, numRuns: 80 });
  });

  test('repeating and shuffling the events changes nothing', async () => {
    const withShuffled = histories.chain((runs) => {
      const lines = [...openLineageLines(runs), ...openLineageLines(runs)];
      return fc.tuple(fc.constant(runs), fc.shuffledSubarray(lines, { minLength: lines.length }));
    });
    const essence = ({ runs, graph }) => [runs.map(({ line, ...rest }) => rest), graph.lineage.tableEdges];
    const property = fc.asyncProperty(withShuffled, async ([runs, lines]) => {
      expect(essence(await historyOf({ 'events.jsonl': lines.join('\n') }))).toEqual(
        essence(await historyOfRuns(runs)),
      );
    });
    await fc.assert(property, { seed: 9, numRuns: 30 });
  });
});
