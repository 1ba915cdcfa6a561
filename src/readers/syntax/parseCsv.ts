import Papa from 'papaparse';
import type { Span } from '../../model/lineage';
import type { Finding } from '../../model/reading';
import type { Headings } from './findHeadings';

export interface Csv {
  headings: string[];
  /** Without those that are empty or repeat the headings. */
  rows: { cells: string[]; span: Span }[];
  findings: Finding[];
}

export function parseCsv(text: string, { offset, delimiter }: Headings): Csv {
  const csv: Csv = { headings: [], rows: [], findings: [] };
  let start = offset;
  // Papa Parse takes one kind of line end for the whole file. These stand-ins keep every offset.
  const body = text.slice(offset).replaceAll('\r\n', '\n\n').replaceAll('\r', '\n');
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      const end = offset + meta.cursor;
      if (start === offset) csv.headings = cells;
      const holdsData = cells.some((cell) => cell.trim() !== '') && cells.join() !== csv.headings.join();
      if (errors.length > 0) csv.findings.push({ code: 'malformed-file', params: { format: 'CSV' }, offset: start });
      else if (holdsData) csv.rows.push({ cells, span: [start, end] });
      start = end;
    },
  });
  return csv;
}
