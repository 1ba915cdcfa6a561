/** Steps and expressions that stand for no text of their own. */
import type { Span } from '../../model/lineage';
import type { Step } from '../../model/program';
import type { Clause, Expr } from '../../model/query';

/** Holds rows between two steps of one statement. No program can spell its name. */
export const ROWS = '(rows)';

export const DECLARE_ROWS: Step = { kind: 'assign', name: ROWS, local: true };

export function variable(name: string, span: Span): Clause {
  return { expr: { kind: 'name', parts: name.split('.'), span }, text: name, span };
}

export function text(value: string): Expr {
  return { kind: 'literal', value };
}

/** Returns the rows that the steps leave in ROWS. */
export function returningRows(steps: Step[], span: Span, continues?: boolean): Step[] {
  return [DECLARE_ROWS, ...steps, { kind: 'return', value: variable(ROWS, span), continues }];
}
