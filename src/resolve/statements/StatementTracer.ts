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

/** Four times as many as 20,000 files have, and about 1.5 GB. A few lines of SQL can ask for billions. */
const MOST_ORIGINS = 2_000_000;
/** An ordinary statement is traced whatever the others have used up. */
const FEW_ORIGINS = 100;

/** A statement's outcome, with the tables that it rests on. */
export interface Trace {
  outcome: Outcome;
  /** How many origins it holds, and how many it took to find them. */
  size: number;
  cost: number;
  named: Table | undefined;
  /** A lookup has a context only where that is not the statement's own. */
  lookups: { ref: DatasetRef; context: Context | undefined; table: Table }[];
}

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
  /** Whether its outcome rests on nothing but the statement and its tables. */
  reusable: boolean;
  private spent = 0;
  private size = 0;
  private lookups: Trace['lookups'] = [];
  private readonly changesInCtes: Write[] = [];

  constructor(
    private readonly linked: LinkedStatement,
    private readonly index: number,
    private readonly catalog: Catalog,
    private readonly settledValues: ReadonlyMap<Value, TracedValue>,
    /** The origins that the project's other statements hold so far. */
    private readonly used: number,
  ) {
    this.dialect = linked.statement.dialect;
    this.reusable = !linked.variables?.size;
  }

  /** An earlier run's trace stands if every name in it still means the same. */
  trace(earlier: Trace | undefined): Trace {
    const named = this.catalog.definedBy(this.index);
    const stands =
      earlier &&
      this.reusable &&
      this.affords(earlier.cost) &&
      isSame(earlier.named, named) &&
      earlier.lookups.every(({ ref, context = this.linked, table }) => isSame(table, this.table(ref, context)));
    if (stands) return earlier;
    this.lookups = [];
    const outcome = this.outcomeWith(named);
    return { outcome, size: this.size, cost: this.spent, named, lookups: this.lookups };
  }

  spend(origins: number): void {
    this.spent += origins;
    if (this.affords(this.spent)) return;
    this.reusable = false;
    throw new Error(`with them the project would have more than ${MOST_ORIGINS} column edges`);
  }

  private affords(origins: number): boolean {
    return origins <= FEW_ORIGINS || this.used + origins <= MOST_ORIGINS;
  }

  private outcomeWith(named: Table | undefined): Outcome {
    const { statement } = this.linked;
    const scope = () => new Scope(this, this.linked, new Effects());
    try {
      const { writes, shape } = traceStatement(statement, named, scope());
      let size = 0;
      for (const { fields } of writes) for (const { flow } of fields) size += flow.length;
      for (const { flow } of this.values.values()) size += flow.length;
      // A star passes on columns that no select item has counted.
      this.spend(Math.max(0, size - this.spent));
      this.size = size;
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
    const place = { context, file: this.linked.file, index: this.index };
    const table = this.catalog.table(ref, place, (index) => this.wanted.add(index));
    this.lookups.push({ ref, context: context === this.linked ? undefined : context, table });
    return table;
  }

  isKnownTable(parts: string[]): boolean {
    this.reusable = false;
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

function isSame(a: Table | undefined, b: Table | undefined): boolean {
  return a?.shape === b?.shape && a?.doubt?.reason.code === b?.doubt?.reason.code;
}
