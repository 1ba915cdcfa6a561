import type { Span } from '../../../../model/lineage';
import type { Clause, Cte, DatasetRef, Doubt, Join, Query, Select, Source } from '../../../../model/query';
import { inOrder } from '../../../../readers/flow/inOrder';
import { namesOf } from '../../scripts/runSql';
import { type Column, reference, renamed } from './Column';
import { hiding, itemsOf, type Output, outputNamed, withRenamed } from './outputs';

/** A finished query that a frame selects from. */
export interface Stage {
  cte: Cte;
  inputs: Stage[];
}

interface Parts {
  outputs: Output[];
  from: Source[];
  stages: Stage[];
  where: Clause[];
  orderBy: Clause[];
  doubt?: Doubt;
}

/** Past these a frame becomes a stage, so that `x = x + x` in a loop cannot double its size each time. */
const HEAVIEST_OUTPUT = 200;
const MOST_SOURCES = 100;

/**
 * A DataFrame, as a SELECT that is still open: each method adds to it, and computed columns are put in where they are
 * used. So `left.id` still means that table's column after any number of joins and filters. Spans are the project's.
 */
export class Frame {
  constructor(
    private readonly parts: Parts,
    /** Gives names to sources and stages. */
    private readonly nextName: () => string,
  ) {}

  static of(dataset: DatasetRef | undefined, span: Span, nextName: () => string, columns?: string[]): Frame {
    const alias = nextName();
    const from: Source[] = dataset ? [{ kind: 'dataset', dataset, alias, span }] : [];
    const output = (name: string): Output => ({
      expr: dataset ? { kind: 'name', parts: [alias, name], span } : { kind: 'literal' },
      alias: name,
      text: name,
      span,
      weight: 1,
    });
    const star: Output = { expr: { kind: 'star', qualifier: [alias] }, text: '*', span, weight: 1 };
    const outputs = columns?.map(output) ?? (dataset ? [star] : []);
    return new Frame({ outputs, from, stages: [], where: [], orderBy: [] }, nextName);
  }

  static ofQuery(query: Query, span: Span, nextName: () => string, inputs: Stage[] = [], columns?: string[]): Frame {
    const name = nextName();
    const frame = Frame.of({ kind: 'table', parts: [name], written: name }, span, nextName, columns ?? namesOf(query));
    return frame.with({ stages: [{ cte: { name, query, columns }, inputs }] });
  }

  /** Undefined where a `*` hides some. */
  get names(): string[] | undefined {
    const names = this.parts.outputs.map(({ alias }) => alias);
    return names.every((name) => name !== undefined) ? names : undefined;
  }

  get sources(): Source[] {
    return this.parts.from;
  }

  get doubt(): Doubt | undefined {
    return this.parts.doubt;
  }

  /** What it selects from, each after its own inputs. */
  get ctes(): Cte[] {
    return inOrder(this.parts.stages, ({ inputs }) => inputs).map(({ cte }) => cte);
  }

  get query(): Select {
    const { outputs, from, where, orderBy, doubt } = this.parts;
    return { kind: 'select', items: itemsOf(outputs), from, where, orderBy, doubt };
  }

  /** A column's expression in terms of this frame's sources. */
  clause(column: Column): Output {
    const done = new Map<Column, Output>();
    for (const each of inOrder([column], ({ inputs = [] }) => inputs)) {
      const inputs = each.inputs?.flatMap((input) => done.get(input) ?? []) ?? [];
      const { text, span } = each;
      const weight = inputs.reduce((sum, input) => sum + input.weight, 1);
      const expr = each.build?.(inputs.map((input) => input.expr)) ?? { kind: 'literal' };
      done.set(each, each.reference ? this.lookUp(each) : { expr, text, span, weight });
    }
    const { expr, text, span, weight, tag } = done.get(column) ?? this.lookUp(column);
    return { expr, text, span, weight, tag, alias: column.names ? undefined : column.name, aliases: column.names };
  }

  select(columns: Column[]): Frame {
    const outputs = columns.flatMap((column) => {
      if (column.reference?.at(-1) !== '*') return [this.clause(column)];
      if (column.owner && this.holds(column.owner)) return column.owner.parts.outputs;
      const [tag] = column.reference.slice(0, -1);
      const tagged = this.parts.outputs.filter((output) => tag === undefined || output.tag === tag);
      return tagged.length > 0 ? tagged : [{ ...this.clause(reference(tag ?? '', column.span)), alias: '*' }];
    });
    return this.with({ outputs }).settled(columns.some(({ names }) => names));
  }

  withColumn(name: string, column: Column): Frame {
    const output = this.clause(renamed(column, name));
    const { outputs } = this.parts;
    const at = outputs.findIndex(({ alias }) => alias === output.alias);
    if (at >= 0)
      return this.with({ outputs: outputs.with(at, { ...output, replaces: outputs[at]?.replaces }) }).settled();
    return this.with({
      outputs: [...hiding(outputs, [name.toLowerCase()]), { ...output, replaces: output.alias }],
    }).settled();
  }

  rename(from: string, to: string, span: Span): Frame {
    const [old, alias] = [from.toLowerCase(), to.toLowerCase()];
    const { outputs } = this.parts;
    if (outputs.some((output) => output.alias === old)) {
      return this.with({ outputs: outputs.map((output) => (output.alias === old ? { ...output, alias } : output)) });
    }
    const stars = outputs.filter(({ expr }) => expr.kind === 'star');
    if (stars.length !== 1)
      return stars.length === 0 ? this : this.withColumn(to, reference(from, span, this)).drop([reference(from, span)]);
    return this.with({ outputs: withRenamed(outputs, old, alias) });
  }

