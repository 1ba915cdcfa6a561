import { findHeadings } from '../syntax/findHeadings';
import { layoutOf } from './headings';

const JSON_KEYS = [/"table_?name"\s*:/i, /"column_?name"\s*:/i];

/** Whether a file is an export of `information_schema.columns`, or of a view like it. */
export function isSchemaFile(fileName: string, text: string): boolean {
  if (/\.(?:csv|tsv)$/.test(fileName)) return findHeadings(text, layoutOf) !== undefined;
  return /\.(?:json|jsonl|ndjson)$/.test(fileName) && JSON_KEYS.every((key) => key.test(text.slice(0, 10_000)));
}
