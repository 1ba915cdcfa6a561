import type { Span } from '../../model/lineage';
import type { Step } from '../../model/program';
import type { Clause, Doubt, Name, Select, SetOperation, TableName, TableSource, With } from '../../model/query';
import { nodesOf } from './nodesOf';
import type { Table } from './project';
import type { ColumnsGap } from './render/Gaps';
import { alignByName, starItems, starName } from './stars';
import { tableNameOf, withoutTarget } from './tableNames';

/** How dbt names the CTE into which it compiles an ephemeral model. */
const INLINED = /^__dbt__cte__/;
const ADDED = /target_(?:schema|database)|__dbt__cte__/i;

export interface Settlement {
  sql: string;
  /** The tags whose output was guessed. */
  guesses: { span: Span; doubt: Doubt }[];
  /** By the word that stands for them. */
  columns: Map<string, ColumnsGap>;
  ephemeral(name: string): Table | undefined;
}

/**
 * Undoes, in parsed steps, what rendering had to add: it drops the target's qualifiers from names, and makes inlined
 * ephemeral models tables again. It marks the expressions that were guessed.
 */
export function settleSteps(steps: Step[], { sql, guesses, columns, ephemeral }: Settlement): void {
  // Most models have nothing to undo, and the walk costs as much as parsing them.
  if (guesses.length + columns.size === 0 && !ADDED.test(sql)) return;
  for (const node of nodesOf(steps)) {
    const { kind } = node as { kind?: string };
    if (kind === 'name') settleName(node as Name, columns);
    else if (kind === 'table') settleTable(node as TableName);
    else if (kind === 'dataset') settleSource(node as TableSource, ephemeral);
    else if (kind === 'select' && guesses.length + columns.size > 0) starItems(node as Select, columns);
    else if (kind === 'set' && columns.size > 0) alignByName(node as SetOperation, columns);
    else if (kind === 'with') (node as With).ctes = (node as With).ctes.filter(({ name }) => !INLINED.test(name));
    else if (guesses.length > 0 && 'expr' in node && 'span' in node) markGuess(node as Clause, guesses);
  }
}

function settleName(name: Name, columns: Settlement['columns']): void {
  if (name.parts.length > 2) name.parts = withoutTarget(name.parts.slice(0, -2)).concat(name.parts.slice(-2));
  if (columns.size > 0) starName(name, columns);
}

function settleTable(table: TableName): void {
  if (!table.parts.slice(0, -1).some((part) => part.startsWith('target_'))) return;
  const strip = (parts: string[]) => withoutTarget(parts.slice(0, -1)).concat(parts.slice(-1));
  Object.assign(table, {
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
