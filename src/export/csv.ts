export type Cell = string | number | null | undefined;

/** What a spreadsheet may take for a formula, the full-width signs included. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Excel refuses to show more of a cell, and spills the rest into new rows, where it could start a formula. */
const LONGEST_CELL = 32_000;

export function csvLine(cells: readonly Cell[]): string {
  // Some locales split at semicolons or tabs.
  const quoted = (text: string) => (/[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return `${cells.map((cell) => quoted(String(cell ?? ''))).join(',')}\r\n`;
}

/** CSV for people. The byte order mark tells Excel that it is UTF-8. */
export function* spreadsheet(header: readonly string[], rows: Iterable<readonly Cell[]>): Generator<string> {
  yield `\ufeff${csvLine(header)}`;
  for (const row of rows) yield csvLine(row.map(harmless));
}

function harmless(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const text = cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
  return FORMULA.test(text) ? `'${text}` : text;
}
