import type { Job } from '../../model/lineage';
import { type JobRef, jobRef } from '../jobRef';
import type { LineageGraph } from '../LineageGraph';
import { DIRECTIONS, STAR } from '../place';
import { normalSql, sqlWords } from '../sqlWords';

/** The jobs that read a table which the project used to make, and no longer defines or fills. */
export function readersOfTable(id: string, before: LineageGraph, after: LineageGraph): JobRef[] {
  const isMade = (graph: LineageGraph) =>
    graph.jobsOf(id, 'upstream').length > 0 || Boolean(graph.dataset(id)?.columns.some(({ type }) => type));
  return isMade(before) && !isMade(after) ? after.jobsOf(id, 'downstream').map(jobRef) : [];
}

/**
 * The jobs that still use a removed column. They may have no edge from it any more, since the name no longer
 * resolves, so a job also counts if it feeds what the column used to feed and has not been adapted.
 */
export function readersOfColumn(id: string, column: string, before: LineageGraph, after: LineageGraph): JobRef[] {
  const readers = new Set(DIRECTIONS.flatMap((side) => after.columnEdges(id, side, column)).map((edge) => edge.job));
  for (const job of DIRECTIONS.flatMap((side) => after.jobsOf(id, side))) {
    const isAboutItAlone = [...job.reads, ...job.writes].every((other) => other === id);
    if (isAboutItAlone && mentions(job, column)) readers.add(job.id);
  }
  for (const { to, job: oldJob } of before.columnEdges(id, 'downstream', column)) {
    const now = after.columnEdges(to.dataset, 'upstream', to.column);
    for (const job of after.jobsOf(to.dataset, 'upstream')) {
      if (!job.reads.includes(id)) continue;
      const ownEdges = now.filter((edge) => edge.job === job.id);
      const cameFromElsewhere = ownEdges.some(({ from }) => from.column === column || from.column === STAR);
      const stillHasPlace = after.dataset(to.dataset)?.columns.some(({ name }) => name === to.column);
      const broken = mentions(job, column) ? !cameFromElsewhere : stillHasPlace && isSame(job, before.job(oldJob));
      if (broken) readers.add(job.id);
    }
  }
  return [...readers].flatMap((job) => after.job(job) ?? []).map(jobRef);
}

/** As a value: `0 AS discount` reads no discount. */
function mentions({ sql = '' }: Job, column: string): boolean {
  const words = sqlWords(sql);
  return words.some((word, at) => word.replaceAll('"', '').toLowerCase() === column && words[at - 1] !== 'as');
}

function isSame(job: Job, old: Job | undefined): boolean {
  return job.sql !== undefined && normalSql(job.sql) === normalSql(old?.sql ?? '');
}
