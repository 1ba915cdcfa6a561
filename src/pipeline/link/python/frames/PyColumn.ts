import type { Span } from '../../../../model/lineage';
import { type Datum, UNKNOWN } from '../../datum';
import { stringOf } from '../../scripts/scriptData';
import { pathOf } from '../foreign';
import { type Invocation, oneOrMany, type Result } from '../Invocation';
import { objectOf, PyObject } from '../PyObject';
import { type Column, called, chosen, constant, operated, reference, renamed, windowed } from './Column';

/** These change how a column is sorted or held, not what is in it. */
const UNCHANGED = /^(?:(?:asc|desc)\w*|copy|tolist|to_list|to_numpy|reset_index|str|dt|values)$/;
const SQL_OPERATORS = new Map(Object.entries({ '==': '=', '&': 'AND', '|': 'OR' }));

/** The path of `df.columns`, where only the resolver knows them. */
export const ALL_COLUMNS = 'DataFrame.columns';

/** A Column of PySpark, or a Series of pandas. */
export class PyColumn extends PyObject {
  constructor(
    readonly column: Column,
    /** The conditions and results so far, while it is a chain of `when`. */
    private readonly cases: Column[] = [],
  ) {
    super();
  }

  static when(cases: Column[], span: Span): Datum {
    return new PyColumn(chosen(cases, span), cases).datum;
  }

  override attribute(name: string, at: Invocation): Datum {
    if (UNCHANGED.test(name)) return this.datum;
    return new PyColumn(renamed(operated(`${this.column.text}.${name}`, [this.column], at.place), name)).datum;
  }

  override item(key: Datum, at: Invocation): Datum {
    const index = operandOf(key, at.place);
    return new PyColumn(operated(`${this.column.text}[${index.text}]`, [this.column, index], at.place)).datum;
  }

  override async method(name: string, call: Invocation): Promise<Awaited<Result>> {
    const { column } = this;
    const { place } = call;
    const values = call.all.flatMap(oneOrMany).map((arg) => operandOf(arg, place));
    if (UNCHANGED.test(name)) return this.datum;
    if (name === 'when' || name === 'otherwise') return PyColumn.when([...this.cases, ...values], place);
    if (/^(?:alias|name|as_|rename)$/.test(name)) {
      const names = call.args.map((arg) => stringOf(arg).toLowerCase());
      return new PyColumn({ ...renamed(column, names[0] ?? ''), names: names.length > 1 ? names : undefined }).datum;
    }
    const keys = objectOf(call.args[0], WindowSpec)?.keys;
    if (name === 'over') return new PyColumn(windowed(column, keys ?? [], place)).datum;
    const isCast = name === 'cast' || name === 'astype';
    const result = isCast
      ? operated(
          `CAST(${column.text} AS ${stringOf(call.args[0]).replace(/^\$\{|(?:Type)?\}$/g, '')})`,
          [column],
          place,
        )
      : called(name, [column, ...values], place);
    // A cast keeps the name in Spark, and in pandas everything does.
    return new PyColumn({ ...result, name: name === 'getField' ? call.string(0).toLowerCase() : column.name }).datum;
  }

  override operate(operator: string, operands: Datum[], at: Invocation): Datum {
    const columns = operands.map((operand) => operandOf(operand, at.place));
    const texts = columns.map(({ text, inputs }) => (inputs && !/^\w+\(.*\)$/s.test(text) ? `(${text})` : text));
    const text =
      texts.length === 1
        ? `${operator === '~' ? 'NOT ' : operator}${texts[0]}`
        : texts.join(` ${SQL_OPERATORS.get(operator) ?? operator} `);
    return new PyColumn(operated(text, columns, at.place)).datum;
  }

  /** A field of a fetched row. */
  override shown(): Datum {
    return this.column.name?.match(/^\w+$/) ? { kind: 'unknown', name: this.column.name } : UNKNOWN;
  }
}

/** `Window.partitionBy(…).orderBy(…)`. */
export class WindowSpec extends PyObject {
  constructor(readonly keys: Column[]) {
    super();
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    return /^(?:partition|order)_?by$/i.test(name)
      ? new WindowSpec([...this.keys, ...columnsOf(call.args, call.place)]).datum
      : this.datum;
  }
}

/** An argument in a place where a string is a value. */
export function operandOf(datum: Datum, span: Span): Column {
  const text =
    datum.kind === 'null' ? 'NULL' : datum.kind === 'text' && !datum.number ? `'${datum.text.text}'` : stringOf(datum);
  return objectOf(datum, PyColumn)?.column ?? constant(text, span);
}

/** An argument in a place where a string names a column. One of which nothing is known has a name like `${c}`. */
export function columnOf(datum: Datum, span: Span): Column {
  if (datum.kind === 'unknown' && pathOf(datum) === ALL_COLUMNS) return reference('*', span);
  const isName = (datum.kind === 'text' && !datum.number) || datum.kind === 'unknown';
  if (!isName) return operandOf(datum, span);
  const name = stringOf(datum);
  return name.includes('${') ? { ...constant(name, span), name } : reference(name, span);
}

export function columnsOf(args: Datum[], span: Span): Column[] {
  return args.flatMap(oneOrMany).map((arg) => columnOf(arg, span));
}
