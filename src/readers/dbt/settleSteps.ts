import type { Span } from '../../model/lineage';
import type { Step } from '../../model/program';
import type { Clause, Cte, Doubt, Name, TableName, TableSource } from '../../model/query';
import type { Table } from './project';
import { tableNameOf, withoutTarget } from './tableNames';

/** How dbt names the CTE into which it compiles an ephemeral model. */
const INLINED = /^__dbt__cte__/;

export interface Settlement {
  /** The tags whose output was guessed. */
  guesses: { span: Span; doubt: Doubt }[];
  ephemeral(name: string): Table | undefined;
}

/**
 * Undoes, in parsed steps, what rendering had to add: it drops the target's qualifiers from names, and makes inlined
 * ephemeral models tables again. It marks the expressions that were guessed, and gives the tables that are read.
 */
export function settleSteps(steps: Step[], { guesses, ephemeral }: Settlement): TableName[] {
  const tables: TableName[] = [];
  const waiting: object[] = steps.slice();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const { kind } = node as { kind?: string };
    if (kind === 'name') settleName(node as Name);
    else if (kind === 'table') tables.push(settleTable(node as TableName));
    else if (kind !== 'literal') {
      if (kind === 'dataset') settleSource(node as TableSource, ephemeral);
      if ('ctes' in node && node.ctes) node.ctes = (node.ctes as Cte[]).filter(({ name }) => !INLINED.test(name));
      if (guesses.length > 0 && 'expr' in node && 'span' in node) markGuess(node as Clause, guesses);
      for (const child of Object.values(node)) if (typeof child === 'object' && child !== null) waiting.push(child);
    }
  }
  return tables;
}

function settleName(name: Name): void {
  if (name.parts.length > 2) name.parts = withoutTarget(name.parts.slice(0, -2)).concat(name.parts.slice(-2));
}

function settleTable(table: TableName): TableName {
  if (!table.parts.slice(0, -1).some((part) => part.startsWith('target_'))) return table;
  const strip = (parts: string[]) => withoutTarget(parts.slice(0, -1)).concat(parts.slice(-1));
  return Object.assign(table, {
    parts: strip(table.parts),
    written: strip(table.written.split('.')).join('.'),
    stored: true,
  });
}

function settleSource(source: TableSource, ephemeral: Settlement['ephemeral']): void {
  const [name = ''] = source.dataset.kind === 'table' ? source.dataset.written.split('.') : [];
  if (!INLINED.test(name)) return;
  const identifier = name.replace(INLINED, '');
  source.alias ??= name.toLowerCase();
  source.dataset = tableNameOf(ephemeral(identifier) ?? { identifier });
}

function markGuess(clause: Clause, guesses: Settlement['guesses']): void {
  const guess = guesses.find(({ span }) => span[0] < clause.span[1] && clause.span[0] < span[1]);
  if (guess) clause.doubt ??= guess.doubt;
}
