import { columnsOf } from '../../graph/columnsOf';
import { schemaOf, shortName } from '../../graph/datasetNames';
import type { LineageGraph } from '../../graph/LineageGraph';
import { type Link, linksFromEdges } from '../../graph/link';
import { placeKey } from '../../graph/place';
import type { ColumnEdge, Dataset } from '../../model/lineage';
import { CARD, type Card, cardHeight, type Picture, type Point, type Row, type Wire } from './picture';

/** A whole graph, not yet laid out. With `columns`, tables are joined only where none of their columns are. */
export function pictureOf(graph: LineageGraph, { table, columns }: { table?: string; columns?: boolean }): Picture {
  const { datasets, tableEdges, columnEdges } = graph.lineage;
  // A table that keeps its old rows copies each column to itself. One loop on the table says that better.
  const isDrawn = ({ from, to }: ColumnEdge) => to.column !== null && placeKey(from) !== placeKey(to);
  const columnLinks = columns ? linksFromEdges(columnEdges.filter(isDrawn)) : [];
  const joined = new Set(columnLinks.map(({ from, to }) => `${from.dataset}\0${to.dataset}`));
  const tableLinks = linksFromEdges(tableEdges.filter(({ from, to }) => !joined.has(`${from}\0${to}`)));
  return {
    cards: datasets.map((dataset) => ({
      ...cardOf(dataset, columns ? columnsOf(graph, dataset) : []),
      mark: dataset.id === table ? 'selected' : undefined,
    })),
    wires: tableLinks.concat(columnLinks).map(wireOf),
  };
}

export function cardOf(dataset: Dataset, rows: Row[]): Card {
  const { id, kind, comment } = dataset;
  const size = { width: CARD.width, height: cardHeight(rows.length) };
  return { id, kind, comment, title: shortName(dataset), subtitle: schemaOf(dataset), rows, x: 0, y: 0, ...size };
}

export function wireOf({ from, to, style }: Link): Wire {
  return {
    from: { card: from.dataset, row: from.column ?? undefined },
    to: { card: to.dataset, row: to.column ?? undefined },
    style,
  };
}

export function placedAt({ cards, wires }: Picture, points: ReadonlyMap<string, Point>): Picture {
  return { cards: cards.map((card) => ({ ...card, ...points.get(card.id) })), wires };
}
