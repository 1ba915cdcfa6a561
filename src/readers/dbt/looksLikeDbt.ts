import type { TextFile } from '../format';

export const PROJECT_FILE = /(?:^|\/)dbt_project\.ya?ml$/i;
export const DBT_CALL = /\{\{-?\s*(?:ref|source|config)\s*\(|\{%-?\s*snapshot\s/;

/** Whether a file shows that there is dbt in the folder. Every file is put to this test, so it must be cheap. */
export function looksLikeDbt(file: TextFile): boolean {
  const { path, text } = file;
  return path.endsWith('.sql') ? DBT_CALL.test(text) : PROJECT_FILE.test(path) || artifactKindOf(file) !== undefined;
}

/** Tells `manifest.json` and `catalog.json` from their many namesakes. */
export function artifactKindOf({ path, text }: TextFile): 'manifest' | 'catalog' | undefined {
  if (!/(?:manifest|catalog)[^/]*\.json$/i.test(path) || !/"(?:model|source|seed)\.[^"]+"\s*:/.test(text))
    return undefined;
  if (text.includes('"resource_type"')) return 'manifest';
  return text.includes('"nodes"') && text.includes('"columns"') ? 'catalog' : undefined;
}
