import { cached } from '../../model/cached';
import type { Call, FunctionSource, Name, Star, TableName, TableSource } from '../../model/query';

type Node = Name | Call | Star | TableName | TableSource | FunctionSource | { kind?: 'select' | 'literal' };

/** What a statement, query or expression refers to, however deep. */
export interface Mentions {
  names: Name[];
  stars: Star[];
  /** Each after those in its arguments. */
  calls: Call[];
  tables: TableName[];
  sources: TableSource[];
  functionSources: FunctionSource[];
  /** What its sources go by. These hide records of the same name. */
  aliases: Set<string>;
}

const known = new WeakMap<object, Mentions>();
const NONE = gather({});

export function mentionsOf(root: object): Mentions {
  const { kind } = root as Node;
  if (kind === 'literal') return NONE;
  return kind === 'name' ? { ...NONE, names: [root as Name] } : cached(known, root, () => gather(root));
}

function gather(root: object): Mentions {
  const found: Mentions = {
    names: [],
    stars: [],
    calls: [],
    tables: [],
    sources: [],
    functionSources: [],
    aliases: new Set(),
  };
  const pending = [root];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (Array.isArray(next)) {
      for (const item of next) if (typeof item === 'object' && item !== null) pending.push(item);
      continue;
    }
    const node = next as Node;
    if (node.kind === 'literal') continue;
    if (node.kind === 'name') {
      found.names.push(node);
      continue;
    }
    if (node.kind === 'star') found.stars.push(node);
    else if (node.kind === 'call') found.calls.push(node);
    else if (node.kind === 'table') found.tables.push(node);
    else if (node.kind === 'function' && 'call' in node) found.functionSources.push(node);
    else if (node.kind === 'dataset') {
      found.sources.push(node);
      if (node.dataset.kind === 'table') found.aliases.add(node.alias ?? node.dataset.parts.at(-1) ?? '');
    }
    for (const key in node) {
      const child: unknown = node[key as keyof Node];
      if (typeof child === 'object' && child !== null && key !== 'span') pending.push(child);
    }
  }
  found.calls.reverse();
  return found;
}

/** A copy in which some nodes are replaced, and those inside the replacements too. What holds none is shared. */
export function rewrite<T>(node: T, replacements: ReadonlyMap<unknown, object>): T {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) {
    const items = node.map((item) => rewrite(item, replacements));
    return items.every((item, index) => item === node[index]) ? node : (items as T);
  }
  const current = (replacements.get(node) ?? node) as Record<string, unknown>;
  let copy: Record<string, unknown> | undefined;
  for (const key in current) {
    const child = key === 'span' ? current[key] : rewrite(current[key], replacements);
    if (child === current[key]) continue;
    copy ??= { ...current };
    copy[key] = child;
  }
  return (copy ?? current) as T;
}
