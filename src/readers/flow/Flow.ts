import type { Span } from '../../model/lineage';
import type { Step } from '../../model/program';
import type { Clause, Cte, DatasetRef, Item, Join, Query, Select, TableSource } from '../../model/query';
import type { Change, Insert } from '../../model/statement';
import { as, constant, field, lowerCased, star } from './clauses';
import { isNamed } from './datasets';
import { inOrder } from './inOrder';

/** The rows that leave one step. */
export interface Stream {
  cte: Cte;
  inputs: Stream[];
  span: Span;
  /** The fields that it is sure to have. Only the resolver can tell what else hides behind a table's `*`. */
  fields: ReadonlySet<string>;
  /** Whether it has no others. */
  complete: boolean;
}

export interface Input {
  stream: Stream;
  alias?: string;
  join?: Join;
}

/** A step that writes, as its job is shown. */
export interface Writer {
  name?: string;
  span: Span;
}

/**
 * Turns a graph of ETL steps into statements. Each step is a CTE over those before it, and each step that writes is an
 * INSERT with the CTEs that it needs, so the resolver traces fields through steps as it does through any query.
 */
export class Flow {
  readonly steps: Step[] = [];
  private streams = 0;

  constructor(private readonly jobKind: string) {}

  /** `columns` renames the query's own by position. */
  add(query: Query, inputs: Stream[], span: Span, columns?: string[]): Stream {
    const cte: Cte = { name: `step:${++this.streams}`, query, ...(columns && { columns: lowerCased(columns) }) };
    const shape = cte.columns ? { fields: new Set(cte.columns), complete: true } : shapeOf(query, inputs);
    return { cte, inputs, span, ...shape };
  }

  /** `declared` lists the columns that the job says the dataset has. */
  read(dataset: DatasetRef, span: Span, declared: string[] = []): Stream {
    if (!isNamed(dataset)) return this.generate(declared, span);
    const source: TableSource = { kind: 'dataset', dataset, span };
    if (declared.length > 0) source.declared = lowerCased(declared);
    const items = declared.length > 0 ? declared.map((name) => field(name, span)) : [star(span)];
    return this.add({ kind: 'select', items, from: [source] }, [], span);
  }

  /** Rows that come from no dataset. */
  generate(fields: string[], span: Span): Stream {
    return this.select([], span, { items: fields.map((name) => as(name, constant(span))) });
  }

  /** Without `items`, every field passes. */
  select(from: Stream | Input[], span: Span, parts: Partial<Omit<Select, 'kind' | 'from'>> = {}): Stream {
    const inputs = Array.isArray(from) ? from : [{ stream: from }];
    const query: Select = { kind: 'select', items: [star(span)], ...parts, from: inputs.map(sourceOf) };
    const streams = inputs.map(({ stream }) => stream);
    return this.add(query, streams, span);
  }

  /** Adds fields, or replaces those of the same name. The items may qualify the stream's fields with `row`. */
  set(stream: Stream, items: Item[], span: Span): Stream {
    return this.select([{ stream, alias: 'row' }], span, { items: withFields(stream, items, span) });
  }

  /** Gives the stream's fields other names, by position. */
  renamed(stream: Stream, columns: string[]): Stream {
    return this.add(everythingOf(stream), [stream], stream.span, columns);
  }

  filter(stream: Stream, condition: Clause): Stream {
    return this.select(stream, condition.span, { where: [condition] });
  }

  union(streams: Stream[], span: Span, { byName = true } = {}): Stream {
    if (streams.length < 2) return streams[0] ?? this.generate([], span);
    const branches = streams.map(everythingOf);
    return this.add({ kind: 'set', operator: 'union', branches, byName }, streams, span);
  }

