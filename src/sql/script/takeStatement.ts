import type { Token } from '../scan/token';
import { Boundaries } from './Boundaries';
import type { TokenStream } from './TokenStream';
import { wordSet } from './textAt';

/** Where a statement may end, besides at a terminator: nowhere, at a line that starts another, or at any keyword. */
export type Splitting = 'terminators' | 'lines' | 'keywords';

/** Past this many tokens, further rows of constants are left out of an INSERT. */
const ROWS_KEPT_UP_TO = 200;
const CONSTANT_WORDS = wordSet('NULL TRUE FALSE DEFAULT DATE TIMESTAMP _BINARY');

/** Takes one statement's tokens from the stream. Its semicolon is passed, and not returned. */
export function takeStatement(stream: TokenStream, splitting: Splitting): Token[] {
  const tokens: Token[] = [];
  const boundaries = splitting === 'terminators' ? undefined : new Boundaries(stream, splitting === 'keywords');
  let hasRows = false;
  for (;;) {
    const upcoming = boundaries && stream.peek();
    if (upcoming && upcoming.word !== ';' && boundaries.endsBefore(upcoming)) return tokens;
    const token = stream.next();
    if (!token || token.word === ';') return tokens;
    if (hasRows && token.word === ',' && tokens.length > ROWS_KEPT_UP_TO && tokens.at(-1)?.word === ')') {
      if (skipConstantRow(stream)) continue;
    }
    if (token.word === 'VALUES') hasRows = tokens[0]?.word === 'INSERT' || tokens[0]?.word === 'REPLACE';
    else if (token.word === 'SELECT') hasRows = false;
    tokens.push(token);
  }
}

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
