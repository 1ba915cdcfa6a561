import { wordSet } from '../../../model/wordSet';

/**
 * What a text in double quotes seems to be, by its spelling and its neighbours. `needless` could be a name, but then
 * nothing would explain the quotes. `either` says nothing.
 */
export type DoubleQuoteUse = 'name' | 'string' | 'needless' | 'either';

/** Names that people quote because some database reserves them. */
const OFTEN_QUOTED = wordSet(`
  action column comment count date day default desc end from group hour id index interval key left level limit location
  minute month name number offset order partition position range rank right role row schema second size source start
  state status table text time timestamp to type user value values week when window year zone`);

const NEIGHBOURHOOD = 48;
const BEFORE_NAME = /(?:\.|\b(?:FROM|JOIN|INTO|TABLE)\s+)$/i;
const BEFORE_STRING = /(?:=|\b(?:LIKE|COMMENT)|\bIN\s*\()\s*$/i;
const LOOKS_LIKE_NAME = /^(?!yyyy)[\p{L}_][\p{L}\d_ ]*$/iu;
/** A lower-case word, a short code in capitals, or Chinese. */
const LOOKS_LIKE_LABEL = /^(?:[a-z]+|[A-Z]{1,3}|\p{Script=Han}+)$/u;

export function doubleQuoteUse(text: string, start: number, end: number): DoubleQuoteUse {
  const before = text.slice(Math.max(0, start - 8), start);
  const content = text.slice(start + 1, end - 1);
  if (text[end] === '.' || BEFORE_NAME.test(before)) return 'name';
  if (/\bAS\s+$/i.test(before)) return 'either';
  if (/\b(?:THEN|ELSE)\s+$/i.test(before) && /^.{1,3}$|\W/.test(content)) return 'string';
  if (!LOOKS_LIKE_NAME.test(content) || BEFORE_STRING.test(before)) return 'string';
  // A template's own strings say nothing of the SQL around them.
  if (/\{[{%][^}]*$/.test(text.slice(Math.max(0, start - 2 * NEIGHBOURHOOD), start))) return 'either';
  if (/\w\[$/.test(before)) return 'needless';
  const isLabel = LOOKS_LIKE_LABEL.test(content) && !OFTEN_QUOTED.has(content.toLowerCase());
  return isLabel && standsForConstant(text, start, end) ? 'needless' : 'either';
}

/** Constants are given an alias, or are a default or a branch's result. */
function standsForConstant(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - NEIGHBOURHOOD), start);
  const after = text.slice(end, end + NEIGHBOURHOOD);
  if (/\b(?:THEN|ELSE)\s+$/i.test(before)) return true;
  if (/,\s*$/.test(before) && /^\s*\)/.test(after)) return true;
  return /(?:,|\bSELECT)\s*$/i.test(before) && /^\s*(?:AS\s+\w|(?!FROM\b)\w+\s*(?:,|FROM\b))/i.test(after);
}
