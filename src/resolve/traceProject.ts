import type { LinkedStatement, Value } from '../model/linked';
import type { Statement } from '../model/statement';
import type { Catalog } from './catalog/Catalog';
import { StatementTracer, type Trace } from './statements/StatementTracer';
import type { Outcome } from './statements/traceStatement';
import type { TracedValue } from './trace/Tracer';

export interface TracedStatement extends Outcome {
  linked: LinkedStatement;
}

export type Traces = Map<Statement, Trace>;

/**
 * Traces every statement after those that define the tables it uses, and returns them in their own order. In a cycle,
 * the statement that closes it goes without the columns that it waits for.
 */
export function traceProject(
  statements: LinkedStatement[],
  catalog: Catalog,
  earlier: Traces,
): { traced: TracedStatement[]; traces: Traces } {
  const traces: Traces = new Map();
  const traced: TracedStatement[] = new Array(statements.length);
  const values = new Map<Value, TracedValue>();
  const started = new Set<number>();
  let origins = 0;

  const traceFrom = (first: number) => {
    // A stack of its own, since a chain of tables may be longer than the call stack is deep.
    for (const stack = [first]; stack.length > 0; ) {
      const index = stack.at(-1) ?? first;
      const linked = statements[index];
      if (!linked || traced[index]) {
        stack.pop();
        continue;
      }
      started.add(index);
      const attempt = new StatementTracer(linked, index, catalog, values, origins);
      const trace = attempt.trace(earlier.get(linked.statement));
      const before = [...attempt.wanted].filter((other) => !started.has(other));
      for (const other of before) stack.push(other);
      if (before.length > 0) continue;

      const { outcome, size } = trace;
      origins += size;
      if (attempt.reusable) traces.set(linked.statement, trace);
      traced[index] = { linked, ...outcome };
      if (outcome.shape) catalog.define(index, outcome.shape);
      for (const [value, result] of attempt.values) values.set(value, result);
    }
  };

  // With plain DDL out of the way, most other statements need one attempt.
  for (const [index, { statement }] of statements.entries()) {
    if (statement.kind === 'create' && !statement.query) traceFrom(index);
  }
  for (const index of statements.keys()) traceFrom(index);
  return { traced, traces };
}
