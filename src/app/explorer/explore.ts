import type { LineageGraph } from '../../graph/LineageGraph';
import type { Link } from '../../graph/link';
import { type Direction, pairKey, tablePlace } from '../../graph/place';
import type { Dataset } from '../../model/lineage';
import type { Marks, Scene, SceneCard } from '../canvas/scene';
import { columnsNamed, tableCard, wireOf } from '../canvas/tableCard';
import { applyMove, tablesOn } from './applyMove';
import { columnsMatching } from './columnsMatching';
import type { Exploration, Move, OpenCard, Stage } from './exploration';
import { Highlight } from './Highlight';
import { Surroundings } from './Surroundings';
import { withJobCards } from './withJobCards';

/** A card that only shows a path stops at this many of its columns. */
const MOST_PATH_ROWS = 30;

/** Makes a move, and gives what the lineage view then draws. */
export function explore(
  graph: LineageGraph,
  before: Exploration,
  move: Move,
): { stage: Stage; scene: Scene; marks: Marks } {
  const around = new Surroundings(graph, before.switches);
  const { shown, focus } = applyMove(around, before, move);
  const exploration = { ...before, shown, focus };
  const tables = new Set(tablesOn(around, exploration));
  const highlight = new Highlight(around, exploration, tables);

  const cards = [...tables].map((id): SceneCard => {
    const side = (direction: Direction) => {
      const neighbours = around.neighbours(id, direction);
      return { shown: neighbours.filter((other) => tables.has(other)).length, total: neighbours.length };
    };
    return {
      ...cardOf(graph.dataset(id) as Dataset, exploration.open.get(id), highlight.columns.get(id)),
      sides: { upstream: side('upstream'), downstream: side('downstream') },
    };
  });

  const columnLinks = highlight.columns.size > 0 ? highlight.links : linksBetweenRows(around, cards);
  const tableLinks = [...tables]
    .flatMap((id) => around.links(tablePlace(id), 'downstream'))
    .filter(({ to }) => tables.has(to.dataset));
  // Where columns are joined, a wire between their tables as well would only add clutter.
  const tablePair = ({ from, to }: Link) => pairKey({ from: tablePlace(from.dataset), to: tablePlace(to.dataset) });
  const joined = new Set(columnLinks.map(tablePair));
  const links = tableLinks.filter((link) => !joined.has(pairKey(link))).concat(columnLinks);

  const { marked } = highlight;
  for (const link of highlight.columns.size > 0 ? [] : columnLinks) {
    const mark = marked.get(tablePair(link));
    if (mark) marked.set(pairKey(link), mark);
  }
  const scene = exploration.switches.jobs
    ? withJobCards(graph, cards, links, marked, exploration.selection)
    : { cards, wires: links.map(wireOf) };
  return { stage: { shown, focus }, scene, marks: { marked } };
}

function cardOf(dataset: Dataset, open: OpenCard | undefined, onPath: ReadonlySet<string> = new Set()): SceneCard {
  if (!open) {
    const columns = onPath.size > 0 ? columnsNamed(dataset, onPath) : [];
    return tableCard(dataset, columns.slice(0, MOST_PATH_ROWS), Math.max(0, columns.length - MOST_PATH_ROWS));
  }
  const matching = columnsMatching(dataset, open.filter);
  const names = new Set([...matching.slice(0, open.limit).map(({ name }) => name), ...onPath]);
  const more = matching.filter(({ name }) => !names.has(name)).length;
  return { ...tableCard(dataset, columnsNamed(dataset, names), more), open: true };
}

/** With no column selected, columns are joined only where both ends are in sight. */
function linksBetweenRows(around: Surroundings, cards: SceneCard[]): Link[] {
  const rows = new Map(cards.map(({ id, rows }) => [id, new Set(rows.map(({ name }) => name))]));
  const inSight = ({ to }: Link) =>
    to.column === null ? rows.get(to.dataset)?.size : rows.get(to.dataset)?.has(to.column);
  return cards
    .flatMap(({ id, rows }) => rows.flatMap(({ name }) => around.links({ dataset: id, column: name }, 'downstream')))
    .filter(inSight);
}
