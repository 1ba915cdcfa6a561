import { textWidth } from '../../export/picture/fitText';
import { CARD, cardHeight } from '../../export/picture/picture';
import { schemaOf, shortName } from '../../graph/datasetNames';
import type { Link } from '../../graph/link';
import { type Place, pairKey, STAR } from '../../graph/place';
import type { Annotations, Column, Dataset } from '../../model/lineage';
import type { SceneCard, SceneWire } from './scene';

/** Few, so that most cards of a layer match. */
const WIDTHS = [200, 250, 300] as const;
const PADDING = 30;
/** The icon and the column count. */
const BESIDE_SUBTITLE = 76;

export function cardWidth(title: string, subtitle = ''): number {
  const needed = Math.max(textWidth(title, 14), textWidth(subtitle, 11) + BESIDE_SUBTITLE) + PADDING;
  return WIDTHS.find((width) => width >= needed) ?? WIDTHS[2];
}

export function tagsOf({ tags = [], inheritedTags = [] }: Annotations): string[] {
  return [...tags, ...inheritedTags];
}

/** `more` is the number of columns that a last row offers to show. */
export function tableCard(dataset: Dataset, columns: Column[] = [], more = 0): SceneCard {
  const title = shortName(dataset);
  return {
    id: dataset.id,
    kind: dataset.kind,
    title,
    subtitle: schemaOf(dataset),
    comment: dataset.comment,
    width: cardWidth(title, schemaOf(dataset)),
    height: cardHeight(columns.length) + (more > 0 ? CARD.row : 0),
    rows: columns.map((column) => ({
      name: column.name,
      type: column.type,
      comment: column.comment,
      tags: tagsOf(column),
    })),
    count: dataset.columns.filter(({ name }) => name !== STAR).length,
    tags: [...new Set([dataset, ...dataset.columns].flatMap(tagsOf))],
    more,
  };
}

/** The named columns in table order. One that came through a star, and is not listed, goes last. */
export function columnsNamed({ columns }: Dataset, names: ReadonlySet<string>): Column[] {
  const listed = columns.filter(({ name }) => names.has(name));
  const known = new Set(listed.map(({ name }) => name));
  return listed.concat([...names].filter((name) => !known.has(name)).map((name) => ({ name })));
}

export function wireOf(link: Pick<Link, 'from' | 'to' | 'style'>): SceneWire {
  const endOf = ({ dataset, column }: Place) => ({ card: dataset, row: column ?? undefined });
  return { id: pairKey(link), from: endOf(link.from), to: endOf(link.to), style: link.style };
}
