import type { SyntaxNode } from '@lezer/common';
import { type MappedText, replaceMapped, sliceMapped } from '../../model/mappedText';

const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|([\n\\'"ntr]))/g;
const ESCAPED = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', '\n': '' }));

/** A string literal's text without quotes and escapes. In an f-string, its `{…}` nodes stand between the texts. */
export function stringParts(node: SyntaxNode, source: MappedText): (MappedText | SyntaxNode)[] {
  const written = source.text.slice(node.from, node.to);
  const [opening = '', prefix = '', quote = ''] = /^(\w*)('''|"""|'|")/.exec(written) ?? [];
  const isClosed = written.length >= opening.length + quote.length && written.endsWith(quote);
  const text = (from: number, to: number) => {
    let part = sliceMapped(source, from, Math.max(from, to));
    if (node.name === 'FormatString') part = replaceMapped(part, /\{\{|\}\}/g, ([braces]) => braces[0]);
    if (/r/i.test(prefix)) return part;
    return replaceMapped(part, ESCAPE, ([, byte, unit = byte, letter = '']) =>
      unit ? String.fromCharCode(Number.parseInt(unit, 16)) : (ESCAPED.get(letter) ?? letter),
    );
  };

  const parts: (MappedText | SyntaxNode)[] = [];
  let done = node.from + opening.length;
  for (const replacement of node.getChildren('FormatReplacement')) {
    parts.push(text(done, replacement.from), replacement);
    done = replacement.to;
  }
  return [...parts, text(done, node.to - (isClosed ? quote.length : 0))];
}
