import type { LinkStyle } from '../../graph/link';
import { escapeMarkup } from '../markup';
import { fitText, textWidth } from './fitText';
import { anchorOffset, CARD, type Card, type Mark, type Picture, type Row, type Wire, type WireEnd } from './picture';
import { coloursOf, type Palette, SVG_FONT, type Theme } from './svgStyle';
import { SWING, wirePath } from './wirePath';

const PADDING = 12;
const DASHES: Partial<Record<LinkStyle, string>> = { indirect: '6 4', guessed: '2 4' };

export interface Drawing {
  width: number;
  height: number;
  chunks: Iterable<string>;
}

export function drawSvg(picture: Picture, theme: Theme = 'light'): Drawing {
  const cards = picture.cards.length > 0 ? picture.cards : [{ x: 0, y: 0, width: 0, height: 0 }];
  const least = (edge: (card: (typeof cards)[number]) => number) =>
    Math.floor(cards.reduce((lowest, card) => Math.min(lowest, edge(card)), Infinity)) - SWING;
  const [left, top] = [least(({ x }) => x), least(({ y }) => y)];
  const width = -least((card) => -card.x - card.width) - left;
  const height = -least((card) => -card.y - card.height) - top;
  const palette = coloursOf(theme);

  function* chunks(): Generator<string> {
    yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" font-family="${SVG_FONT}">\n`;
    yield `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${palette.base('page')}"/>\n`;
    yield* drawWires(picture, palette);
    for (const card of picture.cards) yield drawCard(card, palette);
    yield '</svg>\n';
  }
  return { width, height, chunks: chunks() };
}

function* drawWires({ cards, wires }: Picture, palette: Palette): Generator<string> {
  const placed = new Map(
    cards.map((card) => [card.id, { card, rows: new Map(card.rows.map(({ name }, index) => [name, index])) }]),
  );
  const pointOf = (end: WireEnd, leaving: boolean) => {
    const found = placed.get(end.card);
    if (!found) return undefined;
    const { x, y, width } = found.card;
    return { x: leaving ? x + width : x, y: y + anchorOffset(end.row ? found.rows.get(end.row) : undefined) };
  };
  // Marked wires go on top.
  for (const wire of wires.toSorted((a, b) => Number(Boolean(a.mark)) - Number(Boolean(b.mark)))) {
    const [from, to] = [pointOf(wire.from, true), pointOf(wire.to, false)];
    if (!from || !to) continue;
    const colour = wireColour(wire, palette);
    const dashes = DASHES[wire.style] ? ` stroke-dasharray="${DASHES[wire.style]}"` : '';
    yield `<path d="${wirePath(from, { x: to.x - 6, y: to.y }, cards)}" fill="none" stroke="${colour}" stroke-width="${wire.mark ? 2 : 1.25}"${dashes}/>`;
    yield `<path d="M${round(to.x)} ${round(to.y)}l-7 -3.5v7z" fill="${colour}"/>\n`;
  }
}

function wireColour({ mark, style }: Wire, palette: Palette): string {
  return mark ? palette.strong(mark) : palette.base(style === 'manual' ? 'manual' : 'wire');
}

function drawCard(card: Card, palette: Palette): string {
  const { width, height, mark } = card;
  const room = width - 2 * PADDING;
  const soft = palette.base('soft');
  const frame = `<rect width="${width}" height="${height}" rx="8"`;
  const fill = mark && card.rows.length === 0 ? palette.soft(mark) : palette.base('card');
  // Without a comment, the two lines that remain sit in the middle of the header.
  const top = card.comment ? 18 : 26;
  return [
    `<g transform="translate(${round(card.x)} ${round(card.y)})" data-dataset="${escapeMarkup(card.id)}"${traced(mark)}>`,
    `<title>${escapeMarkup([card.id, card.comment].filter(Boolean).join('\n'))}</title>`,
    `${frame} fill="${fill}"/>`,
    label(card.subtitle ?? '', { y: top, size: 11, room: room - 44, fill: soft }),
    label(card.kind, { y: top, size: 10, room: 44, fill: soft, rightAt: width - PADDING }),
    label(card.title, { y: top + 18, size: 13, room, fill: palette.base('text'), bold: true }),
    label(card.comment ?? '', { y: top + 35, size: 11, room, fill: soft }),
    ...card.rows.map((row, index) => drawRow(row, index, width, palette)),
    card.rows.length > 0 ? `<path d="M0 ${CARD.header}h${width}" stroke="${palette.base('line')}"/>` : '',
    `${frame} fill="none" stroke="${mark ? palette.strong(mark) : palette.base('line')}" stroke-width="${mark ? 1.75 : 1}"/>`,
    '</g>\n',
  ].join('');
}

function drawRow({ name, type = '', mark }: Row, index: number, width: number, palette: Palette): string {
  const top = CARD.header + index * CARD.row;
  const y = top + 16;
  const room = width - 2 * PADDING;
  const typeRoom = room - textWidth(name, 12) - 8;
  const shownType = [type, type.replace(/[(<].*/s, '')].find((each) => textWidth(each, 10) <= typeRoom);
  return [
    `<g data-column="${escapeMarkup(name)}">`,
    `<rect y="${top}" width="${width}" height="${CARD.row}" fill="${mark ? palette.soft(mark) : palette.base('card')}"/>`,
    label(name, { y, size: 12, room, fill: mark ? palette.strong(mark) : palette.base('text') }),
    label(shownType ?? '', { y, size: 10, room: typeRoom, fill: palette.base('soft'), rightAt: width - PADDING }),
    '</g>',
  ].join('');
}

function traced(mark: Mark | undefined): string {
  return mark ? ` data-trace="${mark}"` : '';
}

interface LabelStyle {
  y: number;
  size: number;
  room: number;
  fill: string;
  bold?: boolean;
  rightAt?: number;
}

function label(text: string, { y, size, room, fill, bold, rightAt }: LabelStyle): string {
  if (!text) return '';
  const extra = (bold ? ' font-weight="600"' : '') + (rightAt ? ' text-anchor="end"' : '');
  const content = escapeMarkup(fitText(text, size, room));
  return `<text x="${rightAt ?? PADDING}" y="${y}" font-size="${size}" fill="${fill}"${extra}>${content}</text>`;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
