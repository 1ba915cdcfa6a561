import { groupBy } from '../model/groupBy';
import type { Dataset, Lineage } from '../model/lineage';
import type { Run } from '../model/runs';

/** Gives datasets new ids, and unites those that end up with the same one. Untouched items stay the same objects. */
export function renameDatasets(lineage: Lineage, newIds: ReadonlyMap<string, string>): Lineage {
  if (newIds.size === 0) return lineage;
  const rename = (id: string) => newIds.get(id) ?? id;
  const renameAll = (ids: string[]) => [...new Set(ids.map(rename))];
  const touches = (ids: string[]) => ids.some((id) => rename(id) !== id);
  const renameIn = (run: Run): Run =>
    touches(run.reads) || touches(run.writes.map(({ dataset }) => dataset))
      ? { ...run, reads: renameAll(run.reads), writes: run.writes.map((w) => ({ ...w, dataset: rename(w.dataset) })) }
      : run;
  return {
    ...lineage,
    datasets: [...groupBy(lineage.datasets, ({ id }) => rename(id))].map(([id, group]) => unite(id, group)),
    jobs: lineage.jobs.map((job) =>
      touches(job.reads) || touches(job.writes)
        ? { ...job, reads: renameAll(job.reads), writes: renameAll(job.writes) }
        : job,
    ),
    tableEdges: lineage.tableEdges.map((edge) =>
      touches([edge.from, edge.to]) ? { ...edge, from: rename(edge.from), to: rename(edge.to) } : edge,
    ),
    columnEdges: lineage.columnEdges.map((edge) =>
      touches([edge.from.dataset, edge.to.dataset])
        ? {
            ...edge,
            from: { ...edge.from, dataset: rename(edge.from.dataset) },
            to: { ...edge.to, dataset: rename(edge.to.dataset) },
          }
        : edge,
    ),
    ...(lineage.runs && { runs: lineage.runs.map(renameIn) }),
  };
}

function unite(id: string, group: Dataset[]): Dataset {
  const main = group.find((dataset) => dataset.id === id) ?? { ...(group[0] as Dataset), id };
  return group.length === 1 ? main : withColumnsOf(main, group);
}

/** `dataset`, with those columns of the others that it lacks. */
export function withColumnsOf(dataset: Dataset, others: Dataset[]): Dataset {
  const columns = new Map(dataset.columns.map((column) => [column.name, column]));
  for (const column of others.flatMap((other) => other.columns)) {
    if (!columns.has(column.name)) columns.set(column.name, column);
  }
  return { ...dataset, columns: [...columns.values()] };
}