  /** `drop(right.id)` after a join leaves the left one. */
  drop(columns: Column[]): Frame {
    let { outputs } = this.parts;
    for (const { name = '', owner, reference: parts = [] } of columns) {
      const sources = owner && this.holds(owner) ? new Set(owner.sources.map(({ alias }) => alias)) : undefined;
      const isMeant = ({ expr, tag }: Output) => {
        const source = expr.kind === 'star' ? expr.qualifier?.[0] : expr.kind === 'name' ? expr.parts[0] : undefined;
        return sources && source !== undefined ? sources.has(source) : parts.length < 2 || tag === parts[0];
      };
      outputs = outputs.flatMap((output) => (isMeant(output) ? hiding([output], [name]) : [output]));
    }
    return this.with({ outputs });
  }

  filter(condition: Column): Frame {
    return this.with({ where: [...this.parts.where, this.clause(condition)] });
  }

  sort(keys: Column[]): Frame {
    return this.with({ orderBy: [...this.parts.orderBy, ...keys.map((key) => this.clause(key))] });
  }

  alias(tag: string): Frame {
    return this.with({ outputs: this.parts.outputs.map((output) => ({ ...output, tag: tag.toLowerCase() })) });
  }

  doubted(doubt: Doubt): Frame {
    return this.with({ doubt: this.parts.doubt ?? doubt });
  }

  /** Keys that are given by name are on both sides, and come out once. */
  join(other: Frame, type: Join['type'], on: { keys?: Column[]; condition?: Column[] }, span: Span): Frame {
    const aliases = new Set(this.sources.map(({ alias }) => alias));
    const isPlain = other.sources.length === 1 && !aliases.has(other.sources[0]?.alias);
    const right = isPlain || other.sources.length === 0 ? other : other.closed(span);
    const { keys = [], condition = [] } = on;
    const names = keys.map(({ name = '' }) => name);
    const sides = (key: Column) => [this.clause(key), right.clause(key)] as const;
    const merged = keys.map((key): Output => {
      const [mine, theirs] = sides(key);
      if (type === 'full') return { ...mine, expr: { kind: 'call', name: 'coalesce', args: [mine.expr, theirs.expr] } };
      return type === 'right' ? theirs : mine;
    });
    const both = this.with({
      outputs: [...merged, ...hiding([...this.parts.outputs, ...right.parts.outputs], names)],
      from: [...this.sources, ...right.sources],
      stages: [...this.parts.stages, ...right.parts.stages],
      where: [...this.parts.where, ...right.parts.where],
      doubt: this.doubt ?? right.doubt,
    });
    const tests = [...keys.flatMap(sides), ...condition.map((column) => both.clause(column))];
    const text = [...names, ...condition.map((column) => column.text)].join(' AND ');
    const test: Clause = { expr: { kind: 'operation', operands: tests.map(({ expr }) => expr) }, text, span };
    const joined = right.sources.map((source) =>
      this.sources.length > 0 ? { ...source, join: { type, on: test } } : source,
    );
    const outputs = type === 'semi' || type === 'anti' ? this.parts.outputs : both.parts.outputs;
    return both.with({ outputs, from: [...this.sources, ...joined] }).settled();
  }

  aggregate(keys: Column[], values: Column[], span: Span): Frame {
    const outputs = [...keys, ...values].map((column) => this.clause(column));
    const query: Select = { ...this.with({ outputs }).query, groupBy: outputs.slice(0, keys.length) };
    return Frame.ofQuery(query, span, this.nextName, this.parts.stages).with({ doubt: this.doubt });
  }

  combine(operator: 'union' | 'intersect' | 'except', others: Frame[], byName: boolean, span: Span): Frame {
    const frames = [this, ...others].filter(({ parts }) => parts.outputs.length > 0);
    if (frames.length < 2) return frames[0] ?? this;
    const query: Query = { kind: 'set', operator, byName, branches: frames.map((frame) => frame.query) };
    const doubt = frames.find((frame) => frame.doubt)?.doubt;
    return Frame.ofQuery(
      query,
      span,
      this.nextName,
      frames.flatMap(({ parts }) => parts.stages),
    ).with({ doubt });
  }

  /** As the one source of a new frame. `columns` renames by position. */
  closed(span: Span, columns?: string[]): Frame {
    const frame = Frame.ofQuery(this.query, span, this.nextName, this.parts.stages, columns).with({
      doubt: this.doubt,
    });
    const tag = this.parts.outputs[0]?.tag;
    return tag === undefined ? frame : frame.alias(tag);
  }

  private with(changes: Partial<Parts>): Frame {
    return new Frame({ ...this.parts, ...changes }, this.nextName);
  }

  private settled(mustClose = false): Frame {
    const { outputs, from } = this.parts;
    const isLarge = from.length > MOST_SOURCES || outputs.some(({ weight }) => weight > HEAVIEST_OUTPUT);
    return (mustClose || isLarge) && outputs[0] ? this.closed(outputs[0].span) : this;
  }

  /** Whether another frame's columns can be used here as they are. */
  private holds({ sources }: Frame): boolean {
    return sources.length > 0 && sources.every((source) => this.sources.some(({ alias }) => alias === source.alias));
  }

  private lookUp(column: Column): Output {
    const { owner } = column;
    if (owner && owner !== this && this.holds(owner)) return owner.lookUp(column);
    return outputNamed(this.parts.outputs, column, this.sources.length > 0);
  }
}
