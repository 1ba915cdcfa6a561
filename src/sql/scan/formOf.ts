import type { Token } from './token';

/** A short list of constants may drive dynamic SQL. A long one is only data. */
export const LITERAL_ROWS_KEPT = 64;

/** The names among some tokens, each with its place. It is the same for two runs that differ only in their constants. */
export function formOf(text: string, tokens: Token[], from = 0, to = tokens.length): string {
  let form = '';
  let marks = '';
  for (let index = from; index < to; index++) {
    const { kind, word, start, end } = tokens[index] as Token;
    if (kind === 'symbol') marks += word === '-' ? '' : word;
    else if (kind !== 'string' && kind !== 'number' && word !== 'NULL') {
      form += `${marks} ${word || text.slice(start, end)} `;
      marks = '';
    }
  }
  return form;
}
