import type { Context, LinkedStatement, Value } from '../../model/linked';
import type { DatasetRef, Query } from '../../model/query';
import type { Create, Move, Statement } from '../../model/statement';
import type { Catalog, Table } from '../catalog/Catalog';
import { destinationOf, tableDefinedBy } from '../catalog/mentions';
import { datasetsReadIn } from '../catalog/namesIn';
import { Shape } from '../catalog/Shape';
import { weaker } from '../doubts';
import { withoutClauses } from '../flow';
import { type Field, mapByPosition, type Relation } from '../Relation';
import { Effects } from '../trace/Effects';
import { Scope } from '../trace/Scope';
import type { TracedValue, Tracer } from '../trace/Tracer';
import { traceExpr } from '../trace/traceExpr';
import { traceQuery } from '../trace/traceQuery';
import { rowsOfVariable, valueFrom } from '../trace/variables';
import { mapByName } from './mapColumns';
import { traceChange } from './traceChange';
import { traceCreate } from './traceCreate';
import type { Write } from './write';

/**
 * One attempt at one statement. It changes nothing in the catalog, so where it finds that it needs the columns of a
 * table whose CREATE is not resolved yet, it can be thrown away and made again afterwards.
 */
export class StatementTracer implements Tracer {
  readonly dialect: string | undefined;
  writes: Write[] = [];
  /** The table that the statement defines. */
  shape?: Shape;
  /** Indexes of the statements that it would have liked to come after. */
  readonly wanted = new Set<number>();
  /** The variables' values that this attempt was the first to trace. */
  readonly values = new Map<Value, TracedValue>();

  constructor(
    private readonly linked: LinkedStatement,
    private readonly index: number,
    private readonly catalog: Catalog,
    private readonly settledValues: ReadonlyMap<Value, TracedValue>,
  ) {
    this.dialect = linked.statement.dialect;
    const { statement } = linked;
    try {
      this.trace(statement, new Scope(this, linked, new Effects()));
    } catch (error) {
      this.keepTables(statement, error);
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
    if (!scope.effects.remote) this.writes.push(...writes);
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

  private trace(statement: Statement, scope: Scope): void {
    const { effects } = scope;
    switch (statement.kind) {
      case 'alter':
      case 'drop':
      case 'truncate':
        return;
      case 'create':
        this.traceCreate(statement, scope);
        return;
      case 'move':
        this.traceMove(statement);
        return;
      case 'show': {
        const fields = this.query(statement.query, scope).visible;
        const [target, edges] = statement.consumed ? ([undefined, 'none'] as const) : (['result', 'all'] as const);
        this.writes.push({ statement, kind: 'select', target, fields, effects, edges });
        return;
      }
      case 'recovered':
        this.tablesOnly(statement, statement.reads, statement.writes, effects);
        return;
      default:
        this.writes.push(...traceChange(statement, scope).writes);
    }
  }

  private traceCreate(statement: Create, scope: Scope): void {
    const { dataset, doubt } = this.catalog.definedBy(this.index);
    if (statement.as === 'view' && dataset.kind === 'table') dataset.kind = 'view';
    const { table, fields } = traceCreate(statement, dataset, scope);
    this.shape = table.shape;
    if (!statement.query && !statement.like?.length) return;
    const kind = !statement.query ? 'create-like' : statement.as === 'view' ? 'create-view' : 'create-table';
    const target = { shape: table.shape, doubt: weaker(table.doubt, doubt) };
    this.writes.push({
      statement,
      kind,
      target,
      fields,
      effects: scope.effects,
      edges: statement.query ? 'all' : 'none',
    });
  }

  private traceMove(statement: Move): void {
    const copy = (from: Table, target: Table) => {
      const effects = new Effects();
      effects.read(from);
      this.writes.push({
        statement,
        kind: statement.how,
        target,
        fields: movedFields(from.shape, target.shape),
        effects,
        edges: 'all',
      });
    };
    const from = this.table(statement.from, this.linked);
    if (tableDefinedBy(statement)) {
      const { dataset, doubt } = this.catalog.definedBy(this.index);
      if (dataset.kind === 'table' && from.shape.dataset.kind === 'view') dataset.kind = 'view';
      this.shape = from.shape.movedTo(dataset);
      copy(from, { shape: this.shape, doubt });
      return;
    }
    const to = this.table(destinationOf(statement), this.linked);
    copy(from, to);
    if (statement.how === 'swap') copy(to, from);
  }

  private tablesOnly(
    statement: Statement,
    reads: DatasetRef[],
    writes: (DatasetRef | Table)[],
    effects: Effects,
  ): void {
    for (const ref of reads) effects.read(this.table(ref, this.linked));
    const targets = writes.map((write) => ('shape' in write ? write : this.table(write, this.linked)));
    const edges = statement.kind === 'delete' ? 'none' : /^(?:update|merge)$/.test(statement.kind) ? 'if-fed' : 'all';
    for (const target of targets.length > 0 ? targets : [undefined]) {
      this.writes.push({ statement, kind: statement.kind, target, fields: [], effects, edges });
    }
  }

  /** When the columns cannot be traced, the table edges stand. */
  private keepTables(statement: Statement, error: unknown): void {
    const effects = new Effects();
    const cause =
      error instanceof RangeError ? 'it is nested too deeply' : error instanceof Error ? error.message : `${error}`;
    effects.report('columns-not-traced', { cause }, statement.span[0]);
    this.writes = [];
    this.values.clear();
    if (tableDefinedBy(statement)) this.shape = new Shape([this.catalog.definedBy(this.index).dataset]);
    const written =
      'targets' in statement
        ? datasetsReadIn(statement.targets[0])
        : statement.kind === 'merge'
          ? datasetsReadIn(statement.target)
          : statement.kind === 'insert'
            ? [statement.target]
            : [];
    this.tablesOnly(statement, datasetsReadIn(statement), this.shape ? [{ shape: this.shape }] : written, effects);
  }
}

/** Rows that move whole keep their positions. A table of unknown columns takes them under their own names. */
function movedFields(from: Shape, to: Shape): Field[] {
  if (!from.closed || !to.closed) return mapByName(from.relation, to);
  return mapByPosition(
    from.relation.placed,
    to.columns.map(({ name }) => name),
  );
}
