import { spreadsheet } from '../../export/csv';
import { brief, counted, oneLine } from '../../export/plainText';
import { code, markdownTable } from '../../export/reports/markdown';
import type { FailureReport } from '../../graph/runs/failureReport';
import type { RunOverview } from '../../graph/runs/runOverview';
import { groupBy } from '../../model/groupBy';

const asJson = (value: object) => [`${JSON.stringify(value, null, 2)}\n`];
const when = (time: number) => new Date(time).toISOString();
const ownedBy = (...owners: (string | undefined)[]) => (owners[0] ? `  (owner: ${owners.join(', ')})` : '');

const OVERVIEW_HEADINGS = ['Time', 'Job', 'Event', 'Status', 'Reads', 'Writes'];

/** One for each run, oldest first. */
function overviewRows({ graph: { nodes, edges } }: RunOverview): string[][] {
  const [into, outOf] = [groupBy(edges, ({ target }) => target), groupBy(edges, ({ source }) => source)];
  const rows = nodes.flatMap((node) => {
    if (node._type !== 'ExecutionNode') return [];
    const reads = into.get(node._id)?.map(({ source }) => source) ?? [];
    const writes = outOf.get(node._id)?.map(({ target }) => target) ?? [];
    return node.events.map(({ eventId, timestamp, status }) => {
      const written = status === 'succeeded' ? writes : [];
      return [when(timestamp), node.name, eventId, status, reads.join(', '), written.join(', ')];
    });
  });
  return rows.sort(([a = ''], [b = '']) => Date.parse(a) - Date.parse(b));
}

function* overviewText(overview: RunOverview): Generator<string> {
  const rows = overviewRows(overview);
  yield `${oneLine(overview.info.targetDataSourceId)}, as written at ${when(overview.info.timestamp)}\n`;
  for (const [time, job, event, status, reads, writes] of rows) {
    yield `\n${oneLine(`${time}  ${job}  ${event}${status === 'succeeded' ? '' : `  ${status}`}`)}\n`;
    if (reads) yield `  reads   ${oneLine(reads)}\n`;
    if (writes) yield `  writes  ${oneLine(writes)}\n`;
  }
  yield `\n${counted(rows.length, 'run')}.\n`;
}

export const OVERVIEW_REPORTS: Record<string, (overview: RunOverview) => Iterable<string>> = {
  text: overviewText,
  json: asJson,
  csv: (overview) => spreadsheet(OVERVIEW_HEADINGS, overviewRows(overview)),
  markdown: (overview) =>
    markdownTable(
      OVERVIEW_HEADINGS,
      overviewRows(overview).map((row) => row.map(code)),
    ),
};

export function failureTitle({ failures }: FailureReport): string {
  if (failures.length === 0) return 'No failed run has left anything to put right.';
  const datasets = new Set(failures.flatMap(({ affected }) => affected.map(({ dataset }) => dataset)));
  return `${counted(failures.length, 'failed run')}, ${counted(datasets.size, 'table')} affected.`;
}

export function* failureText(report: FailureReport): Generator<string> {
  yield `${failureTitle(report)}\n`;
  for (const { name, time, eventId, owner, error, affected } of report.failures) {
    yield `\n${oneLine(`${name} failed at ${when(time)}  ${eventId}${ownedBy(owner)}`)}\n`;
    if (error) yield `  ${brief(error, 200)}\n`;
    if (affected.length === 0) yield '  What it writes is unknown.\n';
    for (const each of affected) yield `  ${each.state.padEnd(6)}  ${oneLine(each.dataset + ownedBy(each.owner))}\n`;
  }
  if (report.rerun.length > 0) yield '\nRerun in this order:\n';
  for (const { step, name, owners } of report.rerun) yield `  ${step}. ${oneLine(name + ownedBy(...owners))}\n`;
}

const FAILURE_HEADINGS = ['Failed job', 'Event', 'Time', 'Table', 'State', 'Hops', 'Owner'];

function failureRows({ failures }: FailureReport): string[][] {
  return failures.flatMap(({ name, eventId, time, affected, owner }) => {
    const tails = affected.map((each) => [each.dataset, each.state, `${each.hops}`, each.owner ?? '']);
    return (tails.length > 0 ? tails : [['', '', '', owner ?? '']]).map((tail) => [name, eventId, when(time), ...tail]);
  });
}

function* failureMarkdown(report: FailureReport): Generator<string> {
  yield `## ${failureTitle(report)}\n`;
  if (report.failures.length === 0) return;
  yield '\n';
  yield* markdownTable(
    FAILURE_HEADINGS,
    failureRows(report).map((row) => row.map(code)),
  );
  if (report.rerun.length > 0) yield '\nRerun in this order:\n\n';
  for (const { step, name } of report.rerun) yield `- Step ${step}: ${code(name)}\n`;
}

export const FAILURE_REPORTS: Record<string, (report: FailureReport) => Iterable<string>> = {
  text: failureText,
  json: asJson,
  csv: (report) => spreadsheet(FAILURE_HEADINGS, failureRows(report)),
  markdown: failureMarkdown,
};
