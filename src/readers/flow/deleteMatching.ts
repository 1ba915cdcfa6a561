import type { TableName } from '../../model/query';
import { field, matching } from './clauses';
import { type Flow, type Stream, sourceOf, type Writer } from './Flow';

/** Deletes the table's rows whose `keys` equal the stream's fields of the same names. */
export function deleteMatching(flow: Flow, table: TableName, rows: Stream, keys: string[], writer: Writer): void {
  const { span } = writer;
  const pairs = keys.map((key) => [field(key, span, 'target'), field(key, span, 'row')]);
  const targets = [{ kind: 'dataset' as const, dataset: table, alias: 'target', span }];
  const from = [sourceOf({ stream: rows, alias: 'row' })];
  flow.change({ kind: 'delete', targets, from, where: [matching(pairs, span)], span }, [rows], writer);
}