  /** Writes each item to the column that its alias names. Without items, fields go to the columns of their names. */
  insert(target: DatasetRef, stream: Stream, writer: Writer, items: Item[] = []): void {
    if (items.length === 0) this.load(target, stream, writer, { byName: true });
    else {
      const columns = items.map(({ alias = '' }) => alias);
      this.load(target, this.select(stream, writer.span, { items }), writer, { columns });
    }
  }

  /** Writes the stream's fields as `how` says, by position unless it says otherwise. */
  load(target: DatasetRef, stream: Stream, writer: Writer, how: Pick<Insert, 'columns' | 'declared' | 'byName'>): void {
    if (!isNamed(target)) return;
    this.change({ kind: 'insert', target, ...how, query: everythingOf(stream), span: writer.span }, [stream], writer);
  }

  /** Adds a statement that reads some streams. */
  change(statement: Change, streams: Stream[], writer: Writer): void {
    this.steps.push(this.fedBy(statement, streams, writer));
  }

  /** The statement with the CTEs of the streams that it reads, as a job of this tool. */
  fedBy(statement: Change, streams: Stream[], { name }: Writer): Change {
    const ctes = inOrder(streams, ({ inputs }) => inputs).map(({ cte }) => cte);
    const job = { kind: this.jobKind, ...(name && { name }) };
    return { ...statement, ctes: ctes.concat(statement.ctes ?? []), job };
  }

  run(steps: Step[]): void {
    for (const step of steps) this.steps.push(step);
  }
}

export function sourceOf({ stream, alias, join }: Input): TableSource {
  const { name } = stream.cte;
  const dataset = { kind: 'table', parts: [name], written: name } satisfies DatasetRef;
  return { kind: 'dataset', dataset, span: stream.span, ...(alias && { alias }), ...(join && { join }) };
}

/** A replaced field keeps its position. */
function withFields(stream: Stream, items: Item[], span: Span): Item[] {
  const distinct = [...new Map(items.map((item) => [item.alias, item])).values()];
  const replace = distinct.filter(({ alias = '' }) => stream.fields.has(alias));
  const added = distinct.filter(({ alias = '' }) => !stream.fields.has(alias));
  return [star(span, { except: stream.complete ? [] : added.map(({ alias = '' }) => alias), replace }), ...added];
}

function everythingOf(stream: Stream): Select {
  return { kind: 'select', items: [star(stream.span)], from: [sourceOf({ stream })] };
}

function shapeOf(query: Query, inputs: Stream[]): Pick<Stream, 'fields' | 'complete'> {
  if (query.kind === 'with') return shapeOf(query.body, inputs);
  if (query.kind === 'set') {
    const shapes = query.branches.slice(0, query.byName ? undefined : 1).map((branch) => shapeOf(branch, inputs));
    return { fields: new Set(shapes.flatMap(({ fields }) => [...fields])), complete: shapes.every((s) => s.complete) };
  }
  const shape = { fields: new Set<string>(), complete: query.kind === 'select' };
  if (query.kind !== 'select') return shape;

  for (const { expr, alias } of query.items) {
    const name = alias ?? (expr.kind === 'name' ? expr.parts.at(-1) : undefined);
    if (name !== undefined) shape.fields.add(name);
    else if (expr.kind !== 'star') shape.complete = false;
    else {
      const [except, renamed] = [new Set(expr.except), new Map(expr.rename)];
      for (const source of query.from) {
        const table = source.kind === 'dataset' && source.dataset.kind === 'table' ? source.dataset.written : '';
        if (expr.qualifier && expr.qualifier.at(-1) !== source.alias) continue;
        const input = inputs.find(({ cte }) => cte.name === table);
        shape.complete &&= input?.complete === true;
        for (const known of input?.fields ?? []) if (!except.has(known)) shape.fields.add(renamed.get(known) ?? known);
        for (const known of renamed.values()) shape.fields.add(known);
      }
      if (expr.qualifier && !query.from.some((source) => source.alias === expr.qualifier?.at(-1)))
        shape.complete = false;
    }
  }
  return shape;
}
