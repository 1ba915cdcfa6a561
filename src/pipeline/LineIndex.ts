import { cached } from '../model/cached';
import { firstIndexWhere } from '../model/firstIndexWhere';

const LINE_END = /\r\n?|\n/g;

/** Turns offsets into lines and columns, both counted from 1. A file's lines are found only as far as they are asked for. */
export class LineIndex {
  private readonly starts = new Map<string, number[]>();

  constructor(private readonly texts: ReadonlyMap<string, string | undefined>) {}

  positionOf(file: string, offset: number): { line: number; column: number } {
    const starts = this.startsPast(file, offset);
    const next = firstIndexWhere(starts, (start) => start > offset);
    const line = Math.max(1, next);
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  }

  private startsPast(file: string, offset: number): number[] {
    const starts = cached(this.starts, file, () => [0]);
    const text = this.texts.get(file) ?? '';
    for (let last = starts.at(-1) ?? 0; last <= Math.min(offset, text.length); starts.push(last)) {
      LINE_END.lastIndex = last;
      last = LINE_END.test(text) ? LINE_END.lastIndex : Infinity;
    }
    return starts;
  }
}
