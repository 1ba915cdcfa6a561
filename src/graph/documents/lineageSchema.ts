import * as z from 'zod';
import type { Lineage } from '../../model/lineage';
import { runSchema } from '../runs/runSchema';
import { correctionSchema } from './correctionSchema';

const text = z.string();
const texts = z.array(text);
const count = z.int().nonnegative();
const confidence = z.number().min(0).max(1).describe('1 only for what the text proves.');
const span = z.tuple([count, count]).meta({ id: 'Span', description: 'Start and end, in UTF-16 code units.' });
const reason = z.object({ code: text, params: z.record(text, text).optional() }).meta({ id: 'Reason' });

const described = {
  comment: text.optional(),
  note: text.optional(),
  owner: text.optional(),
  tags: texts.optional(),
  inheritedTags: texts.optional(),
};

const dataset = z
  .object({
    id: text,
    name: text,
    kind: z.enum(['table', 'view', 'temp', 'file', 'topic', 'result']),
    ...described,
    columns: z.array(z.object({ name: text, type: text.optional(), ...described })),
  })
  .meta({ id: 'Dataset' });

const job = z
  .object({
    id: text,
    kind: text,
    name: text.optional(),
    file: text,
    line: count,
    span,
    sql: text.optional(),
    dialect: text.optional(),
    parent: text.optional(),
    reads: texts,
    writes: texts,
    confidence,
    condition: text.optional(),
    dynamic: z.boolean().optional(),
    calls: texts.optional(),
    after: texts.optional(),
  })
  .meta({ id: 'Job' });

const evidence = {
  job: text,
  confidence,
  reason: reason.optional(),
  review: z.enum(['confirmed', 'added']).optional(),
  seen: z.enum(['code', 'run', 'both']).optional(),
};

const tableEdge = z.object({ from: text, to: text, ...evidence }).meta({ id: 'TableEdge' });

const columnEdge = z
  .object({
    from: z.object({ dataset: text, column: text.describe('"*" where the columns are unknown.') }),
    to: z.object({ dataset: text, column: text.nullable().describe('null: every row is influenced.') }),
    type: z.enum(['DIRECT', 'INDIRECT']),
    subtype: z.enum([
      'IDENTITY',
      'TRANSFORMATION',
      'AGGREGATION',
      'CONDITIONAL',
      'WINDOW',
      'JOIN',
      'FILTER',
      'GROUP_BY',
      'SORT',
    ]),
    expression: text.optional(),
    span: span.optional(),
    ...evidence,
  })
  .meta({ id: 'ColumnEdge' });

const problem = z.object({
  file: text,
  line: count,
  column: count,
  severity: z.enum(['error', 'warning', 'info']),
  ...reason.shape,
  message: text,
});

const undoOf = <Item>(item: z.ZodType<Item>) =>
  z.object({ drop: z.array(count), restore: z.array(z.object({ at: count, item })) });

/** Objects are open: a release may add optional fields without a new format version. */
export const lineageSchema: z.ZodType<Lineage> = z
  .object({
    format: z.literal('upriver'),
    version: z.literal(1),
    datasets: z.array(dataset),
    jobs: z.array(job),
    tableEdges: z.array(tableEdge),
    columnEdges: z.array(columnEdge),
    problems: z.array(problem),
    files: z
      .array(z.object({ path: text, format: text.optional(), dialect: text.optional(), skipped: reason.optional() }))
      .optional(),
    placeholders: z.array(z.object({ name: text, files: texts })).optional(),
    runs: z.array(runSchema).optional(),
    corrections: z.array(correctionSchema).optional(),
    undo: z
      .object({
        datasets: undoOf(dataset),
        jobs: undoOf(job),
        tableEdges: undoOf(tableEdge),
        columnEdges: undoOf(columnEdge),
        runs: undoOf(runSchema).optional(),
      })
      .optional(),
  })
  .meta({ title: 'Upriver lineage document' });
