import { wordSet } from '../../model/wordSet';
import { LITERAL_ROWS_KEPT } from '../scan/formOf';
import type { Token } from '../scan/token';
import type { TokenStream } from './TokenStream';
import { matchAt } from './textAt';

const DUMP_HEADING = /^-- (?:MySQL dump|MariaDB dump|PostgreSQL database (?:cluster )?dump)/m;
const CONSTANT_WORDS = wordSet('NULL TRUE FALSE DEFAULT DATE TIMESTAMP _BINARY ARRAY');
const INSERT_HEAD = /(?:INSERT|REPLACE)\s[^;']{1,5000}?\bVALUES\b/iy;
const COPY_HEAD = /\bCOPY\s[^;']{1,5000}?\bFROM\s+stdin\b/iy;

/** A dump has no variables and is no template, whatever its rows hold. */
export function isDump(text: string): boolean {
  return DUMP_HEADING.test(text.slice(0, 500));
}

/** After the `\.` that ends the rows of a `COPY … FROM stdin`. With no such line, they come from outside the file. */
export function endOfCopyRows(text: string, offset: number): number | undefined {
  for (let at = text.indexOf('\\.', offset); at >= 0; at = text.indexOf('\\.', at + 2)) {
    if (text[at - 1] === '\n' || text[at - 1] === '\r') return at + 2;
  }
  return undefined;
}

/** An INSERT's rows are data sooner than those of other lists. */
const INSERTED_TOKENS_KEPT = 200;

/** Follows the rows after VALUES as they are scanned, and leaves out the constant ones once there are enough. */
export class ValuesList {
  private depth = 0;
  private rows = 0;
  private tokens = 0;

  constructor(private readonly isInserted: boolean) {}

  /** Call it with each token that was taken from the stream. False for the first that is past the list. */
  takes({ word }: Token, stream: TokenStream): boolean {
    this.tokens++;
    if (word === '(') this.depth++;
    else if (this.depth === 0) return word === ',';
    else if (word === ')' && --this.depth === 0) {
      const hasEnough = ++this.rows >= LITERAL_ROWS_KEPT || (this.isInserted && this.tokens > INSERTED_TOKENS_KEPT);
      if (hasEnough) skipConstantRows(stream);
    }
    return true;
  }
}

/** Passes each further `, (…)` at the start of the stream, up to one that names a column, variable or table. */
function skipConstantRows(stream: TokenStream): void {
  while (stream.peek()?.word === ',') {
    const start = stream.position;
    stream.next();
    if (takeConstantRow(stream)) continue;
    stream.position = start;
    return;
  }
}

function takeConstantRow(stream: TokenStream): boolean {
  if (stream.next()?.word !== '(') return false;
  let depth = 1;
  for (let token = stream.next(); token && isConstantPart(token, stream); token = stream.next()) {
    if (token.word === '(') depth++;
    else if (token.word === ')' && --depth === 0) return true;
  }
  return false;
}

function isConstantPart({ kind, word }: Token, stream: TokenStream): boolean {
  if (kind === 'word') return CONSTANT_WORDS.has(word) || (word !== 'SELECT' && stream.peek()?.word === '(');
  return kind === 'string' || kind === 'number' || (kind === 'symbol' && word !== ';');
}

/**
 * Call it after the statement that began with `first`. If that began a run of data rows, as in a dump, this passes
 * the rest: the lines after COPY, or further INSERTs of constants into the same columns.
 */
export function skipDataRows(text: string, first: Token, stream: TokenStream): void {
  if (first.word === 'COPY' || first.word === '\\') {
    const head = matchAt(COPY_HEAD, text, first.word === 'COPY' ? first.start : first.end);
    const end = head && endOfCopyRows(text, stream.position);
    if (end) stream.position = end;
  } else if ((first.word === 'INSERT' || first.word === 'REPLACE') && stream.peek()?.word === first.word) {
    const head = matchAt(INSERT_HEAD, text, first.start)?.[0];
    while (head && skipRepeatedInsert(text, head, stream));
  }
}

function skipRepeatedInsert(text: string, head: string, stream: TokenStream): boolean {
  const start = stream.peek()?.start;
  if (start === undefined || !text.startsWith(head, start)) return false;
  stream.position = start + head.length;
  if (takeConstantRow(stream)) {
    skipConstantRows(stream);
    const following = stream.peek()?.word;
    if (following === ';') stream.next();
    if (following === undefined || following === ';' || following === 'INSERT') return true;
  }
  stream.position = start;
  return false;
}
