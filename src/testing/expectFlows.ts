import { expect } from 'vitest';
import { columnEdges, lineageOf } from './lineageOf';

/**
 * Checks that SQL reads in its own dialect, with no error and no help from another, and gives exactly these edges.
 * `flows` is short for them: `'t.a: s.x s.y; t.b: s.z'` means s.x and s.y to t.a, and s.z to t.b.
 */
export async function expectFlows(dialect: string, sql: string, flows: string): Promise<void> {
  const lineage = await lineageOf(sql, { dialect });
  expect(lineage.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(lineage.jobs.filter((job) => job.dialect && job.dialect !== dialect)).toEqual([]);
  const expected = flows.split(';').flatMap((flow) => {
    const [target, sources = ''] = flow.split(': ');
    return (sources.match(/\S+/g) ?? []).map((source) => `${source} -> ${target.trim().replace(/^\./, '@result.')}`);
  });
  expect(columnEdges(lineage)).toEqual(expected.sort());
}
