import type { Span } from '../../../../model/lineage';
import type { Expr } from '../../../../model/query';
import { inOrder } from '../../../../readers/flow/inOrder';
import type { Frame } from './Frame';

/** An expression over a DataFrame's columns. What its names mean depends on the frame that it is used with. */
export interface Column {
  /** What a select calls it. */
  name?: string;
  /** For a generator that gives several columns. */
  names?: string[];
  /** In the manner of SQL, for an edge to show. */
  text: string;
  /** Among the project's offsets. */
  span: Span;
  /** Set where it is only a reference: the name, after a frame's alias if it has one. */
  reference?: string[];
  /** The frame that it was taken from, as in `orders.id`. */
  owner?: Frame;
  /** The columns that it is made from, and how. */
  inputs?: Column[];
  build?: (inputs: Expr[]) => Expr;
  /** How many columns it is made from, counting each use. */
  size?: number;
}

const LONGEST_TEXT = 2000;
/** Past this only the references are kept, since `c = c + c` in a loop doubles a column each time. */
const LARGEST = 1000;

export function reference(written: string, span: Span, owner?: Frame): Column {
  const parts = owner ? [written] : (written.match(/`[^`]*`|[^.]+/g) ?? []).map((part) => part.replaceAll('`', ''));
  const lowered = parts.map((part) => part.toLowerCase());
  return { name: lowered.at(-1), text: written, span, reference: lowered, owner };
}

export function constant(text: string, span: Span): Column {
  return { text, span };
}

export function computed(text: string, inputs: Column[], span: Span, build: (inputs: Expr[]) => Expr): Column {
  const shortened = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  const size = inputs.reduce((sum, input) => sum + (input.size ?? 1), 1);
  if (size <= LARGEST) return { text: shortened, span, inputs, build, size };
  const references = inOrder(inputs, (input) => input.inputs ?? []).filter((input) => input.reference);
  const distinct = [...new Map(references.map((input) => [input.text, input])).values()];
  return {
    text: shortened,
    span,
    inputs: distinct,
    build: (operands) => ({ kind: 'operation', operands }),
    size: distinct.length,
  };
}

export function operated(text: string, inputs: Column[], span: Span): Column {
  return computed(text, inputs, span, (operands) => ({ kind: 'operation', operands }));
}

/** The names that Spark and pandas have for SQL's aggregates. */
const SQL_NAMES = new Map(
  Object.entries({
    mean: 'avg',
    countdistinct: 'count',
    count_distinct: 'count',
    nunique: 'count',
    size: 'count',
    sumdistinct: 'sum',
    sum_distinct: 'sum',
    std: 'stddev',
    var: 'variance',
  }),
);

export function called(written: string, inputs: Column[], span: Span, isAggregate = false): Column {
  const lowered = written.toLowerCase();
  const name = (isAggregate || lowered !== 'size' ? SQL_NAMES.get(lowered) : undefined) ?? lowered;
  const text = `${written}(${inputs.map((input) => input.text).join(', ')})`;
  return computed(text, inputs, span, (args) => ({ kind: 'call', name, args }));
}

/** `CASE WHEN`, from conditions and results in turn, and then perhaps an ELSE. */
export function chosen(parts: Column[], span: Span): Column {
  const isCondition = (index: number) => index % 2 === 0 && index < parts.length - 1;
  const words = parts.map(({ text }, index) => `${isCondition(index) ? 'WHEN' : index % 2 ? 'THEN' : 'ELSE'} ${text}`);
  return computed(`CASE ${words.join(' ')} END`, parts, span, (exprs) => ({
    kind: 'case',
    conditions: exprs.filter((_, index) => isCondition(index)),
    results: exprs.filter((_, index) => !isCondition(index)),
  }));
}

export function windowed(value: Column, keys: Column[], span: Span): Column {
  const text = `${value.text} OVER (${keys.map((key) => key.text).join(', ')})`;
  return computed(text, [value, ...keys], span, ([first = { kind: 'literal' }, ...rest]) => {
    const over = { keys: rest };
    return first.kind === 'call' ? { ...first, over } : { kind: 'call', name: 'first_value', args: [first], over };
  });
}

export function renamed(column: Column, name: string): Column {
  return { ...column, name: name.toLowerCase() };
}
