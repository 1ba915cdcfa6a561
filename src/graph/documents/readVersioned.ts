import type { ZodType } from 'zod';
import { because } from '../../model/messages/catalog';
import { DocumentError } from './DocumentError';

/** Parses and checks one of our JSON formats. It returns the JSON itself, so that no field or key order is lost. */
export function readVersioned<Value>(text: string, format: string, newest: number, schema: ZodType<Value>): Value {
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text.trimStart());
  } catch (error) {
    throw new DocumentError(because('document-not-json', { detail: (error as Error).message }));
  }
  if (json?.format !== format) throw new DocumentError(because('document-other-format', { format }));
  if (typeof json.version === 'number' && json.version > newest) {
    throw new DocumentError(because('document-newer', { version: String(json.version), newest: String(newest) }));
  }
  const issue = schema.safeParse(json).error?.issues[0];
  if (issue) throw invalidAt(issue.path, issue.message);
  return json as Value;
}

export function invalidAt(path: PropertyKey[], detail: string): DocumentError {
  return new DocumentError(because('document-invalid', { path: `/${path.map(String).join('/')}`, detail }));
}
