import { addToGroup } from '../../model/groupBy';
import type { Column } from '../../model/lineage';
import { because } from '../../model/messages/catalog';
import type { Finding, Reading } from '../../model/reading';
import { findHeadings } from '../syntax/findHeadings';
import { jsonRecords } from '../syntax/jsonRecords';
import { parseCsv } from '../syntax/parseCsv';
import { type Field, type Layout, layoutOf } from './headings';

interface Row {
  cells: unknown[];
  layout: Layout;
  offset: number;
}

/** Reads an export of `information_schema.columns`, as CSV, JSON or JSON Lines. */
export async function readSchema(text: string): Promise<Reading> {
  const { rows, findings } = csvRows(text) ?? jsonRows(text);
  const tables = new Map<string, { position: number; column: Column }[]>();
  for (const row of rows) {
    // psql and mysql draw rules of dashes, and end with a count of the rows.
    if (row.cells.filter((cell) => /[^-=+\s]/.test(`${cell}`)).length < 2) continue;
    const [catalog, table, name] = [cellOf(row, 'catalog'), cellOf(row, 'table'), cellOf(row, 'column')];
    const position = Number.parseFloat(cellOf(row, 'position')?.normalize('NFKC') ?? '');
    if (!table || !name || (row.layout.position !== undefined && Number.isNaN(position))) {
      findings.push({ code: 'incomplete-column-row', offset: row.offset });
    }
    if (!table || !name) continue;
    // MySQL has no catalogs, and calls its only one `def`.
    const id = [catalog === 'def' ? '' : catalog, cellOf(row, 'schema'), table].filter(Boolean).join('.').toLowerCase();
    addToGroup(tables, id, { position, column: { name, type: cellOf(row, 'type'), comment: cellOf(row, 'comment') } });
  }
  if (tables.size === 0 && findings.length === 0) return { steps: [], findings, skipped: because('skipped-format') };

  // A catalog lists columns in no particular order. Without their positions, the file's order has to do.
  const schema = [...tables].map(([id, columns]): [string, Column[]] => {
    const sorted = columns.sort((a, b) => a.position - b.position || 0);
    return [id, [...new Map(sorted.map(({ column }) => [column.name, column])).values()]];
  });
  return { steps: [], findings, schema };
}

function cellOf({ cells, layout }: Row, field: Field): string | undefined {
  const cell = `${cells[layout[field] ?? -1] ?? ''}`.trim();
  return cell === '' || cell === 'NULL' || cell === '\\N' ? undefined : cell;
}

function csvRows(text: string): { rows: Row[]; findings: Finding[] } | undefined {
  const found = findHeadings(text, layoutOf);
  if (!found) return undefined;
  const { headings, rows, findings } = parseCsv(text, found);
  const layout = layoutOf(headings) ?? {};
  return { rows: rows.map(({ cells, span }) => ({ cells, layout, offset: span[0] })), findings };
}

/** Each client wraps the rows in its own way, so they are looked for at any depth. */
function jsonRows(text: string): { rows: Row[]; findings: Finding[] } {
  const records = [...jsonRecords(text)];
  const layouts = new Map<string, Layout | undefined>();
  const rows: Row[] = [];
  const values = records.map(({ value, span }) => ({ value, offset: span[0] }));
  for (const { value, offset } of values) {
    if (typeof value !== 'object' || value === null) continue;
    const [keys, cells] = [Array.isArray(value) ? [] : Object.keys(value), Object.values(value)];
    if (!layouts.has(keys.join())) layouts.set(keys.join(), layoutOf(keys));
    const layout = layouts.get(keys.join());
    if (layout) rows.push({ cells, layout, offset });
    else for (const cell of cells) values.push({ value: cell, offset });
  }
  const broken = records.find(({ value }) => value === undefined);
  return {
    rows,
    findings: broken ? [{ code: 'malformed-file', params: { format: 'JSON' }, offset: broken.span[0] }] : [],
  };
}
