const DELIMITERS = [',', ';', '\t', '|', '，'];
const LINES_ABOVE_HEADINGS = 20;

/** Where a CSV's headings start, and what parts its cells. */
export interface Headings {
  offset: number;
  delimiter: string;
}

/** Finds the line of headings that `accepts` takes, which may stand below a title. */
export function findHeadings(text: string, accepts: (cells: string[]) => unknown): Headings | undefined {
  const lines = [...text.slice(0, 10_000).matchAll(/.+/g)].slice(0, LINES_ABOVE_HEADINGS);
  for (const { 0: line, index } of lines) {
    const delimiter = DELIMITERS.find((mark) => line.includes(mark) && accepts(line.split(mark)));
    if (delimiter) return { offset: index, delimiter };
  }
  return undefined;
}
