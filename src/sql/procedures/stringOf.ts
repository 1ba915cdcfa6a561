import { type MappedText, replaceMapped, sliceMapped } from '../../model/mappedText';
import type { Token } from '../scan/token';
import { contentSpan, tokenValue } from '../scan/tokenValue';
import type { Script } from '../script/script';

/** A string token's text, with each part still pointing at where it is written. */
export function stringOf({ source, dialect }: Script, token: Token): MappedText {
  const [start, end] = contentSpan(source.text, token, dialect.lexical);
  const content = sliceMapped(source, start, end);
  if (token.end - end !== 1) return content;
  const opening = source.text.slice(token.start, start);
  const quote = source.text.charAt(end);
  const unescaped = (pair: string) => {
    const alone = opening + pair + quote;
    return tokenValue(alone, { ...token, start: 0, end: alone.length }, dialect.lexical);
  };
  const hasEscapes = content.text.includes('\\') && unescaped('\\\\') === '\\';
  const pairs = new RegExp(hasEscapes ? `\\\\[\\s\\S]|${quote}{2}` : `${quote}{2}`, 'g');
  return replaceMapped(content, pairs, ([pair]) => unescaped(pair));
}
