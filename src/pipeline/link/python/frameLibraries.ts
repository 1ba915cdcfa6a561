import { fileAt, tableNamed } from '../../../readers/flow/datasets';
import { type Datum, knownText, UNKNOWN } from '../datum';
import { stringOf } from '../scripts/scriptData';
import { entriesOf, itemsOf } from './collections';
import { isSqlText, runQuery, SQL_ARGUMENT } from './databases';
import { linkOf } from './foreign';
import { reference, renamed } from './frames/Column';
import { DataFrame, wrap } from './frames/DataFrame';
import { Frame } from './frames/Frame';
import { frameOfDataset, namer, writeFrame } from './frames/statements';
import { type Invocation, oneOrMany, type Result } from './Invocation';
import { objectOf } from './PyObject';

export const frameOf = (datum?: Datum) => objectOf(datum, DataFrame)?.frame;
export const emptyFrame = (call: Invocation, columns?: string[]) =>
  Frame.of(undefined, call.place, namer(call.run), columns);

export function readSql(call: Invocation, name: string): Result {
  const sql = call.get(0, 'table_name', ...SQL_ARGUMENT) ?? UNKNOWN;
  const link = linkOf(call.get(1, 'con', 'connection')) ?? { dialect: name === 'read_gbq' ? 'bigquery' : undefined };
  if (sql.kind !== 'text' || isSqlText(sql)) return runQuery(sql, call, link);
  return wrap(frameOfDataset(tableNamed(stringOf(sql), call.string(2, 'schema') || link.database), call));
}

export function combined(call: Invocation, [first, ...others]: Frame[]): Datum {
  if (!first) return UNKNOWN;
  const isBeside = /^(?:1|columns)$/.test(call.string(-1, 'axis'));
  return wrap(
    isBeside
      ? others.reduce((all, next) => all.join(next, 'inner', {}, call.place), first)
      : first.combine('union', others, true, call.place),
  );
}

/** A frame from fetched rows or another frame, or else from values in the script. */
export function madeFrame(call: Invocation): Datum {
  const data = call.get(0, 'data');
  const listed = itemsOf(
    call.option('columns') ?? (call.get(1, 'schema')?.kind === 'list' ? call.get(1, 'schema') : undefined),
  );
  const names = listed?.every(knownText) ? listed.map((name) => stringOf(name).toLowerCase()) : undefined;
  const frame = frameOf(oneOrMany(data)[0]);
  return wrap(frame ? (names ? frame.closed(call.place, names) : frame) : emptyFrame(call, names));
}

export async function glueEndpoint(call: Invocation): Promise<Datum> {
  const options = new Map(entriesOf(call.option('connection_options')));
  const path = stringOf(oneOrMany(options.get('paths') ?? options.get('path'))[0]);
  const table = call.string(-1, 'table_name') || stringOf(options.get('dbtable'));
  const dataset = table
    ? tableNamed(table, call.string(-1, 'database') || stringOf(options.get('database')))
    : fileAt(path);
  const frame = frameOf(call.get(0, 'frame'));
  if (frame) await writeFrame(call, frame, dataset, true);
  return wrap(frame ?? frameOfDataset(dataset, call));
}

/** Glue's mappings are (source, its type, target, its type). */
export function applyMapping(call: Invocation): Datum | undefined {
  const mappings = oneOrMany(call.get(1, 'mappings')).map((mapping) => oneOrMany(mapping).map(stringOf));
  const frame = frameOf(call.get(0, 'frame'))?.select(
    mappings.map(([from = '', , to = from]) => renamed(reference(from, call.place), to)),
  );
  return frame && wrap(frame);
}

/** A hook's `insert_rows(table, rows)` goes by position, and the loaders of Snowflake and BigQuery by name. */
export async function storeRows(call: Invocation, name: string): Promise<Datum> {
  const frame = call.all.map(frameOf).find(Boolean);
  const table = call.option('table', 'table_name', 'destination') ?? call.args.find(({ kind }) => kind === 'text');
  const fields = itemsOf(call.get(2, 'target_fields'))?.map((field) => stringOf(field).toLowerCase());
  const rows = fields ? frame?.closed(call.place, fields) : frame;
  if (rows && table)
    await writeFrame(
      call,
      rows,
      tableNamed(stringOf(table), call.string(-1, 'schema')),
      name !== 'insert_rows' || !!fields,
    );
  return UNKNOWN;
}
