import { parseJdbcUrl } from '../../model/jdbcUrl';
import type { DatasetRef, TableName } from '../../model/query';
import type { Create } from '../../model/statement';

/** The physical datasets that a Flink table is only a name for. Any other table has none. */
export function connectedTo({ properties }: Pick<Create, 'properties'>): DatasetRef[] {
  if (!properties) return [];
  const options = new Map(properties);
  // Flink 1.10 and before put `connector.` in front of each.
  const option = (...keys: string[]) =>
    keys.map((key) => (options.get(key) ?? options.get(`connector.${key}`))?.trim()).find(Boolean);
  const connector = (options.get('connector') ?? options.get('connector.type') ?? '').toLowerCase();

  if (connector.includes('kafka')) {
    const topics = option('topic')?.split(/\s*[;,]\s*/) ?? [option('topic-pattern')];
    return topics.flatMap((name) => (name ? [{ kind: 'topic', name }] : []));
  }
  if (connector === 'filesystem') {
    const path = option('path');
    return path ? [{ kind: 'file', path }] : [];
  }
  if (/jdbc|cdc|mysql|postgres|oracle|sqlserver|doris|starrocks|clickhouse/.test(connector)) {
    const table = option('table-name', 'table.identifier', 'table', 'collection');
    if (!table) return [];
    const database = option('database-name', 'database') ?? parseJdbcUrl(option('url') ?? '').database;
    return [qualified(table, option('schema-name') ?? database)];
  }
  return [];
}

function qualified(table: string, qualifier: string | undefined): TableName {
  // A CDC connector takes a regular expression, whose dots do not part names.
  const parts = table.replace(/[`"]/g, '').split(/\.(?![*+])/);
  if (qualifier && parts.length === 1) parts.unshift(qualifier);
  return { kind: 'table', parts: parts.map((part) => part.toLowerCase()), written: parts.join('.') };
}
