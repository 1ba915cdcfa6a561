import { type Datum, knownText } from '../../datum';
import { stringOf } from '../../scripts/scriptData';
import { entriesOf } from '../collections';
import { type Invocation, oneOrMany } from '../Invocation';
import { objectOf, PyObject } from '../PyObject';
import { type Column, called, chosen, reference, renamed, windowed } from './Column';
import type { Frame } from './Frame';
import { columnOf, columnsOf, PyColumn } from './PyColumn';

/** In pandas these give a value for each row, as window functions do. */
const PER_ROW = /^(?:transform|rank|shift|diff|cum\w+|pct_change|[fb]fill)$/;

/** A frame after `groupBy`, waiting for its aggregates. */
export class Grouped extends PyObject {
  constructor(
    private readonly frame: Frame,
    private readonly keys: Column[],
    private readonly wrap: (result: Frame) => Datum,
    private readonly state: { picked?: Column[]; pivot?: { key: Column; values: string[] } } = {},
  ) {
    super();
  }

  override attribute(name: string, at: Invocation): Datum {
    return new Grouped(this.frame, this.keys, this.wrap, { picked: [reference(name, at.place)] }).datum;
  }

  override item(key: Datum, at: Invocation): Datum {
    return new Grouped(this.frame, this.keys, this.wrap, { picked: columnsOf([key], at.place) }).datum;
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    const { frame, keys, state } = this;
    const { place } = call;
    if (name === 'pivot') {
      const pivot = {
        key: columnsOf(call.args, place)[0] ?? reference('', place),
        values: oneOrMany(call.args[1]).map(stringOf),
      };
      return new Grouped(frame, keys, this.wrap, { pivot }).datum;
    }
    if (PER_ROW.test(name)) {
      return new PyColumn(windowed(called(knownText(call.args[0]) ?? name, state.picked ?? [], place), keys, place))
        .datum;
    }
    const aggregates = /^agg/.test(name) ? this.listed(call) : this.shorthand(name, call);
    const { pivot } = state;
    const spread = (value: string) =>
      aggregates.map((each) =>
        renamed(
          chosen(pivot ? [pivot.key, each] : [each], place),
          aggregates.length > 1 ? `${value}_${each.name}` : value,
        ),
      );
    // Without its list of values, a pivot's column names are only known at run time.
    const values = pivot ? (pivot.values.length > 0 ? pivot.values : ['*']).flatMap(spread) : aggregates;
    return this.wrap(frame.aggregate(keys, values, place));
  }

  /** `agg(sum('x').alias('y'))`, `agg({'x': 'sum'})` and `agg(y=('x', 'sum'))`. */
  private listed({ args, named, place }: Invocation): Column[] {
    const of = (how: Datum | undefined, column: Column) => called(knownText(how) ?? 'max', [column], place, true);
    const [picked] = this.state.picked ?? [];
    const positional = args.flatMap(oneOrMany).flatMap((arg) => {
      const column = objectOf(arg, PyColumn)?.column;
      if (column) return [column.name === undefined ? renamed(column, column.text) : column];
      if (arg.kind !== 'map')
        return picked ? [renamed(of(arg, picked), args[0]?.kind === 'list' ? stringOf(arg) : picked.text)] : [];
      return entriesOf(arg).flatMap(([name, how]) =>
        oneOrMany(how).map((each) =>
          renamed(of(each, reference(name, place)), how.kind === 'list' ? `${name}_${stringOf(each)}` : name),
        ),
      );
    });
    const aliased = [...named].map(([alias, value]) => {
      const [source = value, how] = oneOrMany(value);
      return renamed(how || !picked ? of(how, columnOf(source, place)) : of(source, picked), alias);
    });
    return [...positional, ...aliased];
  }

  /** `count()`, `sum('x')`, and pandas' `['x'].sum()`. */
  private shorthand(name: string, { args, place }: Invocation): Column[] {
    const { picked } = this.state;
    if (picked) return picked.map((column) => renamed(called(name, [column], place, true), column.text));
    const given = columnsOf(args, place).map((column) => called(name, [column], place, true));
    if (given.length > 0) return given.map((column) => renamed(column, column.text));
    if (name === 'count' || name === 'size') return [renamed(called('count', [], place), name)];
    const others = this.frame.names?.filter((each) => !this.keys.some((key) => key.name === each)) ?? [];
    return others.map((each) => renamed(called(name, [reference(each, place)], place, true), each));
  }
}
