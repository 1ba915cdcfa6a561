import type { LineageGraph } from '../../graph/LineageGraph';
import type { LinkStyle } from '../../graph/link';
import type { ExportOptions } from '../exporter';
import { escapeMarkup } from '../markup';
import { numberedEnds } from '../picture/numberedEnds';
import type { Card, WireEnd } from '../picture/picture';
import { pictureOf } from '../picture/pictureOf';
import { oneLine } from '../plainText';

const EDGE_STYLES: Record<LinkStyle, string> = {
  direct: '',
  indirect: ' [style=dashed]',
  guessed: ' [style=dotted]',
  manual: ' [color="#7a3bc2"]',
};

const SHAPES: Partial<Record<Card['kind'], string>> = { file: 'note', topic: 'cds', result: 'oval' };

export function* toDot(graph: LineageGraph, options: ExportOptions): Generator<string> {
  const { cards, wires } = pictureOf(graph, options);
  const numbered = numberedEnds(cards);
  const port = (end: WireEnd) => {
    const { row } = numbered(end);
    return quoted(end.card) + (row === undefined ? '' : `:c${row}`);
  };
  yield 'digraph lineage {\n  rankdir=LR;\n';
  yield '  node [shape=box, style=rounded, fontname="sans-serif"];\n  edge [color="#6b7785"];\n';
  for (const card of cards)
    yield `  ${quoted(card.id)} [${card.rows.length > 0 ? openCard(card) : closedCard(card)}];\n`;
  for (const { from, to, style } of wires) yield `  ${port(from)} -> ${port(to)}${EDGE_STYLES[style]};\n`;
  yield '}\n';
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\0', '\\0')}"`;
}

function closedCard({ id, kind, mark }: Card): string {
  // Graphviz reads character entities even in a plain label.
  const label = `label=${quoted(id.split('\n').map(oneLine).join('\n').replaceAll('&', '&amp;'))}`;
  return label + (SHAPES[kind] ? `, shape=${SHAPES[kind]}` : '') + (mark ? ', penwidth=2' : '');
}

function openCard({ id, rows }: Card): string {
  const text = (name: string) => escapeMarkup(oneLine(name).replaceAll('\\', '\\\\')) || ' ';
  const cells = rows.map(({ name }, index) => `<tr><td port="c${index}" align="left">${text(name)}</td></tr>`);
  const header = `<tr><td bgcolor="#edf1f4">${text(id)}</td></tr>`;
  return `shape=plain, label=<<table border="0" cellborder="1" cellspacing="0">${header}${cells.join('')}</table>>`;
}
