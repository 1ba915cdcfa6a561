import type { DatasetRef } from '../../model/query';
import { Bindings } from '../flow/Bindings';
import { as, field } from '../flow/clauses';
import { tableNamed } from '../flow/datasets';
import { embeddedScript } from '../flow/embeddedSql';
import type { Flow } from '../flow/Flow';
import { Block } from './Block';
import type { Table } from './sourceTables';

const STORES_NOTHING = /^(console|stdout|assert|inmemory|email|dingtalk|feishu|slack|wechat|sentry|socket)/;
const PARAMETERS = { pattern: /\?|(?<![:\w]):([a-z_]\w*)/ };

export async function runSink(block: Block, { stream, origin }: Table, flow: Flow): Promise<void> {
  if (STORES_NOTHING.test(block.type)) return;
  const context = block.context.withDefaults([]);
  for (const [name, value] of namesOf(origin)) context.set(name, value);
  const sink = new Block(block.name, block.settings, context);
  const writer = { span: sink.span };

  flow.run(await embeddedScript(sink.get('custom_sql').mapped, sink.connection, context));
  const sql = sink.get('query').mapped;
  if (sink.type === 'jdbc' && sql.text.trim()) {
    return new Bindings(flow, stream, sql, PARAMETERS).write(sink.connection, context, writer);
  }
  const { datasets } = sink;
  const { database } = sink.connection;
  // With no table of its own, a database sink keeps the source's table name.
  const keepsName = datasets.length === 0 && database && origin?.kind === 'table';
  const targets = keepsName ? [tableNamed(origin.written.split('.').at(-1) ?? '', database)] : datasets;
  if (targets.length === 0) context.report('unknown-connector', sink.span, { type: sink.name });
  const items = sink
    .get('sink_columns', 'fields')
    .list.flatMap(({ text, span }) => (text ? as(text, field(text, span)) : []));
  for (const target of targets) flow.insert(target, stream, writer, items);
}

/** A sink's settings may say `${table_name}` for the table that the rows came from. */
function namesOf(origin: DatasetRef | undefined): [string, string][] {
  if (origin?.kind !== 'table') return [];
  const parts = origin.written.split('.');
  const names: [string, string | undefined][] = [
    ['table_name', parts.at(-1)],
    ['schema_name', parts.at(-2)],
    ['database_name', parts.length > 1 ? parts[0] : undefined],
    ['table_full_name', origin.written],
  ];
  return names.filter((entry): entry is [string, string] => entry[1] !== undefined);
}
