import { because } from '../../../../model/messages/catalog';
import type { Doubt, Join } from '../../../../model/query';
import { fileAt, tableNamed } from '../../../../readers/flow/datasets';
import { type Datum, knownText, NULL, textDatum, UNKNOWN } from '../../datum';
import { listOf, stringOf } from '../../scripts/scriptData';
import { entriesOf, itemsOf } from '../collections';
import { foreign, linkOf } from '../foreign';
import { type Invocation, oneOrMany, type Result } from '../Invocation';
import { objectOf, PyObject } from '../PyObject';
import { type Column, operated, reference } from './Column';
import { parseColumn } from './columnFunctions';
import type { Frame } from './Frame';
import { Grouped } from './Grouped';
import { ALL_COLUMNS, columnOf, columnsOf, operandOf, PyColumn } from './PyColumn';
import { queryOf, runStatement, writeFrame } from './statements';
import { Writer } from './Writer';

/** Method names are compared in lower case without underscores, since Spark, pandas and Snowpark differ in those. */
const SAME_COLUMNS =
  /^(?:cache|(?:un)?persist|(?:local)?checkpoint|repartition\w*|coalesce|hint|limit|offset|distinct|dropduplicates\w*|dropna|fillna|fill|replace|sample\w*|withwatermark|topandas|pandasapi|tospark|toframe|copy|astype|(?:re)?setindex|sortindex|head|tail|take|first|collect|tolocaliterator|iterrows|itertuples|todict|asdict|torecords|tonumpy|tolist|fetch(?:all|many|one|df|pandasall)|mappings|all|result|todataframe|df|round|[fb]fill|convertdtypes|inferobjects|resolvechoice)$/;
const NO_FRAME =
  /^(?:show|display|printschema|explain|count|isempty|info|describe|foreach\w*|plot|close|scalar|tostring|tohtml|tomarkdown)$/;
const SET_OPERATORS = new Map(
  Object.entries({
    union: 'union',
    unionall: 'union',
    unionbyname: 'union',
    unionallbyname: 'union',
    append: 'union',
    intersect: 'intersect',
    intersectall: 'intersect',
    subtract: 'except',
    exceptall: 'except',
    minus: 'except',
  } as const),
);

const wrap = (frame: Frame): Datum => new DataFrame(frame).datum;

export function throughUnknown(name: string): Doubt {
  return { confidence: 0.6, reason: because('through-unknown-method', { name }) };
}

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
      : ((await transformed(frame, name, call)) ?? frame.doubted(throughUnknown(written)));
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

/** Columns whose names are not known, as in a loop over `df.columns`, are taken to be the frame's own. */
function selected(frame: Frame, columns: Column[], method: string): Frame {
  const isUnknown = ({ name }: Column) => name?.includes('${') === true;
  const at = columns.findIndex(isUnknown);
  if (at < 0) return frame.select(columns);
  const kept = columns.flatMap((column, index) =>
    index === at ? [reference('*', column.span)] : isUnknown(column) ? [] : [column],
  );
  return frame.select(kept).doubted(throughUnknown(method));
}

