/** The ids that a name can have, going by how it is spelled and by nothing else in the project. */
import type { Context } from '../../model/linked';
import type { Doubt, TableName } from '../../model/query';
import { blankSecrets } from '../../model/secrets';

export interface NamedTable {
  id: string;
  /** In the user's own letter case. */
  written?: string;
  temp?: boolean;
  doubt?: Doubt;
}

/** Hive's and Flink's. */
const DEFAULT_DATABASE = /^(?:default|(?:default_catalog\.)?default_database)\.(?=[^.]*$)/;

export function idOf(parts: string[]): string {
  const id = (parts.includes('') ? parts.filter(Boolean) : parts).join('.');
  return blankSecrets(id.startsWith('default') ? id.replace(DEFAULT_DATABASE, '') : id);
}

/** The full names that USE and the search path can make of a name, in order. */
export function spellingsOf(
  { parts, written }: TableName,
  { searchPath, catalog }: Context,
): [NamedTable, ...NamedTable[]] {
  if (searchPath.length === 0 && catalog === undefined) return [{ id: idOf(parts), written }];
  const under = (path: string[]): NamedTable => {
    const outer = catalog !== undefined && path.length < 2 ? [catalog] : path.slice(0, -1);
    const prefix = parts.length === 1 ? [...outer, ...path.slice(-1)] : parts.length === 2 ? outer : [];
    const id = idOf([...prefix, ...parts]);
    return { id, written: id.length > written.length ? [...prefix, written].join('.') : written };
  };
  const [first = [], ...others] = searchPath.filter(([schema]) => schema !== '$user');
  return [under(first), ...(parts.length === 1 ? others.map(under) : [])];
}

export function firstInSearchPath(context: Context): Context {
  if (context.searchPath.length < 2) return context;
  return { ...context, searchPath: context.searchPath.filter(([schema]) => schema !== '$user').slice(0, 1) };
}

export function hasTempSigil({ parts }: TableName): boolean {
  return /^(?:#|@(?!.*@$))/.test(parts.at(-1) ?? '');
}

const TEMP_SCHEMAS = new Set(['pg_temp', 'global_temp', '_session', 'tempdb']);

export function tempIn(session: string, name: TableName): NamedTable {
  const bare = hasTempSigil(name) || (name.parts.length > 1 && TEMP_SCHEMAS.has(name.parts[0] ?? ''));
  const id = idOf(bare ? name.parts.slice(-1) : name.parts);
  // Every session sees T-SQL's `##global` temps.
  return { id: id.startsWith('##') ? id : `${id}@${session}`, written: name.written, temp: true };
}
