import type { DatasetRef, Name, TableSource, With } from '../../model/query';

/** Every node of some IR, in no particular order. It does not recurse, so no depth is too great for it. */
function* nodesIn(root: unknown): Generator<{ kind?: string }> {
  const seen = new Set<unknown>();
  const pending = [root];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== 'object' || node === null || seen.has(node)) continue;
    seen.add(node);
    yield node;
    for (const child of Object.values(node)) pending.push(child);
  }
}

/** The datasets that some IR reads, told from its CTEs by name alone. */
export function datasetsReadIn(root: unknown): DatasetRef[] {
  const sources: DatasetRef[] = [];
  const ctes = new Set<string>();
  for (const node of nodesIn(root)) {
    if (node.kind === 'dataset') sources.push((node as TableSource).dataset);
    for (const { name } of (node as Partial<With>).ctes ?? []) ctes.add(name);
  }
  return sources.filter((source) => source.kind !== 'table' || source.stored || !ctes.has(source.parts.join('.')));
}

/** The last part of each name in some expressions. */
export function columnNamesIn(root: unknown): Set<string> {
  return new Set([...nodesIn(root)].flatMap((node) => (node.kind === 'name' ? (node as Name).parts.slice(-1) : [])));
}
