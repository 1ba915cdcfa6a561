/** Of some files that have the right name, the one that shares the longest ending with the path, and then the nearest to `from`. */
export function closestPath(written: string, from: string, named: string[]): string | undefined {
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
  const others = named.filter((path) => path !== from);
  return best(others.length > 0 ? others : named, (path) => [sharedEnding(path), nearness(path, from)]);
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
