import { cached } from './cached';
import { groupBy } from './groupBy';

/** Of some files that have the right name, the one that shares the longest ending with the path, and then the nearest to `from`. */
export function closestPath(written: string, from: string, named: string[]): string | undefined {
  if (named.length <= 1) return named[0];
  const wanted = segmentsOf(written);
  const relative = segmentsOf(from).slice(0, -1);
  for (const segment of wanted) {
    if (segment === '..') relative.pop();
    else relative.push(segment);
  }
  const folders = (segments: string[]) => segments.slice(0, -1).reverse();
  const sharedEnding = (path: string) => {
    const own = folders(segmentsOf(path));
    if (own.join('/') === folders(relative).join('/')) return Number.MAX_SAFE_INTEGER;
    return sharedStart(own, folders(wanted));
  };
  const inFolder = (segments: string[]) => byFolder(named).get(segments.at(-2) ?? '') ?? [];
  const likely = [...inFolder(relative), ...inFolder(wanted)].filter((path) => path !== from && sharedEnding(path) > 0);
  const others = likely.length > 0 ? likely : named.filter((path) => path !== from);
  return best(others.length > 0 ? others : named, (path) => [sharedEnding(path), nearness(path, from)]);
}

const foldered = new WeakMap<string[], Map<string, string[]>>();

/** A thousand jobs may each have a `load.sql`, and the name of its folder nearly always tells which is meant. */
function byFolder(paths: string[]): Map<string, string[]> {
  return cached(foldered, paths, () => groupBy(paths, (path) => segmentsOf(path).at(-2) ?? ''));
}

/** How many folders two paths share, or more than any if they are one. */
export function nearness(path: string, other: string): number {
  return path === other ? Number.MAX_SAFE_INTEGER : sharedStart(segmentsOf(path), segmentsOf(other));
}

/** The first candidate with the highest scores, compared in order. */
export function best<T>(candidates: T[], score: (candidate: T) => number[]): T | undefined {
  if (candidates.length <= 1) return candidates[0];
  const beats = (scores: number[], others: number[]) => {
    const at = sharedStart(scores, others);
    return (scores[at] ?? 0) > (others[at] ?? 0);
  };
  const scored = candidates.map((candidate) => ({ candidate, scores: score(candidate) }));
  return scored.reduce((leader, next) => (beats(next.scores, leader.scores) ? next : leader)).candidate;
}

export function segmentsOf(path: string): string[] {
  return path
    .toLowerCase()
    .split(/[\\/]/)
    .filter((segment) => segment !== '' && segment !== '.');
}

function sharedStart<T>(first: T[], second: T[]): number {
  let count = 0;
  while (count < first.length && first[count] === second[count]) count++;
  return count;
}
