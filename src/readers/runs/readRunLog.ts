import Papa from 'papaparse';
import { because } from '../../model/messages/catalog';
import type { Finding, Reading } from '../../model/reading';
import { type LogColumns, logColumns } from './logColumns';
import { type LogRow, logRecords } from './logRecords';
import { headingsOfLog } from './recognise';

/** Reads a CSV of runs: a job or a table, a time and a status in each row. */
export async function readRunLog(text: string): Promise<Reading> {
  const { offset = 0, delimiter } = headingsOfLog(text) ?? {};
  const rows: LogRow[] = [];
  const findings: Finding[] = [];
  let columns: LogColumns | undefined;
  let headings: string | undefined;
  let start = offset;
  // Papa Parse takes one kind of line end for the whole file. These stand-ins keep every offset.
  const body = text.slice(offset).replaceAll('\r\n', '\n\n').replaceAll('\r', '\n');
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      const end = offset + meta.cursor;
      const filled = cells.filter((cell) => cell.trim() !== '').length;
      headings ??= cells.join();
      columns ??= logColumns(cells);
      if (errors.length > 0) findings.push({ code: 'malformed-file', params: { format: 'CSV' }, offset: start });
      else if (columns && filled > 0 && cells.join() !== headings) rows.push({ cells, columns, span: [start, end] });
      start = end;
    },
  });
  const runRecords = logRecords(rows, findings);
  const holdsOtherData = runRecords.length === 0 && findings.every(({ code }) => code === 'unknown-run-status');
  if (holdsOtherData && columns?.job === undefined)
    return { steps: [], findings: [], skipped: because('holds-no-runs') };
  return { steps: [], findings, runRecords };
}
