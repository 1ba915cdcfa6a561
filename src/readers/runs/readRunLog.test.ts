import { describe, expect, test } from 'vitest';
import { lineageOf, problems } from '../../testing/lineageOf';

const read = (log) => lineageOf({ 'log.csv': log });
const summary = ({ runs }) => runs.map((run) => `${run.name} ${run.status} ${new Date(run.time).toISOString()}`);

describe('a CSV of runs', () => {
  test.each([
    ['plain', 'table,time,status\ndw.oats,2025-03-25 14:05:00,failed\n'],
    [
      'semicolons and a title',
      'Night runs;;\r\n\r\nTable;End time;Status\r\ndw.oats;25.03.2025 14:05;FAILED\r\n;;\r\n',
    ],
    ['American dates', '"Status"\t"Table"\t"Finished at"\n"Error"\t"dw.oats"\t"3/25/25 2:05 PM"'],
    ['Chinese', '表名,结束时间,状态\ndw.oats,2025年3月25日 下午2:05,失败\n'],
    ['date and time apart', 'table,date,time,state\ndw.oats,2025/3/25,14:05,killed\n'],
    ['a zone', 'table,time,status\ndw.oats,2025-03-25T22:05:00+08:00,failure\n'],
    ['epoch seconds', 'table,timestamp,status\ndw.oats,1742911500,failed\n'],
    ["a spreadsheet's serial number", 'table,time,status\ndw.oats,45741.5868055556,failed\n'],
  ])('is read when saved with %s', async (_, log) => {
    const lineage = await read(log);
    expect([summary(lineage), problems(lineage)]).toEqual([['dw.oats failed 2025-03-25T14:05:00.000Z'], []]);
  });

  test('learns the order of day and month from another row, and otherwise refuses to guess', async () => {
    const log = 'table,time,status\na,01/02/2025 10:00,ok\n';
    expect(problems(await read(log))).toEqual(['log.csv:2 ambiguous-run-time']);
    expect(summary(await read(`${log}a,13/02/2025 10:00,ok`))[0]).toBe('a succeeded 2025-02-01T10:00:00.000Z');
  });

  test('reports the rows that it cannot use, and loads the rest', async () => {
    const lineage = await read('job,time,status\na,soon,ok\na,2025-03-01,amber\na,2025-02-30,ok\na,2025-03-01,ok');
    expect(lineage.runs).toHaveLength(1);
    expect(problems(lineage)).toEqual([
      'log.csv:2 incomplete-run-row',
      'log.csv:3 unknown-run-status',
      'log.csv:4 incomplete-run-row',
      'log.csv:5 run-of-unknown-job',
    ]);
  });

  test("knows DolphinScheduler's numeric states", async () => {
    const lineage = await read('id,name,task_type,state,end_time\n1,a,SQL,7,2025-03-01\n2,b,SQL,6,2025-03-02');
    expect(lineage.runs.map(({ status }) => status)).toEqual(['succeeded', 'failed']);
  });

  test('is told apart from other data', async () => {
    const lineage = await read('table,time,status\n12,2025-03-01 19:00,seated\n');
    expect([lineage.runs, lineage.problems]).toEqual([undefined, []]);
  });
});
