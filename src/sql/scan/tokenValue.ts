import type { Span } from '../../model/lineage';
import type { Lexical } from './lexical';
import type { Token } from './token';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '0': '\0' };

/** Where a string's or quoted identifier's text stands, without its prefix and quotes. */
export function contentSpan(text: string, { start, end }: Token, lexical: Lexical): Span {
  // A placeholder in a string's place has no quotes.
  if (text.startsWith('${', start)) return [start, end];
  if (text[start] === '$') {
    const tagLength = text.indexOf('$', start + 1) + 1 - start;
    return [start + tagLength, end - tagLength];
  }
  let quote = start;
  while (quote < end && !'\'"`[‘’“”'.includes(text[quote] as string)) quote++;
  if (quote > start && /q/i.test(text[quote - 1] as string)) return [quote + 2, end - 2];
  const triple = lexical.tripleQuotes && end - quote >= 6 && text.startsWith((text[quote] as string).repeat(3), quote);
  return triple ? [quote + 3, end - 3] : [quote + 1, end - 1];
}

/** What a token stands for: a string or quoted identifier without its quotes and escapes, anything else as written. */
export function tokenValue(text: string, token: Token, lexical: Lexical): string {
  if (token.kind !== 'string' && token.kind !== 'quoted') return text.slice(token.start, token.end);
  const [start, end] = contentSpan(text, token, lexical);
  const content = text.slice(start, end);
  if (token.end - end !== 1) return content;

  const closing = text[end] as string;
  if (!content.includes(closing) && !content.includes('\\')) return content;
  const prefix = text.slice(token.start, start - 1).toUpperCase();
  const escapes = token.kind === 'string' && (prefix === 'E' || (lexical.backslashEscapes && !prefix.includes('R')));
  if (!escapes || !content.includes('\\')) return content.replaceAll(closing + closing, closing);
  return content.replace(/\\([\s\S])|''|""/g, (pair, escaped: string | undefined) => {
    if (escaped !== undefined) return ESCAPES[escaped] ?? escaped;
    return pair[0] === closing ? closing : pair;
  });
}
