import { hides } from '../../graph/filter';
import { bestConnected } from '../../graph/overview';
import { pathsBetween } from '../../graph/pathsBetween';
import { DIRECTIONS, type Direction, farEnd, type Place, tablePlace } from '../../graph/place';
import type { Selection } from '../navigation/route';
import { type Exploration, MOST_CARDS, type Move, PAGE, SMALL_PROJECT, type Stage, type Switches } from './exploration';
import type { Surroundings } from './Surroundings';

/** Where no depth is set, a side stops growing at this many tables, once its first hop is drawn. */
const COMFORTABLE = { table: 14, column: 60 };

export function applyMove(around: Surroundings, exploration: Exploration, move: Move): Stage {
  const { graph } = around;
  const { selection, switches, focus } = exploration;
  const subjects = tablesOf(around, selection);
  const shown = tablesOn(around, exploration);
  const focusOn = (wanted: Selection): Stage => ({
    shown: lineageOf(around, wanted, switches),
    focus: tablesOf(around, wanted)[0] ?? '',
  });
  const start = (): Stage => {
    if (graph.lineage.datasets.length <= SMALL_PROJECT) return { shown: 'all', focus: '' };
    if (selection && subjects.length > 0) return focusOn(selection);
    return focusOn({ kind: 'place', place: tablePlace(bestConnected(graph) ?? '') });
  };
  const grow = (): Stage => {
    if (exploration.shown === 'all' || !selection) return exploration;
    const grown = [...new Set([...shown, ...lineageOf(around, selection, switches)])];
    return grown.length > MOST_CARDS ? { ...focusOn(selection), focus } : { shown: grown, focus };
  };
  const refocus = (): Stage => {
    if (selection && subjects.length > 0) return focusOn(selection);
    return graph.dataset(focus) ? focusOn({ kind: 'place', place: tablePlace(focus) }) : exploration;
  };

  switch (move.kind) {
    case 'start':
      return start();
    case 'stay':
      return shown.length === 0 ? start() : exploration;
    case 'grow':
      return grow();
    case 'focus':
      return refocus();
    case 'visit':
      return subjects.every((id) => shown.includes(id)) ? grow() : refocus();
    case 'set':
      return tablesOn(around, { ...exploration, ...move.stage }).length > 0 ? move.stage : start();
    case 'expand': {
      const present = new Set(shown);
      const next = around.neighbours(move.table, move.direction).filter((id) => !present.has(id));
      return { shown: shown.concat(next.slice(0, PAGE)), focus };
    }
    case 'collapse':
      return { shown: collapsed(around, shown, move.table, move.direction), focus };
  }
}

/** The tables of a stage that exist and are not hidden. What is selected is never hidden. */
export function tablesOn(around: Surroundings, { shown, selection }: Exploration): string[] {
  const { graph, filter } = around;
  const { datasets } = graph.lineage;
  if (shown === 'all' && datasets.length > MOST_CARDS) return [];
  const ids = shown === 'all' ? datasets.map(({ id }) => id) : shown;
  return ids.filter((id) => graph.dataset(id) && (id === selection?.place?.dataset || !hides(filter, graph, id)));
}

export function directionsOf({ direction }: Switches): readonly Direction[] {
  return direction === 'both' ? DIRECTIONS : [direction];
}

export function tablesOf({ graph }: Surroundings, selection: Selection | undefined): string[] {
  if (!selection) return [];
  const job = selection.kind === 'job' ? graph.job(selection.job) : undefined;
  const ids = [
    selection.place?.dataset,
    selection.kind === 'edge' ? selection.from.dataset : undefined,
    selection.kind === 'paths' ? selection.other : undefined,
  ].concat(job?.writes, job?.reads);
  return [...new Set(ids)].filter((id): id is string => id !== undefined && graph.dataset(id) !== undefined);
}

function lineageOf(around: Surroundings, selection: Selection, switches: Switches): string[] {
  const subjects = tablesOf(around, selection);
  let related: string[] = [];
  if (selection.kind === 'place') {
    related = directionsOf(switches).flatMap((direction) => sideOf(around, selection.place, direction, switches.hops));
  } else if (selection.kind === 'paths') {
    const { shortest, datasets } = pathsBetween(around.graph, selection.place.dataset, selection.other, around.filter);
    related = shortest.concat(datasets);
  }
  return [...new Set(subjects.concat(related))].slice(0, MOST_CARDS);
}

function sideOf(around: Surroundings, start: Place, direction: Direction, depth: number): string[] {
  const isSmall = around.graph.lineage.datasets.length <= SMALL_PROJECT;
  const budget = depth || isSmall ? MOST_CARDS / 2 : COMFORTABLE[start.column === null ? 'table' : 'column'];
  const tables = new Set([start.dataset]);
  around.walk(start, direction, (links, hops) => {
    if (depth && hops > depth) return [];
    const room = hops > 1 ? Math.min(tables.size + PAGE, budget) : tables.size + PAGE;
    return links.filter((link) => {
      const { dataset } = farEnd(link, direction);
      if (tables.size < room) tables.add(dataset);
      return tables.has(dataset);
    });
  });
  return [...tables];
}

/** Takes away a table's neighbours on one side, and whatever was joined to it only through them. */
function collapsed(around: Surroundings, shown: string[], table: string, direction: Direction): string[] {
  const joinedWithin = (allowed: Set<string>) => {
    const joined = new Set([table]);
    for (const id of joined) {
      for (const next of DIRECTIONS.flatMap((side) => around.neighbours(id, side)))
        if (allowed.has(next)) joined.add(next);
    }
    return joined;
  };
  const remaining = new Set(shown);
  const before = joinedWithin(remaining);
  for (const id of around.neighbours(table, direction)) remaining.delete(id);
  const after = joinedWithin(remaining);
  return shown.filter((id) => after.has(id) || !before.has(id));
}
