/** SQL in a job's settings. Each piece runs on its own connection, which gives its dialect and its database. */
import type { Connection } from '../../model/jdbcUrl';

import type { MappedText } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Query, TableSource } from '../../model/query';
import { readSql } from '../../sql/readSql';
import { star } from './clauses';
import { inDatabase, tableNamed } from './datasets';
import type { JobContext } from './JobContext';
import { forEachStoredTable } from './walk';

/** Statements that a step runs on the side, such as a writer's `preSql`. */
export async function embeddedScript(sql: MappedText, connection: Connection, context: JobContext): Promise<Step[]> {
  const steps = await embeddedSteps(sql, connection, context);
  // A SELECT here is a probe or a hand-written check, whose rows go nowhere.
  return onConnection(
    steps.filter(({ kind }) => kind !== 'show'),
    connection,
  );
}

/** Runs steps with the connection's database in force. */
export function onConnection(steps: Step[], { dialect, database }: Connection): Step[] {
  if (!database || steps.length === 0) return steps;
  const use = (searchPath: string[][]): Step => ({ kind: 'use', searchPath, catalog: dialect === 'tsql' });
  return [use([tableNamed(database).parts]), ...steps, use([])];
}

/** The query that feeds a step, and the statements that prepare for it. Of one that does not parse, the tables remain. */
export async function embeddedQuery(
  sql: MappedText,
  connection: Connection,
  context: JobContext,
): Promise<{ query?: Query; before: Step[] }> {
  const steps = await embeddedSteps(sql, connection, context);
  const last = steps.findLast((step) => step.kind === 'show' || (step.kind === 'recovered' && !step.writes.length));
  const before = steps.filter((step) => step !== last && step.kind !== 'show');
  let query: Query | undefined;
  if (last?.kind === 'show') query = last.query;
  else if (last?.kind === 'recovered' && last.reads.length > 0) {
    const from = last.reads.map((dataset): TableSource => ({ kind: 'dataset', dataset, span: last.span }));
    query = { kind: 'select', items: [star(last.span)], from, doubt: last.doubt };
  }
  const temps = before.flatMap((step) => (step.kind === 'create' && step.temporary ? step.target.parts : []));
  qualify(query, connection, temps);
  return { query, before: onConnection(before, connection) };
}

export async function embeddedSteps(sql: MappedText, connection: Connection, context: JobContext): Promise<Step[]> {
  if (sql.text.trim() === '') return [];
  const dialect = connection.dialect ?? context.options.dialect;
  const reading = await readSql(context.fill(sql), { dialect, variables: context.variables });
  context.absorb(reading);
  return reading.steps;
}

/** One statement may join streams from several connections, so no USE could stand for them all. */
export function qualify(ir: unknown, connection: Connection, temps: string[] = []): void {
  if (connection.database)
    forEachStoredTable(ir, (table) => Object.assign(table, inDatabase(table, connection)), temps);
}
