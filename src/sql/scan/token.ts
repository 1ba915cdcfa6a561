export type TokenKind =
  /** A keyword or a bare identifier. An unresolved `${name}` is a word, or part of one. */
  | 'word'
  /** An identifier in quotes, backticks or brackets. */
  | 'quoted'
  | 'string'
  | 'number'
  /** `@x`, `@@x`, `:x`, `$1` or `?`. */
  | 'variable'
  | 'symbol'
  /** A quote or comment that never closes. The token is its opening mark alone. */
  | 'unclosed';

export interface Token {
  kind: TokenKind;
  /** A word in upper case, or a symbol in its ASCII form. Empty for all other kinds, so `word === 'END'` is safe. */
  word: string;
  /** A word in lower case. Empty for all other kinds. */
  name: string;
  start: number;
  end: number;
}

const WHOLE_PLACEHOLDER = /^\$\{[^{}]*\}$/;

/** Whether a word is nothing but an unresolved `${name}`. */
export function isPlaceholder({ word }: Token): boolean {
  return word[0] === '$' && WHOLE_PLACEHOLDER.test(word);
}

/** Five times an IN list of 100,000. The parser holds all of a statement's tokens and attempts at once. */
export const MOST_TOKENS = 1_000_000;
