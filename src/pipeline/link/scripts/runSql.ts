/** Runs the SQL that a script has built. */
import type { Connection } from '../../../model/jdbcUrl';
import type { Span } from '../../../model/lineage';
import { type MappedText, sliceMapped } from '../../../model/mappedText';
import { because } from '../../../model/messages/catalog';
import type { Step } from '../../../model/program';
import type { Doubt, Query } from '../../../model/query';
import type { Reading } from '../../../model/reading';
import { star } from '../../../readers/flow/clauses';
import { tableNamed } from '../../../readers/flow/datasets';
import type { Run } from '../Run';
import { readString } from '../readString';
import { withoutImpossible } from './withoutImpossible';

export interface SqlSettings extends Connection {
  variables?: Record<string, string>;
  doubt?: Doubt;
}

const STATEMENT_START =
  /^(?:\s|--.*\n)*\(?(?:insert|merge|create|with|select|update|delete|load|use|set|truncate|drop|alter|call)\s/i;
const STATEMENT_BODY = /\b(?:from|into|table|view|set|overwrite)\s|^\s*(?:call|use)\s/i;

/** Whether a string that goes to a function we do not know is a statement. */
export function looksLikeSql(text: string): boolean {
  return STATEMENT_START.test(text.slice(0, 2000)) && STATEMENT_BODY.test(text);
}

/** For SQL that goes to a function that the project lacks, if its name says that it runs SQL and does not just log it. */
export function runnerDoubt(name: string): Doubt | undefined {
  const runs = /sql|hql|hive|spark|impala|query|exec|(?:^|_)(?:run|db|ddl|dml|fetch)/i.test(name);
  const shows = /(?<![a-z])log|echo|print|debug|info|warn|err|mail|msg|pars|format|check|valid|assert|build/i.test(
    name,
  );
  return runs && !shows ? { confidence: 0.7, reason: because('unknown-sql-runner', { name }) } : undefined;
}

/** Reads a string, and gives the run that is to take its steps: in its own file, and blind to the script's variables. */
export async function readScriptSql(
  run: Run,
  written: MappedText,
  span: Span,
  { dialect, variables, doubt }: SqlSettings,
): Promise<{ reading: Reading; at: Run }> {
  // What is unknown before the first statement is usually a shared block of SET commands.
  const [unknown = '', name] = /^[\s;]*\$\{([^{}]*)\}(?:[\s;]*\$\{[^{}]*\})*[\s;]*/.exec(written.text) ?? [];
  const isGiven = name === undefined || run.linker.variables.has(name) || variables?.[name] !== undefined;
  let text = written;
  if (!isGiven) {
    const rest = sliceMapped(written, unknown.length);
    text = looksLikeSql(rest.text) && !/^select/i.test(rest.text) ? rest : sliceMapped(written, 0, 0);
    // A helper that nothing calls has no SQL to miss.
    if (text.text === '' && !run.root.guessing)
      run.report({ code: 'dynamic-sql-unknown', params: { name }, offset: span[0] });
  }
  if (text.text.trim() === '') return { reading: { steps: [], findings: [] }, at: run };

  const { reading, at } = await readString(run, text, span, { dialect, variables });
  // A file of SQL that a script has opened and run does not run again alone.
  if (at.file !== run.file && run.linker.readings.get(at.file)?.dialect) run.root.output.included.add(at.file);
  const dynamic = { dynamic: text.pieces.length > 1 || undefined, doubt, depth: 0, consumed: false };
  if (reading.steps.length > 0) run.root.output.noteCall(at);
  const blind = at.with({ scope: run.session.variables.child(), dynamic });
  return { reading: withoutImpossible(blind, text, reading), at: blind };
}

export async function runSql(run: Run, text: MappedText, span: Span, settings: SqlSettings): Promise<void> {
  const { reading, at } = await readScriptSql(run, text, span, settings);
  await at.reading(reading);
}

/** What opening a connection does. SQL Server's database stands before a schema. */
export function use({ database, dialect }: Connection): Step[] {
  return database ? [{ kind: 'use', searchPath: [tableNamed(database).parts], catalog: dialect === 'tsql' }] : [];
}

/** The rows that a statement gives. Of a query that did not parse, the tables remain. */
export function rowsOf(step: Step | undefined): Query | undefined {
  if (step?.kind === 'show') return step.query;
  if (step?.kind !== 'recovered' || step.writes.length > 0 || step.reads.length === 0) return undefined;
  const from = step.reads.map((dataset) => ({ kind: 'dataset' as const, dataset, span: step.span }));
  return { kind: 'select', items: [star(step.span)], from, doubt: step.doubt };
}

/** A query's column names, if it spells them all out. */
export function namesOf(query: Query): string[] | undefined {
  if (query.kind === 'with') return namesOf(query.body);
  if (query.kind === 'set') return query.byName || !query.branches[0] ? undefined : namesOf(query.branches[0]);
  if (query.kind !== 'select') return undefined;
  const names = query.items.flatMap(
    ({ alias, aliases, expr }) => aliases ?? alias ?? (expr.kind === 'name' ? (expr.parts.at(-1) ?? '*') : '*'),
  );
  return names.includes('*') || new Set(names).size < names.length ? undefined : names;
}
