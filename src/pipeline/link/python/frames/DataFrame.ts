import { fileAt, tableNamed } from '../../../../readers/flow/datasets';
import { type Datum, knownText, NULL, textDatum, UNKNOWN } from '../../datum';
import { listOf, stringOf } from '../../scripts/scriptData';
import { itemsOf } from '../collections';
import { foreign, linkOf } from '../foreign';
import { type Invocation, oneOrMany, type Result } from '../Invocation';
import { objectOf, PyObject } from '../PyObject';
import { reference } from './Column';
import type { Frame } from './Frame';
import { Grouped } from './Grouped';
import { ALL_COLUMNS, columnsOf, operandOf, PyColumn } from './PyColumn';
import { queryOf, runStatement, writeFrame } from './statements';
import { selected, throughUnknown, transformed } from './transformed';
import { Writer } from './Writer';

/** Method names are compared in lower case without underscores, since Spark, pandas and Snowpark differ in those. */
const SAME_COLUMNS =
  /^(?:cache|(?:un)?persist|(?:local)?checkpoint|repartition\w*|coalesce|hint|limit|offset|distinct|dropduplicates\w*|dropna|fillna|fill|replace|sample\w*|withwatermark|topandas|pandasapi|tospark|toframe|copy|astype|setindex|sortindex|head|tail|take|first|collect|tolocaliterator|iterrows|itertuples|todict|asdict|torecords|tonumpy|tolist|fetch(?:all|many|one|df|pandasall)|mappings|all|result|todataframe|df|round|[fb]fill|convertdtypes|inferobjects|resolvechoice)$/;
const NO_FRAME =
  /^(?:show|display|printschema|explain|count|isempty|info|describe|foreach\w*|plot|close|scalar|tostring|tohtml|tomarkdown)$/;
export const wrap = (frame: Frame): Datum => new DataFrame(frame).datum;

/** A DataFrame of PySpark, pandas or their kin. It also stands for fetched rows, and for one of those rows. */
export class DataFrame extends PyObject {
  /** pandas changes frames in place. */
  constructor(public frame: Frame) {
    super();
  }

  override attribute(name: string, at: Invocation): Datum {
    if (name === 'write' || name === 'writeStream') return new Writer(this.frame, wrap).datum;
    if (name === 'columns') return this.frame.names ? listOf(this.frame.names.map(textDatum)) : foreign(ALL_COLUMNS);
    if (name === 'rdd') return new DataFrame(this.frame.doubted(throughUnknown(name))).datum;
    if (name === 'na') return new MissingValues(this).datum;
    if (/^(?:i?loc|values)$/.test(name)) return this.datum;
    return /^(?:schema|dtypes|shape|empty|index|sparkSession|rowcount|description)$/.test(name)
      ? UNKNOWN
      : this.column(name, at);
  }

  override item(key: Datum, at: Invocation): Datum {
    const { frame } = this;
    if (key.kind === 'text') {
      const name = /^\d+$/.test(key.text.text) ? frame.names?.[Number(key.text.text)] : knownText(key);
      return name === undefined ? UNKNOWN : this.column(name, at);
    }
    const condition = objectOf(key, PyColumn)?.column;
    if (condition) return new DataFrame(frame.filter(condition)).datum;
    if (key.kind !== 'list') return this.datum;
    // `loc[rows, columns]`
    const [rows, columns] = key.items;
    if (columns && rows?.kind === 'host' && (columns.kind !== 'host' || key.items.length > 2)) {
      return objectOf(this.item(rows, at), DataFrame)?.item(columns, at) ?? UNKNOWN;
    }
    return new DataFrame(selected(frame, columnsOf(key.items, at.place), 'select')).datum;
  }

  override setItem(key: Datum, value: Datum | undefined, at: Invocation): void {
    const [rows, written = key] = key.kind === 'list' && key.items[0]?.kind === 'host' ? key.items : [];
    const condition = objectOf(rows, PyColumn)?.column;
    for (const name of oneOrMany(written).flatMap((each) => knownText(each) ?? [])) {
      const old = reference(name, at.place, this.frame);
      const column = objectOf(value, DataFrame) ? old : operandOf(value ?? NULL, at.place);
      const updated = condition
        ? objectOf(PyColumn.when([condition, column, old], at.place), PyColumn)?.column
        : column;
      this.frame = value ? this.frame.withColumn(name, updated ?? column) : this.frame.drop([old]);
    }
  }

  override setAttribute(name: string, value: Datum, at: Invocation): void {
    const names = itemsOf(value)?.map((item) => stringOf(item).toLowerCase());
    if (name !== 'columns') this.setItem(textDatum(name), value, at);
    else if (names && !names.join().includes('${') && names.length === (this.frame.names ?? names).length)
      this.frame = this.frame.closed(at.place, names);
  }

  override async method(written: string, call: Invocation): Promise<Awaited<Result>> {
    const name = written.toLowerCase().replaceAll('_', '');
    const { frame } = this;
    if (NO_FRAME.test(name) || (await this.stored(name, call))) return UNKNOWN;
    if (name === 'writeto') return new Writer(frame, wrap, call.string(0)).datum;
    if (/^(?:groupby|rollup|cube)$/.test(name)) {
      const keys = columnsOf(call.option('by') ? [call.option('by') ?? NULL] : call.args, call.place);
      return new Grouped(frame, keys, wrap).datum;
    }
    if (name === 'agg') return new Grouped(frame, [], wrap).method(name, call);
    const [callee, ...rest] = call.args;
    if (callee && /^(?:transform|pipe|apply)$/.test(name) && callee.kind !== 'unknown')
      return call.with([this.datum, ...rest], name === 'apply' ? undefined : call.named).to(callee);

    const result = SAME_COLUMNS.test(name)
      ? frame
      : ((await transformed(this, name, call, objectOf(call.get(0, 'other', 'right'), DataFrame)?.frame)) ??
        frame.doubted(throughUnknown(written)));
    if (call.option('inplace') || name === 'insert') this.frame = result;
    return new DataFrame(result).datum;
  }

  private column(name: string, at: Invocation): Datum {
    return new PyColumn(reference(name, at.place, this.frame)).datum;
  }

  /** Runs the methods that store a frame. */
  private async stored(name: string, call: Invocation): Promise<boolean> {
    const { frame } = this;
    if (/^(?:create(?:orreplace)?(?:global)?(?:temp)?view|registertemptable)$/.test(name)) {
      const target = tableNamed(call.string(0, 'name'));
      const query = queryOf(frame);
      const temporary = name.includes('temp');
      await runStatement(
        call,
        frame,
        { kind: 'create', as: 'view', target, temporary, query, span: call.place },
        target.written,
      );
    } else if (name === 'tosql' || name === 'togbq' || name === 'totable') {
      const schema = call.string(2, 'schema') || linkOf(call.get(1, 'con'))?.database;
      await writeFrame(
        call,
        frame,
        tableNamed(call.string(0, 'name', 'destination_table'), name === 'tosql' ? schema : ''),
        true,
      );
    } else if (/^to(?:csv|parquet|excel|json|orc|feather)$/.test(name)) {
      await writeFrame(call, frame, fileAt(call.string(0, 'path', 'path_or_buf', 'excel_writer')), true);
    } else if (name === 'insertinto' || name === 'saveastable') await new Writer(frame, wrap).method(name, call);
    else return false;
    return true;
  }
}

/** `df.na`, whose `drop` drops rows. */
class MissingValues extends PyObject {
  constructor(private readonly owner: DataFrame) {
    super();
  }

  override async method(): Promise<Datum> {
    return this.owner.datum;
  }
}
