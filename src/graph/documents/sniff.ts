/** Whether a text claims to be an exported lineage document. A tool such as `jq -S` may have reordered its keys. */
export function isLineageDocument(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"upriver"/.test(text);
}