async function transformed(frame: Frame, name: string, call: Invocation): Promise<Frame | undefined> {
  const { place, args } = call;
  const withColumns = (entries: [string, Datum][]) =>
    entries.reduce(
      (result, [key, value]) => (key.includes('${') ? result : result.withColumn(key, operandOf(value, place))),
      frame,
    );
  const renaming = (entries: [string, Datum][]) =>
    entries.reduce(
      (result, [from, to]) =>
        `${from}${stringOf(to)}`.includes('${')
          ? result.doubted(throughUnknown('rename'))
          : result.rename(from, stringOf(to), place),
      frame,
    );
  const operator = SET_OPERATORS.get(name);
  const other = objectOf(call.get(0, 'other', 'right'), DataFrame)?.frame;
  if (operator) return other && frame.combine(operator, [other], /byname|append/.test(name), place);

  switch (name) {
    case 'select':
      return selected(frame, columnsOf(args, place), name);
    case 'selectexpr': {
      const columns: Column[] = [];
      for (const arg of args.flatMap(oneOrMany))
        columns.push(arg.kind === 'text' ? await parseColumn(arg, call) : columnOf(arg, place));
      return selected(frame, columns, name);
    }
    case 'withcolumn':
      return withColumns([[call.string(0, 'colName'), call.get(1, 'col') ?? NULL]]);
    case 'insert':
      return withColumns([[call.string(1, 'column'), call.get(2, 'value') ?? NULL]]);
    case 'withcolumns':
    case 'assign': {
      const entries = [...entriesOf(args[0]), ...call.named];
      for (const entry of entries)
        if (entry[1].kind === 'function')
          [entry[1] = UNKNOWN] = await call.with([new DataFrame(frame).datum]).to(entry[1]);
      return withColumns(entries);
    }
    case 'withcolumnrenamed':
    case 'renamefield':
      return renaming([[call.string(0, 'existing'), call.get(1, 'new') ?? UNKNOWN]]);
    case 'withcolumnsrenamed':
    case 'rename':
      return renaming(entriesOf(call.get(0, 'columns', 'mapper')));
    case 'todf':
      return args.length === 0
        ? frame
        : args.flatMap(oneOrMany).every(knownText)
          ? frame.closed(
              place,
              args.flatMap(oneOrMany).map((arg) => stringOf(arg).toLowerCase()),
            )
          : undefined;
    case 'drop':
    case 'dropfields':
      return frame.drop(columnsOf(call.option('columns') ? [call.option('columns') ?? NULL] : args, place));
    case 'filter':
    case 'where':
      return frame.filter(await parseColumn(call.get(0, 'condition') ?? NULL, call));
    case 'query':
      return frame.filter(await parseColumn(textDatum(call.string(0).replace(/@\w+/g, 'NULL')), call));
    case 'orderby':
    case 'sort':
    case 'sortvalues':
    case 'sortwithinpartitions':
      return frame.sort(columnsOf(call.option('by') ? [call.option('by') ?? NULL] : args, place));
    case 'alias':
    case 'as':
      return frame.alias(call.string(0));
    case 'resetindex':
      return call.option('name') ? frame.rename(frame.names?.at(-1) ?? '', call.string(-1, 'name'), place) : frame;
    case 'join':
    case 'crossjoin':
    case 'merge':
      return (
        other &&
        joined(frame, other, name === 'merge' ? call.with([NULL, args[2] ?? NULL, args[1] ?? NULL], call.named) : call)
      );
    default:
      return undefined;
  }
}

const JOIN_TYPES: [RegExp, Join['type']][] = [
  [/semi/, 'semi'],
  [/anti/, 'anti'],
  [/left/, 'left'],
  [/right/, 'right'],
  [/full|outer/, 'full'],
];

function joined(left: Frame, right: Frame, call: Invocation): Frame {
  const { place } = call;
  const type = JOIN_TYPES.find(([pattern]) => pattern.test(call.string(2, 'how').toLowerCase()))?.[1] ?? 'inner';
  const on = columnsOf(oneOrMany(call.get(1, 'on')), place);
  const isKey = ({ reference: parts, owner }: Column) => parts?.length === 1 && !owner;
  const sideOf = (option: string, frame: Frame) =>
    oneOrMany(call.option(option)).map((key) => reference(stringOf(key), place, frame));
  const paired = [...sideOf('left_on', left), ...sideOf('right_on', right)];
  const condition = [
    ...on.filter((column) => !isKey(column)),
    ...(paired.length > 0 ? [operated(paired.map(({ text }) => text).join(' = '), paired, place)] : []),
  ];
  return left.join(right, type, { keys: on.filter(isKey), condition }, place);
}
