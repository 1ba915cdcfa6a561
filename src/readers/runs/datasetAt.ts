import { parseJdbcUrl } from '../../model/jdbcUrl';
import type { DatasetRef, TableName } from '../../model/query';
import { blankSecrets } from '../../model/secrets';

export function tableNamed(name: string): TableName {
  const written = name.replace(/[`"[\]]/g, '').trim();
  return { kind: 'table', parts: written.toLowerCase().split('.'), written };
}

/** What a URI stands for. Spline writes a JDBC table as the connection's URL, a colon and the table. */
export function datasetAt(uri: string): DatasetRef {
  const topic = /^kafka:(?:\/\/[^/]*\/)?(.+)/.exec(uri)?.[1];
  if (topic) return { kind: 'topic', name: topic };
  const [, url, table] = /^(jdbc:.+):([^:/\s]*[^:/\s\d][^:/\s]*)$/.exec(uri) ?? [];
  if (url && table) {
    const { database } = parseJdbcUrl(url);
    return tableNamed(database && !table.includes('.') ? `${database}.${table}` : table);
  }
  return { kind: 'file', path: blankSecrets(uri).replace(/(?<=[^/])\/+$/, '') };
}
