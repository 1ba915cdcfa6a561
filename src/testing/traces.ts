import { expect } from 'vitest';
import { flowsOf } from './flowsOf';
import { lineageOf, problems } from './lineageOf';

/** The body of a table test whose rows are a dialect, some SQL, and its flows. It must raise no problem. */
export async function traces(dialect: string, sql: string, flows: string): Promise<void> {
  const lineage = await lineageOf(sql, { dialect });
  expect(flowsOf(lineage)).toBe(flows);
  expect(problems(lineage)).toEqual([]);
}
