import type { Span } from '../../model/lineage';
import type { MappedText } from '../../model/mappedText';
import { piecesOf } from '../../model/mappedText';
import { cached } from './identity';

/** The room that each file has among the project's offsets. */
const STRIDE = 2 ** 32;

/** The project's files: finds them by a path as written, and lays them end to end so that one text can span them. */
export class ProjectFiles {
  private numbers?: Map<string, number>;
  private byName?: Map<string, string[]>;

  constructor(readonly paths: string[]) {}

  /** The file that shares the longest ending with the path, and of those the nearest to `from`. */
  find(written: string, from: string): string | undefined {
    const wanted = segmentsOf(written);
    const name = wanted.at(-1) ?? '';
    // SQL*Plus adds the extension itself.
    const named = this.named(name) ?? this.named(`${name}.sql`) ?? [];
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

  /** A span of one file, among the project's offsets. */
  locate(file: string, [start, end]: Span): Span {
    this.numbers ??= new Map(this.paths.map((path, number) => [path, number]));
    const base = (this.numbers.get(file) ?? 0) * STRIDE;
    return [base + start, base + end];
  }

  /** The file that one of the project's offsets is in. */
  fileAt(offset: number): string | undefined {
    return this.paths[Math.floor(offset / STRIDE)];
  }

  locateText(file: string, { text, pieces }: MappedText): MappedText {
    return { text, pieces: pieces.map(({ at, origin }) => ({ at, origin: this.locate(file, origin) })) };
  }

  /** Where the longest piece of a text is written, unless it is only a word or so. */
  homeOf(text: MappedText): { file: string; offset: number } | undefined {
    let home: { file: string; offset: number } | undefined;
    let longest = 0;
    for (const { text: piece, origin } of piecesOf(text)) {
      const file = this.fileAt(origin[0]);
      if (file === undefined || piece.length <= longest || !/\s/.test(piece)) continue;
      longest = piece.length;
      home = { file, offset: origin[0] % STRIDE };
    }
    return home;
  }

  /** A text with origins in one file. What comes from elsewhere points at the piece before it, or at `otherwise`. */
  localise({ text, pieces }: MappedText, file: string, otherwise: Span): MappedText {
    const [base] = this.locate(file, [0, 0]);
    const local = pieces.map(({ origin: [start, end] }): Span | undefined =>
      start >= base && end < base + STRIDE ? [start - base, end - base] : undefined,
    );
    const first = local.find(Boolean);
    let nearby: Span = first ? [first[0], first[0]] : otherwise;
    const localised = pieces.map(({ at }, index) => {
      const origin = local[index];
      if (origin) nearby = [origin[1], origin[1]];
      return { at, origin: origin ?? nearby };
    });
    return { text, pieces: localised };
  }

  private named(name: string): string[] | undefined {
    if (!this.byName) {
      this.byName = new Map();
      for (const path of this.paths) cached(this.byName, segmentsOf(path).at(-1) ?? '', () => []).push(path);
    }
    return this.byName.get(name);
  }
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

function segmentsOf(path: string): string[] {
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
