import { type Connection, parseJdbcUrl } from '../../../../model/jdbcUrl';
import type { DatasetRef } from '../../../../model/query';
import { fileAt, tableNamed, tableOn } from '../../../../readers/flow/datasets';
import type { Datum } from '../../datum';
import { stringOf } from '../../scripts/scriptData';
import { entriesOf } from '../collections';
import type { Invocation } from '../Invocation';
import { PyObject } from '../PyObject';

export const FILE_FORMAT = /^(?:parquet|csv|json|orc|text|xml|avro)$/;

/** What `spark.read` and `df.write` share: options, which name a table, a file or a topic. */
export abstract class Endpoint extends PyObject {
  /** By name in lower case. As in Spark, setting one changes the object itself. */
  protected readonly options = new Map<string, Datum>();

  /** Takes the options that any call gives. True where the call does no more than that. */
  protected configure(name: string, call: Invocation): boolean {
    const given: [string, Datum | undefined][] = [...entriesOf(call.option('properties')), ...call.named];
    if (name === 'option') given.push([call.string(0, 'key'), call.get(1, 'value')]);
    if (name === 'format') given.push(['format', call.args[0]]);
    if (name === 'jdbc') given.push(['url', call.args[0]], ['dbtable', call.get(1, 'table')]);
    for (const [key, value] of given) if (value) this.options.set(key.toLowerCase(), value);
    return /^(?:options?|format)$/.test(name);
  }

  protected option(...names: string[]): Datum | undefined {
    return names.map((name) => this.options.get(name)).find(Boolean);
  }

  protected get connection(): Connection {
    const { dialect, database } = parseJdbcUrl(stringOf(this.option('url')));
    return { dialect, database: stringOf(this.option('sfschema', 'keyspace', 'database', 'dataset')) || database };
  }

  /** What `load(path)` or `save(path)` means, given the options. */
  protected dataset(path: string): DatasetRef {
    const topic = stringOf(this.option('subscribe', 'topic'));
    if (topic !== '') return { kind: 'topic', name: topic };
    const table = stringOf(
      this.option('dbtable', 'table', 'collection', 'doris.table.identifier', 'starrocks.table.identifier'),
    );
    if (table !== '') return tableOn(table, this.connection);
    const written = path || stringOf(this.option('path'));
    // Iceberg and BigQuery take a table's name in the place of a path.
    return /^[\w-]+(?:\.\w+){1,2}$/.test(written) && /iceberg|bigquery/.test(stringOf(this.option('format')))
      ? tableNamed(written)
      : fileAt(written);
  }
}
