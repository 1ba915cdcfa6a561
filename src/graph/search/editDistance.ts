/** The slips (a wrong, missing, extra or swapped character) between two texts, or Infinity beyond `most`. */
export function editDistance(one: string, other: string, most: number): number {
  if (Math.abs(one.length - other.length) > most) return Infinity;
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  if (start === one.length || start === other.length) return Math.abs(one.length - other.length);
  if (most === 0) return Infinity;

  const after = (inOne: number, inOther: number) =>
    1 + editDistance(one.slice(start + inOne), other.slice(start + inOther), most - 1);
  const swapped = one[start] === other[start + 1] && one[start + 1] === other[start];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : Infinity);
}

/** How many slips still leave a word recognisable. */
export function slipsAllowed(word: string): number {
  return word.length < 4 ? 0 : word.length < 8 ? 1 : 2;
}

/** The few candidates that `word` most resembles, for "did you mean". */
export function closest(word: string, candidates: Iterable<string>, count = 3): string[] {
  const most = Math.max(1, slipsAllowed(word));
  return [...candidates]
    .map((candidate) => ({ candidate, distance: editDistance(word, candidate, most) }))
    .filter(({ distance }) => distance <= most)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
