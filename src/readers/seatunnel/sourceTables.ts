import { joinMapped, standIn } from '../../model/mappedText';
import type { DatasetRef } from '../../model/query';
import { embeddedQuery } from '../flow/embeddedSql';
import type { Flow, Stream } from '../flow/Flow';
import { forEachTableSource } from '../flow/walk';
import { Block } from './Block';

/** One plugin may carry several tables side by side. A sink can name each one's target after its origin. */
export interface Table {
  stream: Stream;
  origin?: DatasetRef;
}

export async function sourceTables(source: Block, flow: Flow): Promise<Table[]> {
  const listed = source.get('table_list', 'tables_configs', 'index_list').list;
  const entries = listed.map((entry) => new Block(source.name, entry, source.context, source));
  const tables: Table[] = [];
  for (const entry of entries.length > 0 ? entries : [source]) {
    const { datasets } = entry;
    const stream = await queried(entry, flow);
    if (stream) tables.push(stream);
    else if (datasets.length > 0) {
      for (const origin of datasets) tables.push({ origin, stream: flow.read(origin, entry.span, fieldsOf(entry)) });
    } else {
      if (!/^fake/.test(source.type)) source.context.report('unknown-connector', source.span, { type: source.name });
      tables.push({ stream: flow.generate(fieldsOf(entry), entry.span) });
    }
  }
  return tables;
}

async function queried(source: Block, flow: Flow): Promise<Table | undefined> {
  const sql = source.get('query', 'sql', 'cql', 'pre_sql').mapped;
  // Elasticsearch and others have a `query` too, in languages of their own.
  if (!/\bselect\b/i.test(sql.text)) return undefined;
  const where = source.get('where_condition').mapped;
  const glue = (text: string) => standIn(text, [source.span[0], source.span[0]]);
  const whole = where.text ? joinMapped([glue('SELECT * FROM ('), sql, glue('\n) tmp '), where]) : sql;
  const { query, before } = await embeddedQuery(whole, source.connection, source.context);
  flow.run(before);
  let origin = source.datasets[0];
  forEachTableSource(query, (_, table) => {
    origin ??= table;
  });
  return query && { origin, stream: flow.add(query, [], source.span) };
}

function fieldsOf(source: Block): string[] {
  const listed = source.texts('read_columns', 'source');
  const inFields = source.get('schema.fields').entries.map(([name]) => name);
  const inColumns = source.get('schema.columns').list.map((column) => column.get('name').text);
  const readFields = source.texts('doris.read.field').flatMap((names) => names.split(',').map((name) => name.trim()));
  return [listed, readFields, inFields, inColumns].find((names) => names.length > 0) ?? [];
}
