import * as z from 'zod';
import type { Run } from '../../model/runs';

const text = z.string();
const time = z.number().describe('Milliseconds since 1970.');
const software = z.object({ name: text, version: text }).optional();

export const runSchema: z.ZodType<Run> = z
  .object({
    id: text,
    name: text,
    series: text,
    status: z.enum(['succeeded', 'failed', 'unfinished']),
    time,
    reads: z.array(text),
    writes: z.array(z.object({ dataset: text, overwrite: z.boolean() })),
    file: text,
    line: z.int().nonnegative(),
    started: time.optional(),
    error: text.optional(),
    owner: text.optional(),
    plan: text.optional(),
    applicationId: text.optional(),
    system: software,
    agent: software,
  })
  .meta({ id: 'Run' });
