import { groupBy } from '../../model/groupBy';
import type { Lineage } from '../../model/lineage';
import { type Edge, endsOf, pairKey } from '../place';
import { withColumnsOf } from '../renameDatasets';
import type { Change } from './change';

/** The newer document, with what was removed put back. */
export function unionOf(before: Lineage, after: Lineage, changes: Change[]): Lineage {
  const removed = new Set(
    changes.flatMap(({ kind, from, place }) => (kind === 'removed' && from ? [pairKey({ from, to: place })] : [])),
  );
  const oldJobs = new Set<string>();
  // An id may name different statements on the two sides.
  const oldId = (id: string) => `old:${id}`;
  const restore = <Kept extends Edge>(edges: Kept[]) =>
    edges
      .filter((edge) => removed.size > 0 && removed.has(pairKey(endsOf(edge))))
      .map((edge) => {
        oldJobs.add(edge.job);
        return { ...edge, job: oldId(edge.job) };
      });

  const tableEdges = after.tableEdges.concat(restore(before.tableEdges));
  const columnEdges = after.columnEdges.concat(restore(before.columnEdges));
  const versions = groupBy(after.datasets.concat(before.datasets), ({ id }) => id);
  const { corrections: _corrections, undo: _undo, ...rest } = after;
  return {
    ...rest,
    datasets: [...versions.values()].flatMap(([newest, ...older]) => (newest ? withColumnsOf(newest, older) : [])),
    jobs: after.jobs.concat(
      before.jobs.filter(({ id }) => oldJobs.has(id)).map((job) => ({ ...job, id: oldId(job.id), parent: undefined })),
    ),
    tableEdges,
    columnEdges,
  };
}
