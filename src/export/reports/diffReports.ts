import type { Change } from '../../graph/diff/change';
import type { Diff } from '../../graph/diff/diff';
import { downstreamOf } from '../../graph/diff/downstreamOf';
import { LineageGraph } from '../../graph/LineageGraph';
import { placeName } from '../../graph/place';
import { groupBy } from '../../model/groupBy';
import { jsonByLines } from '../jsonByLines';
import { brief, counted } from '../plainText';
import { whereIs } from './impactReports';
import { code } from './markdown';

/** Makes a user's text safe, and sets it apart from the report's own words. */
type Quote = (text: string) => string;

const SIGNS = { added: '+', removed: '-', changed: '~' };
const VERBS = { added: 'Added', removed: 'Removed', changed: 'Changed' };
const NO_CHANGE = 'No change in lineage.\n';
/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST_MARKDOWN = 60_000;

/** A table's changes as people want them: the column edges of a table that came or went say nothing more. */
function* byTable({ changes, union }: Diff): Generator<{ table: string; shown: Change[]; downstream: string[] }> {
  const graph = new LineageGraph(union);
  for (const [table, own] of groupBy(changes, ({ place }) => place.dataset)) {
    const cameOrWent = own.some(({ subject, kind }) => subject === 'table' && kind !== 'changed');
    const shown = cameOrWent ? own.filter(({ from }) => !from || from.column === null) : own;
    const reached = downstreamOf(shown, graph);
    const wholly = new Set(reached.filter(({ column }) => column === null).map(({ dataset }) => dataset));
    const downstream = reached.filter(({ dataset, column }) => column === null || !wholly.has(dataset));
    yield { table, shown, downstream: downstream.map(placeName) };
  }
}

function describe({ kind, subject, place, from, before, after }: Change, quote: Quote): string {
  const target = quote(placeName(place));
  const rows = from?.column && place.column === null ? 'the rows of ' : '';
  const what = from
    ? `edge ${quote(placeName(from))} → ${rows}${target}`
    : `${subject === 'statement' ? 'statement into' : subject} ${target}`;
  if (kind === 'changed')
    return `${what}: ${before ? quote(before) : 'nothing'} is now ${after ? quote(after) : 'nothing'}`;
  const detail = subject === 'table' ? undefined : (before ?? after);
  return detail && detail !== from?.column ? `${what}: ${quote(detail)}` : what;
}

function describeBreak({ place, breaking = [] }: Change, quote: Quote): string {
  return `${quote(placeName(place))} is gone, and still read at ${breaking.map(whereIs).map(quote).join(', ')}`;
}

function totals({ changes }: Diff): string {
  const tables = new Set(changes.map(({ place }) => place.dataset)).size;
  const breaking = changes.filter((change) => change.breaking).length;
  return `${counted(changes.length, 'change')} in ${counted(tables, 'table')}${breaking ? `, ${breaking} breaking` : ''}.`;
}

export function* diffText(diff: Diff): Generator<string> {
  if (diff.changes.length === 0) return yield NO_CHANGE;
  const quote = (text: string) => brief(text, 200);
  for (const { table, shown, downstream } of byTable(diff)) {
    yield `${quote(table)}\n`;
    for (const change of shown) {
      yield `  ${SIGNS[change.kind]} ${describe(change, quote)}\n`;
      if (change.breaking) yield `    BREAKING: ${describeBreak(change, quote)}\n`;
    }
    if (downstream.length > 0) yield `  downstream: ${downstream.map(quote).join(', ')}\n`;
    yield '\n';
  }
  yield `${totals(diff)}\n`;
}

/** For a pull request: what breaks comes first, and the whole fits in one comment. */
export function* diffMarkdown(diff: Diff): Generator<string> {
  let length = 0;
  for (const block of markdownBlocks(diff)) {
    length += block.length;
    if (length > LONGEST_MARKDOWN)
      return yield '\n\nThe rest is left out. `upriver diff --format text` lists it all.\n';
    yield block;
  }
}

function* markdownBlocks(diff: Diff): Generator<string> {
  yield `## Lineage changes\n\n${diff.changes.length === 0 ? NO_CHANGE : `${totals(diff)}\n`}`;
  const breaking = diff.changes.filter((change) => change.breaking);
  if (breaking.length > 0) yield '\n### Breaking\n\n';
  for (const change of breaking) yield `- ${describeBreak(change, code)}\n`;
  for (const { table, shown, downstream } of byTable(diff)) {
    yield `\n### ${code(table)}\n\n`;
    for (const change of shown) yield `- ${VERBS[change.kind]} ${describe(change, code)}\n`;
    if (downstream.length === 0) continue;
    const names = downstream.slice(0, 100).map(code).join(', ') + (downstream.length > 100 ? ', …' : '');
    yield `\n<details><summary>${downstream.length} downstream</summary>\n\n${names}\n\n</details>\n`;
  }
}

export function diffJson({ changes, union }: Diff): Iterable<string> {
  const graph = new LineageGraph(union);
  function* withDownstream(): Generator<object> {
    for (const change of changes) yield { ...change, downstream: downstreamOf([change], graph) };
  }
  return jsonByLines({ breaking: changes.some((change) => change.breaking), changes: withDownstream() });
}
