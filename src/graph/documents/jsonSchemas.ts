import * as z from 'zod';
import { lineageSchema } from './lineageSchema';
import { settingsSchema } from './settingsFile';

/** The published schemas, by file name. */
export function jsonSchemas(): Map<string, object> {
  const options = { io: 'input', target: 'draft-7' } as const;
  return new Map<string, object>([
    ['lineage.schema.json', z.toJSONSchema(lineageSchema, options)],
    ['settings.schema.json', z.toJSONSchema(settingsSchema, options)],
  ]);
}
