import { firstIndexWhere } from '../model/firstIndexWhere';

/** Turns offsets into lines and columns, both counted from 1. A file's lines are found when first asked for. */
export class LineIndex {
  private readonly starts = new Map<string, number[]>();

  constructor(private readonly texts: ReadonlyMap<string, string | undefined>) {}

  positionOf(file: string, offset: number): { line: number; column: number } {
    const starts = this.startsOf(file);
    const line = Math.max(
      1,
      firstIndexWhere(starts, (start) => start > offset),
    );
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  }

  private startsOf(file: string): number[] {
    let starts = this.starts.get(file);
    if (!starts) {
      starts = [0];
      const text = this.texts.get(file) ?? '';
      const lineEnd = /\r\n?|\n/g;
      while (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
      this.starts.set(file, starts);
    }
    return starts;
  }
}
