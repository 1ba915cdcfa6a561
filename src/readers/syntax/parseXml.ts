import { Tokenizer } from 'htmlparser2';
import type { MappedText } from '../../model/mappedText';
import type { Finding } from '../../model/reading';
import { malformed } from './malformed';
import { XmlElement } from './XmlElement';

/**
 * Reads XML into a nameless element that holds the document's root. Declarations are skipped, so no DTD is fetched
 * and no entity expanded. After a syntax error, the tree holds what could still be read.
 */
export function parseXml(source: MappedText): { root: XmlElement; findings: Finding[] } {
  const { text } = source;
  const root = new XmlElement('', source, 0);
  const parents: XmlElement[] = [];
  let current = root;
  let brokenAt: number | undefined;

  const close = (end: number) => {
    current.end = Math.min(end, text.length);
    current = parents.pop() ?? root;
  };
  const ignore = () => {};
  const tokenizer = new Tokenizer(
    { xmlMode: true, decodeEntities: false },
    {
      onopentagname(start, end) {
        const element = new XmlElement(text.slice(start, end), source, start - 1);
        current.children.push(element);
        parents.push(current);
        current = element;
      },
      onattribname: (start, end) => current.attributeRanges.push(text.slice(start, end), end, end),
      onattribdata(start, end) {
        const ranges = current.attributeRanges;
        ranges[ranges.length - 2] = start;
        ranges[ranges.length - 1] = end;
      },
      onselfclosingtag: (end) => close(end + 1),
      onclosetag(start, end) {
        const name = text.slice(start, end);
        if (name !== current.name) {
          brokenAt ??= start;
          // One tag was left open, or this one was never opened.
          if (name !== parents.at(-1)?.name) return;
          close(start);
        }
        close(end + 1);
      },
      ontext(start, end) {
        if (current.children.length === 0) current.textRanges.push([start, end, false]);
      },
      oncdata: (start, end, trailing) => current.textRanges.push([start, Math.max(start, end - trailing), true]),
      onattribend: ignore,
      onattribentity: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(text);
  tokenizer.end();

  if (current !== root) brokenAt ??= text.length;
  while (current !== root) close(text.length);
  root.end = text.length;
  return { root, findings: brokenAt === undefined ? [] : [malformed('XML', source, brokenAt)] };
}
