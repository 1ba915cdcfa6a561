/** Questions about raw text around an offset, for what clients read by line and not by token. */

const LINE_BREAK = /[\r\n]/g;
const INDENT = /[^\S\r\n]|\p{Cf}/u;

export function matchAt(stickyPattern: RegExp, text: string, offset: number): RegExpExecArray | undefined {
  stickyPattern.lastIndex = offset;
  return stickyPattern.exec(text) ?? undefined;
}

export function lineEnd(text: string, offset: number): number {
  LINE_BREAK.lastIndex = offset;
  return LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : text.length;
}

export function startsLine(text: string, offset: number): boolean {
  let at = offset - 1;
  while (at >= 0 && INDENT.test(text[at] as string)) at--;
  return at < 0 || text[at] === '\n' || text[at] === '\r';
}

/** Enough of the line at `offset` for a message to name it. */
export function excerpt(text: string, offset: number, end = text.length): string {
  const line = text.slice(offset, Math.min(end, offset + 41)).split(/[\r\n]/, 1)[0] as string;
  return line.length > 40 ? `${line.slice(0, 40)}…` : line.trimEnd();
}
