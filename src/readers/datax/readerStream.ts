import { joinMapped, type MappedText, standIn } from '../../model/mappedText';
import type { DatasetRef, Item, TableName, TableSource } from '../../model/query';
import { unquotedName } from '../../model/unquotedName';
import { as, constant, derived, field, star } from '../flow/clauses';
import { embeddedQuery } from '../flow/embeddedSql';
import type { Flow, Stream } from '../flow/Flow';
import { forEachTableSource } from '../flow/walk';
import type { JsonNode } from '../syntax/JsonNode';
import { type Endpoint, indexIn, type Plugin } from './Plugin';

/** A table's name may be one that the dialect would want in quotes, so it is put in after parsing. */
const STAND_IN = 'datax_table';

const PLAIN_COLUMN = /^\s*(?:[\p{L}_][\p{L}\d_]*|`[^`]+`|"[^"]+"|\[[^\]]+\])\s*$/u;
const CONSTANT_WORD = /^\s*(?:null|true|false|sysdate|systimestamp|rownum|current_(?:date|time|timestamp))\s*$/i;
/** Stores whose readers list columns by name, with no SQL around them. */
const WITHOUT_SQL = /^(?:mongodb|hbase\w*x(?=reader)|obhbase|ots|elasticsearch|datahub|loghub|kafka|gdb)/;

/** The records that a reader hands on, after the job's transformers. Their fields count by position alone. */
export async function readerStream(reader: Plugin, transformers: JsonNode[], flow: Flow): Promise<Stream> {
  const streams: Stream[] = [];
  for (const endpoint of reader.endpoints) {
    const queries = [endpoint.settings, reader.settings].map((node) => node.any('querySql', 'hiveSql').list);
    const given = queries.find((list) => list.some(({ text }) => text.trim()));
    for (const sql of given ?? []) streams.push(await queried(sql.mapped, endpoint, reader, flow));
    for (const dataset of given ? [] : endpoint.datasets) {
      const usesSql = dataset.kind === 'table' && !WITHOUT_SQL.test(reader.name);
      streams.push(usesSql ? await selected(dataset, endpoint, reader, flow) : listed(dataset, reader, flow));
    }
  }
  if (streams.length === 0) reader.reportUnknown();
  return transformers.reduce(
    (stream, transformer) => transformed(stream, transformer, reader, flow),
    flow.union(streams, reader.span, { byName: false }),
  );
}

async function queried(sql: MappedText, endpoint: Endpoint, reader: Plugin, flow: Flow, table?: TableName) {
  const { query, before } = await embeddedQuery(sql, endpoint, reader.context);
  flow.run(before);
  forEachTableSource(query, (source, { parts }) => {
    if (table && parts.at(-1) === STAND_IN) Object.assign(source, { dataset: table, alias: table.parts.at(-1) });
  });
  if (query) return flow.add(query, [], reader.span);
  return table ? flow.read(table, reader.span) : flow.generate([], reader.span);
}

/** DataX pastes its settings into a SELECT, so a column may be any expression. */
async function selected(table: TableName, endpoint: Endpoint, reader: Plugin, flow: Flow): Promise<Stream> {
  const columns = reader.settings.get('column').list;
  const where = reader.settings.get('where');
  const isPlain = ({ text }: JsonNode) => text === '*' || (PLAIN_COLUMN.test(text) && !CONSTANT_WORD.test(text));
  // Plain names need no parsing, and so survive a `where` that does not parse.
  const pasted = columns.every((column) => column.isObject || isPlain(column)) ? [] : columns;
  if (pasted.length === 0 && !where.text.trim()) return listed(table, reader, flow);

  const glue = (text: string, { span: [at] }: JsonNode) => standIn(text, [at, at]);
  const sql = joinMapped([
    ...pasted.flatMap((column, index) => [glue(index === 0 ? 'SELECT ' : ', ', column), column.mapped]),
    glue(`${pasted.length === 0 ? 'SELECT *' : ''} FROM ${STAND_IN}`, pasted.at(-1) ?? where),
    ...(where.text.trim() ? [glue(' WHERE ', where), where.mapped] : []),
  ]);
  const rows = await queried(sql, endpoint, reader, flow, table);
  return pasted.length > 0 ? rows : flow.select(rows, reader.span, { items: itemsOf(reader) });
}

function listed(dataset: DatasetRef, reader: Plugin, flow: Flow): Stream {
  const { settings, span } = reader;
  const width = settings
    .any('column', 'columns')
    .list.reduce((most, column) => Math.max(most, (indexIn(column.get('index')) ?? -1) + 1), 0);
  const source: TableSource = { kind: 'dataset', dataset, span, contentsOnly: dataset.kind === 'file' };
  if (width > 0) Object.assign(source, { columns: positions(width), declared: positions(width) });
  return flow.add({ kind: 'select', items: itemsOf(reader), from: [source] }, [], span);
}

/** Columns given by name, by `index`, or as a constant `value`. */
function itemsOf({ settings, span }: Plugin): Item[] {
  const items = settings.any('column', 'columns').list.map((column): Item => {
    const name = unquotedName(column.text || column.get('name').text);
    const index = indexIn(column.get('index'));
    if (name === '*') return star(column.span);
    if (index !== undefined) return field(`_c${index}`, column.span);
    return name && !column.get('value').exists ? field(name, column.span) : constant(column.span);
  });
  return items.length > 0 ? items : [star(span)];
}

function positions(length: number): string[] {
  return Array.from({ length }, (_, index) => `_c${index}`);
}

/** The built-in transformers change or test one field, which they name by position. */
function transformed(stream: Stream, transformer: JsonNode, reader: Plugin, flow: Flow): Stream {
  const { span } = transformer;
  const name = transformer.get('name').text;
  const index = indexIn(transformer.get('parameter', 'columnIndex'));
  if (index === undefined || !/^dx_(substr|pad|replace|digest|filter)$/.test(name)) {
    return flow.select(stream, span, { doubt: reader.context.unknownStep(name, 'transformer', span) });
  }
  const numbered = flow.renamed(stream, positions(index + 1));
  const clause = { ...derived(name, [`_c${index}`], span), text: `${name}(column ${index})` };
  return name === 'dx_filter' ? flow.filter(numbered, clause) : flow.set(numbered, [as(`_c${index}`, clause)], span);
}
