import { because } from '../../model/messages/catalog';
import type { Reading } from '../../model/reading';
import { findHeadings } from '../syntax/findHeadings';
import { parseCsv } from '../syntax/parseCsv';
import { logColumns } from './logColumns';
import { logRecords } from './logRecords';

const NO_RUNS: Reading = { steps: [], findings: [], skipped: because('holds-no-runs') };

/** Reads a CSV of runs: a job or a table, a time and a status in each row. */
export async function readRunLog(text: string): Promise<Reading> {
  const place = findHeadings(text, logColumns);
  if (!place) return NO_RUNS;
  const { headings, rows, findings } = parseCsv(text, place);
  const columns = logColumns(headings);
  if (!columns) return NO_RUNS;

  const runRecords = logRecords(
    rows.map((row) => ({ ...row, columns })),
    findings,
  );
  // A restaurant's bookings have a table, a time and a status too.
  const holdsOtherData = runRecords.length === 0 && findings.every(({ code }) => code === 'unknown-run-status');
  return holdsOtherData && columns.job === undefined ? NO_RUNS : { steps: [], findings, runRecords };
}
