/** Where frames begin and end: queries become frames, and frames become statements. */

import { cached } from '../../../../model/cached';
import type { Span } from '../../../../model/lineage';
import type { DatasetRef, Query } from '../../../../model/query';
import type { Statement } from '../../../../model/statement';
import { isNamed, tableNamed } from '../../../../readers/flow/datasets';
import type { Root } from '../../Root';
import type { Run } from '../../Run';
import type { Invocation } from '../Invocation';
import { Frame } from './Frame';

interface Ledger {
  names: number;
  /** The sources that some statement has read, by alias and by stage. */
  used: Set<string | undefined>;
}

const ledgers = new WeakMap<Root, Ledger>();
const ledgerOf = ({ root }: Run) => cached(ledgers, root, (): Ledger => ({ names: 0, used: new Set() }));

export function namer(run: Run): () => string {
  const ledger = ledgerOf(run);
  return () => `frame:${++ledger.names}`;
}

/** A frame over a dataset. If nothing is ever written from it, the script still reads it. */
export function frameOfDataset(named: DatasetRef, call: Invocation, columns?: string[]): Frame {
  // In Delta Live Tables, `LIVE.t` is the pipeline's own `t`.
  const dataset =
    named.kind === 'table' && named.written.startsWith('LIVE.')
      ? tableNamed(named.written.slice('LIVE.'.length))
      : named;
  const isKnown =
    isNamed(dataset) && !(call.run.root.guessing && dataset.kind === 'file' && /^\$\{[^{}]*\}$/.test(dataset.path));
  const frame = Frame.of(isKnown ? dataset : undefined, call.place, namer(call.run), columns);
  if (isKnown && dataset.kind === 'table') {
    orElseRead(call.run, frame, {
      kind: 'show',
      query: relocated(frame.query, () => call.span),
      span: call.span,
      job: { kind: 'dataframe' },
    });
  }
  return frame;
}

/** A frame over a query whose spans are in `at.file`. */
export function frameOfQuery(query: Query, at: Run, read: Extract<Statement, { kind: 'show' }>): Frame {
  const locate = (span: Span) => at.files.locate(at.file, span);
  const frame = Frame.ofQuery(relocated(query, locate), locate(read.span), namer(at));
  orElseRead(at, frame, read);
  return frame;
}

function orElseRead(run: Run, frame: Frame, read: Extract<Statement, { kind: 'show' }>): void {
  const { namespace, temps } = run.session;
  run.root.noteFinding(`${run.file} ${read.span} ${read.sql}`);
  run.root.last.push(async () => {
    if (ledgerOf(run).used.has(frame.sources[0]?.alias)) return;
    run.root.output.noteCall(run);
    const session = { ...run.session, namespace, temps };
    await run.with({ session, scope: session.variables.child() }).steps([{ ...read, consumed: true }]);
  });
}

/**
 * Runs a statement that holds a frame. It belongs to the file that made the frame, where that has called a helper in
 * another file to write it.
 */
export async function runStatement(
  call: Invocation,
  frame: Frame,
  statement: Statement,
  target: string,
): Promise<void> {
  const { run } = call;
  const { files } = run;
  const { query, ctes } = frame;
  const fileOf = (span: Span) => files.fileAt(span[0]);
  const spans = [
    ...query.items.map(({ span }) => span),
    ...query.from.flatMap((source) => ('span' in source ? [source.span] : [])),
  ];
  const made = spans.some((span) => fileOf(span) === run.file) ? undefined : spans[0];
  const file = (made && fileOf(made)) ?? run.file;
  const [base] = files.locate(file, [0, 0]);
  const own: Span = made && file !== run.file ? [made[0] - base, made[1] - base] : call.span;
  const local = (span: Span): Span => (fileOf(span) === file ? [span[0] - base, span[1] - base] : own);

  const { used } = ledgerOf(run);
  const selects = [query, ...ctes.flatMap((cte) => (cte.query.kind === 'set' ? cte.query.branches : [cte.query]))];
  for (const select of selects) for (const { alias } of select.kind === 'select' ? select.from : []) used.add(alias);
  const { reason } = frame.doubt ?? {};
  if (reason?.code === 'through-unknown-method')
    run.report({ code: 'unknown-frame-method', params: reason.params, offset: call.span[0] });
  if (frame.sources.length === 0 && query.items.length === 0) {
    if (run.root.guessing && target.includes('${')) return;
    run.report({ code: 'frame-source-unknown', params: { target }, offset: call.span[0] });
  }
  const at = run.with({ file, scope: run.session.variables.child(), dynamic: undefined });
  run.root.output.noteCall(at);
  await at.steps([{ job: { kind: 'dataframe' }, dialect: 'spark', ...relocated(statement, local), span: own }]);
}

export function queryOf(frame: Frame): Query | undefined {
  const { query, ctes } = frame;
  if (query.items.length === 0) return undefined;
  return ctes.length > 0 ? { kind: 'with', ctes, body: query } : query;
}

export async function writeFrame(call: Invocation, frame: Frame, target: DatasetRef, byName: boolean): Promise<void> {
  if (!isNamed(target)) return;
  const name = target.kind === 'table' ? target.written : target.kind === 'file' ? target.path : target.name;
  // Scripts save many things to files, and a path of which nothing is known joins no two of them.
  if (target.kind === 'file' && (frame.sources.length === 0 || /^\$\{[^{}]*\}$/.test(name))) return;
  await runStatement(call, frame, { kind: 'insert', target, byName, query: queryOf(frame), span: call.place }, name);
}

/** A copy with every span moved. What the original shares, the copy shares. */
export function relocated<T>(root: T, move: (span: Span) => Span): T {
  const copies = new Map<object, unknown>();
  const copy = (node: unknown): unknown => {
    if (typeof node !== 'object' || node === null) return node;
    return cached(copies, node, () => {
      if (Array.isArray(node)) return node.map(copy);
      return Object.fromEntries(
        Object.entries(node).map(([key, value]) => [key, key === 'span' && value ? move(value) : copy(value)]),
      );
    });
  };
  return copy(root) as T;
}
