import * as z from 'zod';
import { DIALECT_NAMES } from '../../model/dialectNames';
import type { Settings } from '../../model/settings';
import { correctionSchema } from './correctionSchema';
import { readVersioned } from './readVersioned';

const HEADER = { format: 'upriver-settings', version: 1 } as const;

const dialect = z.enum(['auto', ...DIALECT_NAMES]);

/** It is strict, since people edit this file and a mistyped key would otherwise do nothing, silently. */
export const settingsSchema = z
  .strictObject({
    $schema: z.string().optional(),
    format: z.literal(HEADER.format),
    version: z.literal(HEADER.version),
    dialect: dialect.optional(),
    dialects: z.record(z.string(), dialect).optional().describe('Dialects for single files or folders, by path.'),
    variables: z.record(z.string(), z.string()).optional(),
    schema: z.record(z.string(), z.array(z.string())).optional().describe('Columns of tables that no file defines.'),
    ignore: z.array(z.string()).optional().describe('Patterns as in .gitignore.'),
    corrections: z.array(correctionSchema).optional(),
  })
  .meta({ title: 'Upriver settings' });

/** Reads a settings file, or throws a `DocumentError` that says why not. */
export function readSettings(text: string): Settings {
  const {
    format: _format,
    version: _version,
    ...settings
  } = readVersioned(text, HEADER.format, HEADER.version, settingsSchema);
  return settings;
}

/** Empty settings are left out, and keys have a fixed order, so that the file's history shows only real changes. */
export function writeSettings(settings: Settings): string {
  const values = new Map<string, unknown>(Object.entries({ ...settings, ...HEADER }));
  const isEmpty = (value: unknown) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  const keys = Object.keys(settingsSchema.shape).filter((key) => !isEmpty(values.get(key)));
  return `${JSON.stringify(Object.fromEntries(keys.map((key) => [key, values.get(key)])), null, 2)}\n`;
}
