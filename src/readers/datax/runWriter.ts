import type { Span } from '../../model/lineage';
import { replaceMapped } from '../../model/mappedText';
import type { DatasetRef } from '../../model/query';
import { unquotedName } from '../../model/unquotedName';
import { lowerCased } from '../flow/clauses';
import { embeddedScript } from '../flow/embeddedSql';
import type { Flow, Stream } from '../flow/Flow';
import { type Endpoint, indexIn, type Plugin } from './Plugin';

/** Adds a writer's INSERT for each of its tables, between its `preSql` and `postSql`. */
export async function runWriter(writer: Plugin, stream: Stream, flow: Flow, span: Span): Promise<void> {
  const { endpoints } = writer;
  if (endpoints.every(({ datasets }) => datasets.length === 0)) writer.reportUnknown();
  const columns = columnsOf(writer);
  for (const endpoint of endpoints) {
    for (const target of endpoint.datasets) {
      await runStatements('preSql', target, endpoint, writer, flow);
      // A file's names are only labels: the table that is stored there reads it by position.
      const how = columns.length === 0 ? {} : target.kind === 'file' ? { declared: columns } : { columns };
      flow.load(target, stream, { span }, how);
      await runStatements('postSql', target, endpoint, writer, flow);
    }
  }
}

/** Empty where the writer takes all of its table's columns. */
function columnsOf({ settings, context }: Plugin): string[] {
  const listed = settings.any('column', 'columns', 'header').list;
  const names: string[] = [];
  // HBase's writers say for each column which of the record's fields it takes.
  for (const index of settings.get('rowkeyColumn').list.flatMap((key) => indexIn(key.get('index')) ?? []))
    names[index] = 'rowkey';
  listed.forEach((column, position) => {
    const name = unquotedName(context.text(column.text || column.get('name').text));
    names[indexIn(column.get('index')) ?? position] = name;
  });
  const all = Array.from(names, (name, index) => name || `_c${index}`);
  // `"id, name"` in one string works, since DataX pastes the list into its INSERT.
  const split = all.flatMap((name) => name.split(',').map(unquotedName));
  return split.some((name) => name === '*' || /^\$\{[^{}]*\}$/.test(name)) ? [] : lowerCased(split);
}

async function runStatements(key: string, target: DatasetRef, endpoint: Endpoint, writer: Plugin, flow: Flow) {
  for (const { mapped } of writer.settings.get(key).list) {
    const sql = replaceMapped(mapped, /@table\b/g, () => (target.kind === 'table' ? target.written : undefined));
    flow.run(await embeddedScript(sql, endpoint, writer.context));
  }
}
