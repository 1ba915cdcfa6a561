import { CARD, type Mark } from '../../export/picture/picture';
import type { LineageGraph } from '../../graph/LineageGraph';
import { tablePlace } from '../../graph/place';
import type { Run } from '../../model/runs';
import type { Scene, SceneCard, SceneWire } from '../canvas/scene';
import { cardWidth, tableCard, wireOf } from '../canvas/tableCard';
import { timeText } from './timeText';

/** A run's card has this before the event's id, to keep it apart from any table's. */
export const RUN_CARD = 'run: ';

/**
 * Draws each run between the datasets that it read and wrote. `waiting` are tables that a failure kept from being
 * written, which only the code joins.
 */
export function sceneOfRuns(graph: LineageGraph, runs: Run[], waiting: string[], mark: 'upstream' | 'downstream') {
  const wires = new Map<string, SceneWire>();
  const marked = new Map<string, Mark>();
  const tables = new Set<string>();
  function join(from: string, to: string, happened: boolean): string {
    const wire = wireOf({ from: tablePlace(from), to: tablePlace(to), style: happened ? 'direct' : 'indirect' });
    wires.set(wire.id, wire);
    return wire.id;
  }

  const written = new Set(runs.flatMap(({ writes }) => writes.map(({ dataset }) => dataset)));
  const cards = runs.map((run, index): SceneCard => {
    const id = RUN_CARD + run.id;
    marked.set(id, index === 0 ? 'selected' : mark);
    for (const dataset of run.reads) {
      tables.add(dataset);
      const wire = join(dataset, id, true);
      // On the way down, a reader's other inputs are only its surroundings.
      if (mark === 'upstream' || written.has(dataset)) marked.set(wire, mark).set(dataset, mark);
    }
    for (const { dataset } of run.writes) {
      tables.add(dataset);
      marked.set(join(id, dataset, run.status === 'succeeded'), mark).set(dataset, mark);
    }
    const size = { width: cardWidth(run.name), height: CARD.header };
    return { id, kind: 'job', title: run.name, subtitle: timeText(run.time), rows: [], ...size };
  });

  const isWaiting = new Set(waiting);
  for (const id of waiting) {
    tables.add(id);
    marked.set(id, mark);
    for (const { from } of graph.tableEdges(id, 'upstream')) {
      if (from !== id && isWaiting.has(from)) marked.set(join(from, id, false), mark);
    }
  }
  const datasets = [...tables].flatMap((id) => graph.dataset(id) ?? []);
  const scene: Scene = { cards: [...datasets.map((each) => tableCard(each)), ...cards], wires: [...wires.values()] };
  return { scene, marked, tables: [...tables] };
}
