import type { Token } from '../scan/token';
import { Boundaries } from './Boundaries';
import { skipConstantRows } from './dataRows';
import type { TokenStream } from './TokenStream';

/** Where a statement may end, besides at a terminator: nowhere, at a line that starts another, or at any keyword. */
export type Splitting = 'terminators' | 'lines' | 'keywords';

/** Past this many tokens, further rows of constants are left out of an INSERT. */
const ROWS_KEPT_UP_TO = 200;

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
    if (token.word === 'VALUES') hasRows = tokens[0]?.word === 'INSERT' || tokens[0]?.word === 'REPLACE';
    else if (token.word === 'SELECT') hasRows = false;
    tokens.push(token);
    if (hasRows && token.word === ')' && tokens.length > ROWS_KEPT_UP_TO) skipConstantRows(stream);
  }
}
