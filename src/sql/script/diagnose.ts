import type { ProblemCode } from '../../model/messages/catalog';
import { MOST_TOKENS, type Token } from '../scan/token';
import { excerpt } from './textAt';

export interface Failure {
  stuckAt: number;
  tooComplex?: boolean;
}

export interface Diagnosis {
  code: ProblemCode;
  offset: number;
  params?: Record<string, string>;
}

/** Says what is wrong with a statement: its quotes and brackets first, since they confuse all that follows. */
export function diagnose(text: string, tokens: Token[], { stuckAt, tooComplex }: Failure, dialect: string): Diagnosis {
  const start = tokens[0]?.start ?? 0;
  if (tokens.length > MOST_TOKENS)
    return { code: 'statement-too-long', offset: start, params: { limit: `${MOST_TOKENS}` } };
  if (tooComplex) return { code: 'statement-too-complex', offset: start };
  const unclosed = tokens.find((token) => token.kind === 'unclosed');
  if (unclosed) return neverClosed(text, unclosed);

  const open: Token[] = [];
  for (const token of tokens) {
    if (token.word === '(') open.push(token);
    else if (token.word === ')' && !open.pop()) return { code: 'stray-bracket', offset: token.start };
  }
  const bracket = open.at(-1);
  if (bracket) return neverClosed(text, bracket);

  const stuck = tokens[stuckAt];
  if (!stuck) return { code: 'unfinished-statement', offset: tokens.at(-1)?.start ?? start };
  const found = excerpt(text, stuck.start, stuck.end);
  return { code: 'syntax-error', offset: stuck.start, params: { dialect, found } };
}

function neverClosed(text: string, { start, end }: Token): Diagnosis {
  return { code: 'never-closed', offset: start, params: { mark: text.slice(start, end) } };
}

/** Whether the tokens show quoting that their dialect does not have, although it may happen to parse. */
export function hasForeignQuotes(text: string, tokens: Token[]): boolean {
  const endsTooSoon = ({ kind, end }: Token) => kind === 'string' && /^\\'\w/.test(text.slice(end - 2, end + 1));
  return (
    tokens.some((token) => token.word === '`' || endsTooSoon(token)) || cutAtRunawayQuote(text, tokens) !== undefined
  );
}

/** Inside a quote that ran on: the semicolon, batch mark or blank line where its statement was meant to end. */
const MEANT_END =
  /;(?=[ \t]*(?:--.*)?[\r\n]|\s*(?:insert|create|select|update|merge)\b)|^(?=[ \t]*(?:go|\/)[ \t]*$|insert\s|create\s)/im;
const AFTER_A_STRING = /[\s,;)|+:\]=<>]|^$/;

/**
 * Finds a quote that was left open, and so was closed by the next statement's opening quote. Such a string holds
 * the end of a statement, and what follows it makes no sense. Gives the statement's own tokens and its real end.
 */
export function cutAtRunawayQuote(text: string, tokens: Token[], stuckAt = -1) {
  const endsUnclosed = tokens.some((token) => token.kind === 'unclosed');
  for (const [index, { kind, start, end }] of tokens.entries()) {
    if (kind !== 'string' && kind !== 'quoted') continue;
    const isStuckNear = stuckAt >= index && stuckAt <= index + 2;
    if (!endsUnclosed && !isStuckNear && AFTER_A_STRING.test(text[end] ?? '')) continue;
    const meantEnd = text[start] === '$' ? null : MEANT_END.exec(text.slice(start, end));
    if (!meantEnd) continue;
    const mark: Token = { kind: 'unclosed', word: '', name: '', start, end: start + 1 };
    return { tokens: [...tokens.slice(0, index), mark], end: start + meantEnd.index + meantEnd[0].length };
  }
  return undefined;
}
