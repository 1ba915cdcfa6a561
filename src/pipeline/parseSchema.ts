import { readSchema } from '../readers/schema/readSchema';

/**
 * A value for the `schema` option, from that value as JSON or from an export of `information_schema.columns`.
 * It is undefined where the text is neither, or is damaged.
 */
export async function parseSchema(text: string): Promise<Record<string, string[]> | undefined> {
  const { schema, findings } = await readSchema(text);
  if (findings.length > 0) return undefined;
  if (schema) return Object.fromEntries(schema.map(([table, columns]) => [table, columns.map(({ name }) => name)]));
  try {
    const given = JSON.parse(text);
    const isList = (columns: unknown) => Array.isArray(columns) && columns.every((name) => typeof name === 'string');
    return typeof given === 'object' && !Array.isArray(given) && Object.values(given).every(isList) ? given : undefined;
  } catch {
    return undefined;
  }
}
