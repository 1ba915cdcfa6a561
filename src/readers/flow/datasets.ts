import type { Connection } from '../../model/jdbcUrl';
import type { DatasetRef, TableName } from '../../model/query';

/** A dot divides a name, unless it is in quotes or in a variable. */
const NAME_PART = /"([^"]*)"|`([^`]*)`|\[([^\]]*)\]|((?:\$\{[^{}]*\}|[^.])+)/g;

/** A table as a setting names it. The qualifier applies only where the name has none of its own. */
export function tableNamed(name: string, qualifier = ''): TableName {
  const own = partsOf(name);
  if (own.length === 0) return { kind: 'table', parts: [], written: '' };
  const parts = own.length > 1 ? own : [...partsOf(qualifier), ...own];
  return { kind: 'table', parts: parts.map((part) => part.toLowerCase()), written: parts.join('.') };
}

export function tableOn(name: string, connection: Connection, schema = ''): TableName {
  const table = tableNamed(name, schema);
  return isNamed(table) ? inDatabase(table, connection) : table;
}

/** A connection's database qualifies a bare name. In SQL Server, `dbo.t` too is a different table in each. */
export function inDatabase(table: TableName, { dialect, database = '' }: Connection): TableName {
  const own = partsOf(database);
  const prefix = table.parts.length === 1 ? own : table.parts.length === 2 && dialect === 'tsql' ? own.slice(0, 1) : [];
  const parts = [...prefix.map((part) => part.toLowerCase()), ...table.parts];
  return { ...table, parts, written: [...prefix, table.written].join('.') };
}

export function fileAt(...segments: string[]): DatasetRef {
  const path = segments.map((segment) => segment.trim().replaceAll('\\', '/').replace(/\/$/, '')).filter(Boolean);
  return { kind: 'file', path: path.join('/') };
}

/** Whether the setting that a dataset was made from had a value. */
export function isNamed(dataset: DatasetRef): boolean {
  if (dataset.kind === 'table') return dataset.written !== '';
  return (dataset.kind === 'file' ? dataset.path : dataset.name) !== '';
}

function partsOf(name: string): string[] {
  return [...name.trim().matchAll(NAME_PART)].map((match) => (match.slice(1).find(Boolean) ?? '').trim());
}
