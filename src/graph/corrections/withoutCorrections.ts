import type { Lineage, ListUndo } from '../../model/lineage';

/** A document as it was before `applyCorrections`. */
export function withoutCorrections(lineage: Lineage): Lineage {
  const { corrections: _, undo, ...rest } = lineage;
  if (!undo) return lineage;
  return {
    ...rest,
    datasets: undone(lineage.datasets, undo.datasets),
    jobs: undone(lineage.jobs, undo.jobs),
    tableEdges: undone(lineage.tableEdges, undo.tableEdges),
    columnEdges: undone(lineage.columnEdges, undo.columnEdges),
    ...(undo.runs && { runs: undone(lineage.runs ?? [], undo.runs) }),
  };
}

/** Corrections keep untouched items as the same objects, in the same order, so the rest is what they changed. */
export function undoFor(original: Lineage, corrected: Lineage): Lineage['undo'] {
  return {
    datasets: listUndo(original.datasets, corrected.datasets),
    jobs: listUndo(original.jobs, corrected.jobs),
    tableEdges: listUndo(original.tableEdges, corrected.tableEdges),
    columnEdges: listUndo(original.columnEdges, corrected.columnEdges),
    ...(original.runs && { runs: listUndo(original.runs, corrected.runs ?? []) }),
  };
}

function listUndo<Item>(original: Item[], corrected: Item[]): ListUndo<Item> {
  const before = new Set(original);
  const undo: ListUndo<Item> = { drop: [], restore: [] };
  corrected.forEach((item, at) => {
    if (!before.delete(item)) undo.drop.push(at);
  });
  original.forEach((item, at) => {
    if (before.has(item)) undo.restore.push({ at, item });
  });
  return undo;
}

function undone<Item>(corrected: Item[], { drop, restore }: ListUndo<Item>): Item[] {
  const dropped = new Set(drop);
  const kept = corrected.filter((_, at) => !dropped.has(at));
  const restored = new Map(restore.map(({ at, item }) => [at, item]));
  let next = 0;
  return Array.from({ length: kept.length + restored.size }, (_, at) => restored.get(at) ?? kept[next++]).filter(
    (item) => item !== undefined,
  );
}
