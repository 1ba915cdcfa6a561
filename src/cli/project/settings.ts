import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DocumentError } from '../../graph/documents/DocumentError';
import { ignoredBy } from '../../graph/documents/ignoredBy';
import { DIALECT_NAMES } from '../../model/dialectNames';
import { SETTINGS_FILE, type Settings } from '../../model/settings';
import { skippedByPath } from '../../pipeline/intake/paths';
import type { Call } from '../Call';
import { UsageError } from '../command';
import { readInput, textOf } from './readInput';

export function settingsPlace(call: Call, root: string): string {
  return call.text('settings') ?? join(root, SETTINGS_FILE);
}

/** A project needs no settings file, but one that was named must exist. */
export async function settingsOnDisk(call: Call, root: string): Promise<Settings> {
  const place = settingsPlace(call, root);
  return call.has('settings') || existsSync(place) ? parseSettings(readInput(place), place) : {};
}

export async function parseSettings(bytes: Uint8Array, name: string): Promise<Settings> {
  const { readSettings } = await import('../../graph/documents/settingsFile');
  const text = await textOf(bytes);
  return naming(name, () => readSettings(text));
}

/** Runs a reader of one of our formats, and puts the file's name before its complaint. */
export function naming<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof DocumentError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/** What `--dialect`, `--var` and `--schema` say. */
export async function overridesFrom(call: Call): Promise<Settings> {
  const variables = call.texts('var').map((pair) => {
    const equals = pair.indexOf('=');
    if (equals < 1) throw new UsageError(`--var takes NAME=VALUE, not "${pair}".`);
    return [pair.slice(0, equals), pair.slice(equals + 1)];
  });
  const schemaFile = call.text('schema');
  return {
    dialect: call.oneOf('dialect', ['auto', ...DIALECT_NAMES]),
    variables: Object.fromEntries(variables),
    schema: schemaFile === undefined ? undefined : await schemaIn(schemaFile),
  };
}

async function schemaIn(place: string): Promise<Settings['schema']> {
  const { parseSchema } = await import('../../pipeline/parseSchema');
  const schema = await parseSchema(await textOf(readInput(place)));
  if (schema) return schema;
  throw new UsageError(
    `${place} is neither JSON such as {"db.table": ["column"]} nor an export of information_schema.columns.`,
  );
}

export function withOverrides(settings: Settings, { dialect, variables, schema }: Settings): Settings {
  return {
    ...settings,
    dialect: dialect ?? settings.dialect,
    variables: { ...settings.variables, ...variables },
    schema: { ...settings.schema, ...schema },
  };
}

/** Makes the test for whether a file, or a folder with a slash at its end, is part of the project. */
export function wantedUnder({ ignore }: Settings): (path: string) => boolean {
  const isIgnored = ignoredBy(ignore);
  return (path) => path !== SETTINGS_FILE && !skippedByPath(path) && !isIgnored(path);
}
