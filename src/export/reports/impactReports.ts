import { type Impact, type ImpactRow, inTreeOrder } from '../../graph/impact';
import type { JobRef } from '../../graph/jobRef';
import { placeName } from '../../graph/place';
import { spreadsheet } from '../csv';
import { jsonByLines } from '../jsonByLines';
import { brief, counted, oneLine } from '../plainText';
import { branchDrawer } from '../treeBranches';
import { code, markdownTable } from './markdown';

export function whereIs({ file, line }: JobRef): string {
  return `${file}:${line}`;
}

function totals({ rows }: Impact): string {
  const tables = counted(new Set(rows.map((row) => row.dataset)).size, 'table');
  const columns = rows.filter((row) => row.column !== null).length;
  return columns === 0 ? tables : `${counted(columns, 'column')} and ${tables}`;
}

/** What sets a row apart from a plain, certain flow of values. */
function remarks({ column, style, subtype, confidence }: ImpactRow, { subject }: Impact): string[] {
  return [
    column === null && subject.column !== null && 'all rows',
    style === 'indirect' && subtype?.toLowerCase().replace('_', ' '),
    style === 'manual' && 'added by hand',
    confidence < 1 && `${Math.round(confidence * 100)}% sure`,
  ].filter((remark) => typeof remark === 'string');
}

export function* impactText(impact: Impact): Generator<string> {
  const lastChildren = new Map(impact.rows.map((row) => [row.parent, row]));
  const branch = branchDrawer();
  yield `${oneLine(placeName(impact.subject))}\n`;
  for (const row of inTreeOrder(impact.rows)) {
    const notes = [...remarks(row, impact), ...(row.owner ? [`owner: ${row.owner}`] : [])];
    const parts = [
      placeName(row) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
      row.subtype !== 'IDENTITY' && row.expression && brief(row.expression, 60),
      row.jobs.slice(0, 3).map(whereIs).join(', ') + (row.jobs.length > 3 ? ', …' : ''),
    ];
    yield `${branch(row.hops, lastChildren.get(row.parent) === row)}${oneLine(parts.filter(Boolean).join('  '))}\n`;
  }
  if (impact.otherJobs.length > 0) yield '\nOther statements that touch these tables:\n';
  for (const job of impact.otherJobs) yield `  ${oneLine(`${whereIs(job)}  ${job.kind}  ${job.dataset}`)}\n`;
  yield `\n${totals(impact)} ${impact.direction}.\n`;
}

export function* impactMarkdown(impact: Impact): Generator<string> {
  const { subject, direction, rows, otherJobs } = impact;
  const title = direction === 'downstream' ? 'Downstream' : 'Upstream';
  yield `## ${title} of ${code(placeName(subject))}\n\n${totals(impact)}.\n`;
  if (rows.length > 0) {
    const hasOwners = rows.some((row) => row.owner);
    const wanted = [true, true, subject.column !== null, true, true, hasOwners];
    const pick = <Cell>(cells: Cell[]) => cells.filter((_, index) => wanted[index]);
    yield '\n';
    yield* markdownTable(
      pick(['Hops', subject.column === null ? 'Table' : 'Column', 'Expression', 'Notes', 'Files', 'Owner']),
      rows.map((row) =>
        pick([
          row.hops,
          code(placeName(row)),
          code(row.expression ?? ''),
          remarks(row, impact).join(', '),
          row.jobs.map(whereIs).map(code).join(', '),
          code(row.owner ?? ''),
        ]),
      ),
    );
  }
  if (otherJobs.length > 0) yield '\nOther statements that touch these tables:\n\n';
  for (const job of otherJobs) yield `- ${code(whereIs(job))}: ${code(job.kind)} on ${code(job.dataset)}\n`;
}

/** The jobs that make no edge come last, with no hops. */
export function impactCsv({ subject, rows, otherJobs }: Impact): Iterable<string> {
  return spreadsheet(
    ['table', 'column', 'hops', 'via', 'how', 'expression', 'confidence', 'owner', 'jobs', 'files'],
    [
      ...rows.map((row) => [
        ...[row.dataset, row.column, row.hops, placeName(rows[row.parent] ?? subject), row.subtype ?? 'TABLE'],
        ...[row.expression, row.confidence, row.owner],
        ...[row.jobs.map(({ id }) => id).join('; '), row.jobs.map(whereIs).join('; ')],
      ]),
      ...otherJobs.map((job) => [job.dataset, '', '', '', job.kind, '', '', '', job.id, whereIs(job)]),
    ],
  );
}

export function impactJson(impact: Impact): Iterable<string> {
  return jsonByLines(impact);
}
