import * as z from 'zod';
import type { Correction } from '../../model/correction';

const anchor = z
  .strictObject({ dataset: z.string(), column: z.string().optional(), content: z.string().optional() })
  .meta({ id: 'Anchor' });

export const correctionSchema: z.ZodType<Correction> = z
  .discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['confirm', 'reject', 'add', 'merge']), from: anchor, to: anchor }),
    z.strictObject({
      kind: z.enum(['note', 'owner', 'tag']),
      on: anchor,
      text: z.string(),
      follows: z.boolean().optional(),
    }),
  ])
  .meta({ id: 'Correction' });
