import type { Token } from '../scan/token';
import type { TokenStream } from './TokenStream';
import { wordSet } from './textAt';

/** From the end of `COPY t FROM stdin` to the `\.` that ends its rows. */
export const COPY_ROWS = /\bFROM\s+stdin\b[^;\r\n]{0,300};?[ \t]*[\r\n][\s\S]*?(?:(?<=[\r\n])\\\.|$)/i;

const CONSTANT_WORDS = wordSet('NULL TRUE FALSE DEFAULT DATE TIMESTAMP _BINARY');

/** Passes the bracketed row at the start of the stream, if it names no column, variable or table. */
export function skipConstantRow(stream: TokenStream): boolean {
  if (stream.peek()?.word !== '(') return false;
  const start = stream.position;
  let depth = 0;
  for (let token = stream.next(); token && isConstantPart(token, stream); token = stream.next()) {
    if (token.word === '(') depth++;
    else if (token.word === ')' && --depth === 0) return true;
  }
  stream.position = start;
  return false;
}

function isConstantPart({ kind, word }: Token, stream: TokenStream): boolean {
  if (kind === 'word') return CONSTANT_WORDS.has(word) || (word !== 'SELECT' && stream.peek()?.word === '(');
  return kind === 'string' || kind === 'number' || (kind === 'symbol' && word !== ';');
}

const INSERT_HEAD = /(?:INSERT|REPLACE)\s[^;']{1,5000}?\bVALUES\b/iy;
const COPY_HEAD = /\\?COPY\s[^;']{1,5000}?(?=\bFROM\s+stdin\b)/iy;
const COPY_ROWS_HERE = new RegExp(COPY_ROWS.source, 'iy');

/**
 * Call it after the statement at `start`. If that began a run of data rows, as in a dump, this passes the rest:
 * the lines after COPY, or further INSERTs of constants into the same columns.
 */
export function skipDataRows(text: string, start: Token, stream: TokenStream): void {
  if (start.word === 'COPY' || start.word === '\\') {
    COPY_HEAD.lastIndex = start.start;
    if (!COPY_HEAD.test(text)) return;
    COPY_ROWS_HERE.lastIndex = COPY_HEAD.lastIndex;
    // With no end mark, the rows come from outside the file.
    if (COPY_ROWS_HERE.test(text) && text.endsWith('\\.', COPY_ROWS_HERE.lastIndex)) {
      stream.position = COPY_ROWS_HERE.lastIndex;
    }
  } else if ((start.word === 'INSERT' || start.word === 'REPLACE') && stream.peek()?.word === start.word) {
    INSERT_HEAD.lastIndex = start.start;
    const head = INSERT_HEAD.exec(text)?.[0];
    while (head && skipRepeatedInsert(text, head, stream));
  }
}

function skipRepeatedInsert(text: string, head: string, stream: TokenStream): boolean {
  const start = stream.peek()?.start;
  if (start === undefined || !text.startsWith(head, start)) return false;
  stream.position = start + head.length;
  while (skipConstantRow(stream)) {
    const following = stream.peek();
    if (following?.word === ',' || following?.word === ';') stream.next();
    if (following?.word === ',') continue;
    if (!following || following.word === ';' || following.word === 'INSERT') return true;
    break;
  }
  stream.position = start;
  return false;
}
