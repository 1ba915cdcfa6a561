import type { TableName } from '../../model/query';
import { wordSet } from '../../model/wordSet';
import type { Table } from './project';

/**
 * Rendered SQL has these where dbt would put the profile's database and schema, which the project does not state.
 * They keep a model apart from a CTE of the same name, and are dropped again once the SQL is parsed.
 */
export const TARGET_DATABASE = 'target_database';
export const TARGET_SCHEMA = 'target_schema';

/** `target_schema_finance` is how dbt spells `+schema: finance`. */
const TARGET_PREFIX = /^target_(?:database$|schema(?:$|_))/i;

/** Words that are likely as a table's name, and that some dialect reserves. */
const RESERVED =
  wordSet(`all and any array as asc between by call case cast check column comment constraint create cross cube current
  current_date database date default delete desc describe distinct drop else end except exists external false fetch
  file filter for foreign from full function grant group grouping groups having if in index inner insert intersect
  interval into is join key keys lateral lead left like limit match merge natural not null of offset on option or order
  outer over partition plan position primary procedure public range rank references right role rollup row rows schema
  select session set system table then time timestamp to transaction trigger true union unique update user using values
  view when where window with`);

export function withoutTarget(qualifiers: string[]): string[] {
  return qualifiers.map((part) => part.replace(TARGET_PREFIX, '')).filter((part) => part !== '');
}

export function tableNameOf({ database = '', schema = '', identifier }: Table): TableName {
  const parts = withoutTarget([database, schema]).concat(identifier);
  return { kind: 'table', parts: parts.map((part) => part.toLowerCase()), written: parts.join('.'), stored: true };
}

/** A name as SQL, in quotes only where it needs them. `quote` is the mark that opens them. */
export function quoteName(name: string, quote: string): string {
  const plain = /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? !RESERVED.has(name.toLowerCase()) : name.includes('${');
  return plain ? name : `${quote}${name.replaceAll(quote, quote + quote)}${quote}`;
}
