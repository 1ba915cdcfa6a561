import { MOST_TOKENS, type Token } from '../scan/token';
import { Boundaries } from './Boundaries';
import { ValuesList } from './dataRows';
import type { TokenStream } from './TokenStream';

/** Where a statement may end, besides at a terminator: nowhere, at a line that starts another, or at any keyword. */
export type Splitting = 'terminators' | 'lines' | 'keywords';

/** Takes one statement's tokens from the stream. Its semicolon is passed, and not returned. */
export function takeStatement(stream: TokenStream, splitting: Splitting): Token[] {
  const tokens: Token[] = [];
  const boundaries = splitting === 'terminators' ? undefined : new Boundaries(stream, splitting === 'keywords');
  let rows: ValuesList | undefined;
  for (;;) {
    const upcoming = boundaries && stream.peek();
    if (upcoming && upcoming.word !== ';' && boundaries.endsBefore(upcoming)) return tokens;
    const token = stream.next();
    if (!token || token.word === ';') return tokens;
    if (tokens.length <= MOST_TOKENS) tokens.push(token);
    if (rows && !rows.takes(token, stream)) rows = undefined;
    if (!rows && token.word === 'VALUES')
      rows = new ValuesList(tokens[0]?.word === 'INSERT' || tokens[0]?.word === 'REPLACE');
  }
}
