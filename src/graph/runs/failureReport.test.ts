import { describe, expect, test } from 'vitest';
import { generateHistory, historyOf, historyOfRuns } from '../../testing/runHistories';
import { failureReport } from './failureReport';
import { runMarks } from './runMarks';

const states = (history) => [...runMarks(history)].map(([id, { state }]) => `${id} ${state}`).sort();
const steps = ({ rerun }) => rerun.map(({ step, name }) => `${step} ${name}`).sort();
const again = (runs, target, minute, more = {}) => ({
  ...runs.find(({ writes }) => writes === target),
  id: `${target}-at-${minute}`,
  minute,
  ...more,
});

describe('a failure', () => {
  const diamond = generateHistory('diamond', 2);
  const broken = [...diamond, again(diamond, 'top', 10, { failed: true })];

  test('marks its table as failed and all below as stale, with the jobs to rerun in order', async () => {
    const history = await historyOfRuns(broken);
    expect(states(history)).toEqual(['bottom stale', 'side0 stale', 'side1 stale', 'top failed']);
    const report = failureReport(history);
    expect(report.failures.map(({ eventId }) => eventId)).toEqual(['top-at-10']);
    expect(report.failures[0].affected.map(({ hops }) => hops)).toEqual([0, 1, 1, 2]);
    expect(steps(report)).toEqual(['1 load_top', '2 load_side0', '2 load_side1', '3 load_bottom']);
  });

  test('leaves tables stale after a rerun until they are written again themselves', async () => {
    const partly = [...broken, again(diamond, 'top', 11), again(diamond, 'side0', 12), again(diamond, 'bottom', 13)];
    const history = await historyOfRuns(partly);
    expect(states(history)).toEqual(['bottom stale', 'side1 stale']);
    expect(steps(failureReport(history))).toEqual(['1 load_side1', '2 load_bottom']);

    const mended = await historyOfRuns([...partly, again(diamond, 'side1', 14), again(diamond, 'bottom', 15)]);
    expect(failureReport(mended)).toEqual({ failures: [], rerun: [], owners: [] });
  });

  test('is not put right by another job that appends to the table', async () => {
    const other = again(diamond, 'top', 11, { job: 'late_rows', appends: true });
    expect(states(await historyOfRuns([...broken, other]))).toContain('top failed');
  });

  test('spreads through a cycle', async () => {
    const run = (job, minute, from, to, failed = false) => ({
      id: `${minute}`,
      job,
      minute,
      reads: [from],
      writes: to,
      failed,
    });
    const history = await historyOfRuns([
      run('there', 1, 'a', 'b'),
      run('back', 2, 'b', 'a'),
      run('there', 3, 'a', 'b', true),
    ]);
    expect(states(history)).toEqual(['a stale', 'b failed']);
    expect(failureReport(history).rerun.map(({ name }) => name)).toEqual(['there', 'back']);
  });

  test('in a log reaches what only the code knows to be downstream, and names the owners', async () => {
    const history = await historyOf({
      'load_hives.sql': 'INSERT OVERWRITE TABLE dw.hives SELECT id FROM raw.hives;',
      'view.sql': 'CREATE VIEW dw.v_hives AS SELECT id FROM dw.hives;',
      'report.sql': 'INSERT INTO rpt.hives SELECT id FROM dw.v_hives;',
      'log.csv': 'job,time,status,owner\nload_hives,2025-03-01 02:00,failed,apiary-team\n',
    });
    expect(states(history)).toEqual(['dw.hives failed', 'dw.v_hives stale', 'rpt.hives stale']);
    const report = failureReport(history);
    expect(steps(report)).toEqual(['1 load_hives', '2 report.sql']);
    expect(report.owners).toEqual(['apiary-team']);
  });
});
