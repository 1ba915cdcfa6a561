import { firstIndexWhere } from './firstIndexWhere';
import type { Span } from './lineage';

/**
 * Text made from a user's file, by cutting, unescaping or substituting, that remembers where each part came from.
 * It is how SQL inside XML, JSON or a template still points at the right line.
 */
export interface MappedText {
  text: string;
  /** In order, the first at 0. Each reaches to the next. */
  pieces: Piece[];
}

/** A piece as long as its origin maps letter for letter. Any other maps as a whole. */
interface Piece {
  at: number;
  origin: Span;
}

/** Text that stands in the file as it is, from `offset` on. */
export function verbatim(text: string, offset = 0): MappedText {
  return standIn(text, [offset, offset + text.length]);
}

/** Text that takes the place of `origin`, as a variable's value does. */
export function standIn(text: string, origin: Span): MappedText {
  return { text, pieces: [{ at: 0, origin }] };
}

export function joinMapped(parts: MappedText[]): MappedText {
  const joined: MappedText = { text: '', pieces: [] };
  for (const part of parts) {
    if (part.text === '') continue;
    // SQL that grows by a line at a time has thousands of pieces, and those at its start stay as they are.
    if (joined.text === '') joined.pieces = part.pieces.slice();
    else for (const { at, origin } of part.pieces) joined.pieces.push({ at: joined.text.length + at, origin });
    joined.text += part.text;
  }
  return joined.text === '' ? (parts[0] ?? verbatim('')) : joined;
}

export function sliceMapped(source: MappedText, start: number, end = source.text.length): MappedText {
  const pieces: Piece[] = [];
  const last = pieceIndex(source, Math.max(start, end - 1));
  for (let index = pieceIndex(source, start); index <= last; index++) {
    const piece = source.pieces[index];
    const next = source.pieces[index + 1];
    if (piece && next && start <= piece.at && piece.at < next.at && next.at <= end) {
      pieces.push(start === 0 ? piece : { at: piece.at - start, origin: piece.origin });
      continue;
    }
    const from = Math.max(start, piece?.at ?? 0);
    pieces.push({ at: from - start, origin: originOf(source, from, Math.min(end, next?.at ?? end)) });
  }
  return { text: source.text.slice(start, end), pieces };
}

/** Each piece's own text, with its origin. */
export function piecesOf({ text, pieces }: MappedText): { text: string; at: number; origin: Span }[] {
  return pieces.map(({ at, origin }, index) => ({ text: text.slice(at, pieces[index + 1]?.at), at, origin }));
}

/** Replaces each match of a global pattern. A match for which `replace` gives undefined stays. */
export function replaceMapped(
  source: MappedText,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string | undefined,
): MappedText {
  const parts: MappedText[] = [];
  let done = 0;
  for (const match of source.text.matchAll(pattern)) {
    const replacement = replace(match);
    if (replacement === undefined) continue;
    const end = match.index + match[0].length;
    parts.push(sliceMapped(source, done, match.index), standIn(replacement, originOf(source, match.index, end)));
    done = end;
  }
  return parts.length === 0 ? source : joinMapped([...parts, sliceMapped(source, done)]);
}

/** Where a range of the text stands in the user's file. */
export function originOf(source: MappedText, start: number, end: number): Span {
  // Most texts stand in their file as they are, and every name's position is asked for.
  const whole = source.pieces.length === 1 ? source.pieces[0]?.origin : undefined;
  if (whole && whole[1] - whole[0] === source.text.length && start <= end) return [whole[0] + start, whole[0] + end];

  const from = originOffset(source, pieceIndex(source, start), start, 0);
  const to = originOffset(source, pieceIndex(source, Math.max(start, end - 1)), end, 1);
  // Pieces may come in any order, as when a string is built from variables that were set earlier.
  return from <= to ? [from, to] : [to, from];
}

function originOffset({ text, pieces }: MappedText, index: number, offset: number, side: 0 | 1): number {
  const piece = pieces[index];
  if (!piece) return 0;
  const length = (pieces[index + 1]?.at ?? text.length) - piece.at;
  const letterForLetter = length === piece.origin[1] - piece.origin[0];
  return letterForLetter ? piece.origin[0] + offset - piece.at : piece.origin[side];
}

function pieceIndex({ pieces }: MappedText, offset: number): number {
  const next = firstIndexWhere(pieces, ({ at }) => at > offset);
  return Math.max(1, next) - 1;
}
