import { impactCsv, impactMarkdown } from '../../export/reports/impactReports';
import { impact, inTreeOrder } from '../../graph/impact';
import type { Direction, Place } from '../../graph/place';
import { textBlob } from '../exporting/exportAnswers';
import type { Analysis } from '../worker/Analysis';

export interface ImpactQuery {
  place: Place;
  direction: Direction;
  indirect: boolean;
}

/** The page lists the nearest of a longer answer. What is copied or saved is always whole. */
const MOST_ROWS = 10_000;

export function impactRows({ graph }: Analysis, query: ImpactQuery) {
  const { rows, otherJobs } = impact(graph, query.place, query.direction, { indirect: query.indirect });
  const jobs = rows.flatMap((row) => row.jobs).concat(otherJobs);
  return {
    query,
    rows: inTreeOrder(rows.slice(0, MOST_ROWS)),
    otherJobs,
    totals: {
      rows: rows.length,
      tables: new Set(rows.map(({ dataset }) => dataset)).size,
      columns: rows.filter(({ column }) => column !== null).length,
      jobs: new Set(jobs.map(({ id }) => id)).size,
      files: new Set(jobs.map(({ file }) => file)).size,
    },
  };
}

export function impactReport(
  { graph }: Analysis,
  { place, direction, indirect }: ImpactQuery,
  format: 'markdown' | 'csv',
): Blob {
  const report = impact(graph, place, direction, { indirect });
  return format === 'csv' ? textBlob(impactCsv(report), 'text/csv') : textBlob(impactMarkdown(report));
}
