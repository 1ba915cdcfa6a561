import { expect, it } from 'vitest';
import { columnEdges, lineageOf } from './lineageOf';

type Input = string | Record<string, string>;

/** One test for each row: the SQL gives exactly these column edges, listed with commas, and no error. */
export function itTraces(dialect: string, rows: [title: string, input: Input, edges: string][]): void {
  it.each(rows)('%s', async (_, input, edges) => {
    const lineage = await lineageOf(input, { dialect });
    expect(columnEdges(lineage)).toEqual(edges === '' ? [] : edges.split(/,\s+/).sort());
    expect(lineage.problems.filter(({ severity, code }) => severity === 'error' || code.startsWith('block'))).toEqual(
      [],
    );
  });
}
