import { groupBy } from '../model/groupBy';
import type { Dataset } from '../model/lineage';
import { isLocal } from './datasetNames';
import type { LineageGraph } from './LineageGraph';
import { normalSql } from './sqlWords';

/** A temp or a result, as it was in another reading of the project. */
export interface KnownLocal {
  id: string;
  content: string;
}

/** A digest of what fills a dataset. It is stored in corrections, so it must stay the same in later releases. */
export function contentOf(graph: LineageGraph, id: string): string {
  const text = graph
    .jobsOf(id, 'upstream')
    .map((job) => (job.sql === undefined ? job.kind : normalSql(job.sql)))
    .sort()
    .join(';');
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function knownLocals(graph: LineageGraph): KnownLocal[] {
  return graph.lineage.datasets.filter(isLocal).map(({ id }: Dataset) => ({ id, content: contentOf(graph, id) }));
}

/** A table variable starts with `@`, and a later one starts the script's path. */
function nameIn(id: string): string {
  const at = id.indexOf('@', 2);
  return at < 0 ? id : id.slice(0, at);
}

/**
 * Finds temps and results again, and gives their new ids by their old ones. Each is sought unchanged, then moved,
 * then edited in place. `byName` also pairs those that were both moved and edited, where the name leaves no doubt.
 */
export function matchLocals(sought: KnownLocal[], graph: LineageGraph, byName = false): Map<string, string> {
  const matches = new Map<string, string>();
  if (sought.length === 0) return matches;
  const unmatched = new Set(knownLocals(graph));
  const pairBy = (keyOf: (local: KnownLocal) => string, onlyUnique = false) => {
    const candidates = groupBy(unmatched, keyOf);
    const waiting = sought.filter(({ id }) => !matches.has(id));
    for (const [key, locals] of groupBy(waiting, keyOf)) {
      const found = candidates.get(key) ?? [];
      if (onlyUnique && (found.length > 1 || locals.length > 1)) continue;
      found.slice(0, locals.length).forEach((match, index) => {
        matches.set((locals[index] as KnownLocal).id, match.id);
        unmatched.delete(match);
      });
    }
  };
  pairBy(({ id, content }) => `${content} ${id}`);
  pairBy(({ content }) => content);
  pairBy(({ id }) => id);
  if (byName) pairBy(({ id }) => nameIn(id), true);
  return matches;
}
