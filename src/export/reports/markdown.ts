import { brief } from '../plainText';

/** A code span, in which nothing is markup, a link or a mention. It is safe in a table's cell too. */
export function code(text: string): string {
  const line = brief(text, 300).replaceAll('|', '\\|');
  const longestRun = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const space = longestRun > 0 ? ' ' : '';
  return line ? `${fence}${space}${line}${space}${fence}` : '';
}

export function* markdownTable(header: string[], rows: Iterable<(string | number)[]>): Generator<string> {
  yield `| ${header.join(' | ')} |\n|${'---|'.repeat(header.length)}\n`;
  for (const row of rows) yield `| ${row.join(' | ')} |\n`;
}
