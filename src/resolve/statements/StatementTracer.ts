import type { Context, LinkedStatement, Value } from '../../model/linked';
import type { DatasetRef, Query } from '../../model/query';
import type { Catalog, Table } from '../catalog/Catalog';
import { withoutClauses } from '../flow';
import type { Relation } from '../Relation';
import { Effects } from '../trace/Effects';
import { Scope } from '../trace/Scope';
import type { TracedValue, Tracer } from '../trace/Tracer';
import { traceExpr } from '../trace/traceExpr';
import { traceQuery } from '../trace/traceQuery';
import { rowsOfVariable, valueFrom } from '../trace/variables';
import { traceChange } from './traceChange';
import { type Outcome, traceStatement, traceTables } from './traceStatement';
import type { Write } from './write';

/**
 * One attempt at one statement. It changes nothing in the catalog, so where it finds that it needs the columns of a
 * table whose CREATE is not resolved yet, it can be thrown away and made again afterwards.
 */
export class StatementTracer implements Tracer {
  readonly dialect: string | undefined;
  /** Indexes of the statements that it would have liked to come after. */
  readonly wanted = new Set<number>();
  /** The variables' values that this attempt was the first to trace. */
  readonly values = new Map<Value, TracedValue>();
  private readonly changesInCtes: Write[] = [];

  constructor(
    private readonly linked: LinkedStatement,
    private readonly index: number,
    private readonly catalog: Catalog,
    private readonly settledValues: ReadonlyMap<Value, TracedValue>,
  ) {
    this.dialect = linked.statement.dialect;
  }

  trace(): Outcome {
    const { statement } = this.linked;
    const named = this.catalog.definedBy(this.index);
    const scope = () => new Scope(this, this.linked, new Effects());
    try {
      const { writes, shape } = traceStatement(statement, named, scope());
      return { writes: [...this.changesInCtes, ...writes], shape };
    } catch (error) {
      // When the columns cannot be traced, the table edges stand.
      const tablesOnly = scope();
      const cause = error instanceof RangeError ? 'it is nested too deeply' : (error as Error).message;
      tablesOnly.effects.report('columns-not-traced', { cause }, statement.span[0]);
      this.values.clear();
      return traceTables(statement, named, tablesOnly);
    }
  }

  table(ref: DatasetRef, context: Context): Table {
    return this.catalog.table(ref, { context, file: this.linked.file, index: this.index }, (index) =>
      this.wanted.add(index),
    );
  }

  isKnownTable(parts: string[]): boolean {
    return this.catalog.names.knows(parts);
  }

  query(query: Query, scope: Scope): Relation {
    if (query.kind !== 'returning') return traceQuery(query, scope);
    const { writes, returned } = traceChange(query.change, scope);
    // A change that fills a variable is also a statement of its own.
    if (!scope.effects.remote) this.changesInCtes.push(...writes);
    scope.effects.use(returned.effects);
    return returned.relation;
  }

  /** Traces the values that this one is made of first, since a chain of assignments may be thousands long. */
  value(wanted: Value): TracedValue {
    const known = (value: Value) => this.settledValues.get(value) ?? this.values.get(value);
    const opened = new Set<Value>();
    for (const stack = [wanted]; !known(wanted); ) {
      const value = stack.at(-1) ?? wanted;
      if (known(value)) stack.pop();
      else if (opened.has(value)) {
        // It stands for itself while it is traced, in case it is made of itself.
        this.values.set(value, { flow: [], effects: new Effects(true) });
        this.values.set(value, this.traceValue(value));
      } else {
        opened.add(value);
        for (const parts of value.context.variables?.values() ?? []) {
          for (const part of parts) if (!opened.has(part)) stack.push(part);
        }
      }
    }
    return known(wanted) ?? this.traceValue(wanted);
  }

  private traceValue(value: Value): TracedValue {
    const scope = new Scope(this, value.context, new Effects(true));
    const { effects } = scope;
    if (value.kind !== 'expr') return { ...valueFrom(this.query(value.query, scope), value), effects };
    const row = value.expr.kind === 'name' ? rowsOfVariable(value.expr.parts, scope) : undefined;
    return { flow: withoutClauses(traceExpr(value.expr, scope)), row, effects };
  }
}
