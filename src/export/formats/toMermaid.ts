import type { LineageGraph } from '../../graph/LineageGraph';
import type { LinkStyle } from '../../graph/link';
import type { ExportOptions } from '../exporter';
import { numberedEnds } from '../picture/numberedEnds';
import type { WireEnd } from '../picture/picture';
import { pictureOf } from '../picture/pictureOf';
import { oneLine } from '../plainText';

const ARROWS: Record<LinkStyle, string> = { direct: '-->', indirect: '-.->', guessed: '-. ? .->', manual: '==>' };

export function* toMermaid(graph: LineageGraph, options: ExportOptions): Generator<string> {
  const { cards, wires } = pictureOf(graph, options);
  const numbered = numberedEnds(cards);
  const node = (end: WireEnd) => {
    const { card, row } = numbered(end);
    return row === undefined ? `t${card}` : `t${card}c${row}`;
  };
  yield 'flowchart LR\n';
  for (const [index, { id, rows, mark }] of cards.entries()) {
    yield `  ${rows.length > 0 ? 'subgraph ' : ''}t${index}${label(id)}\n`;
    for (const [row, { name }] of rows.entries()) yield `    t${index}c${row}${label(name)}\n`;
    if (rows.length > 0) yield '  end\n';
    if (mark) yield `  style t${index} stroke-width:3px\n`;
  }
  for (const { from, to, style } of wires) yield `  ${node(from)} ${ARROWS[style]} ${node(to)}\n`;
}

/** Mermaid reads labels as Markdown and HTML, so all but the plainest characters become its entity codes. */
function label(text: string): string {
  const special = /[^\p{L}\p{N} ./_]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\.(?= |$)/gu;
  return `["${oneLine(text).replace(special, (character) => `#${character.codePointAt(0)};`) || ' '}"]`;
}
