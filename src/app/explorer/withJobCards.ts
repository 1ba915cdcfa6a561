import { CARD, type Mark } from '../../export/picture/picture';
import type { LineageGraph } from '../../graph/LineageGraph';
import type { Link } from '../../graph/link';
import { pairKey, tablePlace } from '../../graph/place';
import type { Job } from '../../model/lineage';
import { fileNameOf } from '../../model/paths';
import type { Scene, SceneCard, SceneWire } from '../canvas/scene';
import { cardWidth, wireOf } from '../canvas/tableCard';
import type { Selection } from '../navigation/route';

/** A job's card has this before the job's id, to keep it apart from any table's. */
export const JOB_CARD = 'job: ';

/** Puts each job between the tables that it reads and writes, and gives it the marks of the links that it replaces. */
export function withJobCards(
  graph: LineageGraph,
  tables: SceneCard[],
  links: Link[],
  marked: Map<string, Mark>,
  selection: Selection | undefined,
): Scene {
  const cards = new Map<string, SceneCard>();
  const wires = new Map<string, SceneWire>();
  const add = (wire: SceneWire) => wires.set(wire.id, wire);
  for (const link of links) {
    const isPlain = link.from.column === null && link.through.length === 0 && link.style !== 'manual';
    const jobs = isPlain ? link.edges.flatMap((edge) => graph.job(edge.job) ?? []) : [];
    if (jobs.length === 0) add(wireOf(link));
    for (const card of jobs.map(jobCard)) {
      const middle = tablePlace(card.id);
      const halves = [wireOf({ ...link, to: middle }), wireOf({ ...link, from: middle })];
      cards.set(card.id, card);
      halves.forEach(add);
      const mark = marked.get(pairKey(link));
      if (mark) for (const { id } of [card, ...halves]) marked.set(id, mark);
    }
  }
  if (selection?.kind === 'job') marked.set(JOB_CARD + selection.job, 'selected');
  return { cards: [...tables, ...cards.values()], wires: [...wires.values()] };
}

function jobCard({ id, kind, name, file, line }: Job): SceneCard {
  const title = name ?? `${fileNameOf(file)}:${line}`;
  return {
    id: JOB_CARD + id,
    kind: 'job',
    title,
    subtitle: kind,
    width: cardWidth(title),
    height: CARD.header,
    rows: [],
  };
}
