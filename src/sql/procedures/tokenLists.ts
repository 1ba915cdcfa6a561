/** Ways to cut a statement's tokens that pass over what stands in brackets or in a CASE. */
import type { Token } from '../scan/token';

/** How much deeper the tokens after this one stand. */
export function nesting({ word }: Token): number {
  if (word === '(' || word === '[' || word === 'CASE') return 1;
  return word === ')' || word === ']' || word === 'END' ? -1 : 0;
}

/** The index of the first outermost token that passes the test, or -1. */
export function findOuter(tokens: Token[], test: (word: string, index: number) => boolean, from = 0): number {
  let depth = 0;
  for (let index = from; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (depth === 0 && test(token.word, index)) return index;
    depth = Math.max(0, depth + nesting(token));
  }
  return -1;
}

/** What stands before the first outermost of these words, and what after it. */
export function cutAt(tokens: Token[], ...words: string[]): [before: Token[], after: Token[] | undefined] {
  const at = findOuter(tokens, (word) => words.includes(word));
  return at < 0 ? [tokens, undefined] : [tokens.slice(0, at), tokens.slice(at + 1)];
}

export function splitAtCommas(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  for (let from = 0; from < tokens.length; ) {
    const comma = findOuter(tokens, (word) => word === ',', from);
    const end = comma < 0 ? tokens.length : comma;
    parts.push(tokens.slice(from, end));
    from = end + 1;
  }
  return parts;
}

/** The index of the bracket that closes the one at `open`, or the tokens' length. */
export function closingOf(tokens: Token[], open: number): number {
  const close = findOuter(tokens, (word) => word === ')' || word === ']', open + 1);
  return close < 0 ? tokens.length : close;
}

/** What stands in the brackets that open at `open`, if any do. */
export function bracketed(tokens: Token[], open: number): Token[] | undefined {
  return tokens[open]?.word === '(' ? tokens.slice(open + 1, closingOf(tokens, open)) : undefined;
}

export function withoutBrackets(tokens: Token[]): Token[] {
  return tokens[0]?.word === '(' && closingOf(tokens, 0) === tokens.length - 1 ? tokens.slice(1, -1) : tokens;
}

export function startsQuery(tokens: Token[], at = 0): boolean {
  const word = tokens[at]?.word;
  return word === 'SELECT' || word === 'WITH';
}

/** A keyword that the text does not have, standing where `place` does. */
export function keywordAt(place: Token, word: string): Token {
  return { ...place, kind: /\w/.test(word) ? 'word' : 'symbol', word };
}
