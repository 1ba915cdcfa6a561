import type { Span } from '../../../model/lineage';
import { type MappedText, originOf, replaceMapped } from '../../../model/mappedText';
import { textOf, Unknown, type Value } from '../../../sql/jinja/value';
import { quoteName } from '../tableNames';
import type { DbtHost } from './DbtHost';
import { type ColumnsGap, GAP_MARK, type Gap, placeholderOf } from './Gaps';
import { type Place, placesOfGaps } from './placesOfGaps';
import { relationOf, tableOf } from './relation';

/** A gap that ended up in the SQL, outside strings and comments. */
export interface Filling {
  gap: Gap;
  /** The tag that printed it. */
  span: Span;
  /** Whether it stands for a table or a query. */
  isTable?: boolean;
  /** Whether, besides, nothing tells which tables those are. */
  cutsPath?: boolean;
  /** For columns: the name that stands for them wherever a `*` would not parse. */
  word?: string;
}

const COLUMN = /^[\p{L}_][\p{L}\d_]*(\.[\p{L}_][\p{L}\d_]*)*$/u;
const CALL = /^[\w.]+\s*\(.*\)$/s;
const NO_COLUMN =
  /^((micro|milli)?second|minute|hour|day|(iso)?week|month|quarter|year|asc|desc|utc|string|varchar|int|integer|bigint|float|numeric|boolean|timestamp)$/i;
const MOST_ARGUMENTS = 2000;

/** Puts in the place of each gap the SQL that keeps most of its lineage. */
export function fillGaps(rendered: MappedText, host: DbtHost): { sql: MappedText; fillings: Filling[] } {
  const { gaps } = host.effects;
  const fillings: Filling[] = [];
  if (!rendered.text.includes('${')) return { sql: rendered, fillings };

  const { places, ctes } = placesOfGaps(rendered.text);
  const sql = replaceMapped(rendered, GAP_MARK, ({ 0: mark, 1: number, index }) => {
    const [gap, place] = [gaps.all[Number(number)], places.get(index)];
    if (!gap || !place) return placeholderOf(gap);
    const span = originOf(rendered, index, index + mark.length);
    if (gap.kind === 'columns' || gap.kind === 'star') {
      const word = `each_column_${number}_of_${gap.name.replace(/\W/g, '').toLowerCase()}`;
      fillings.push({ gap, span, word });
      return place === 'item' && !gap.pattern ? starOf(gap, host) : word;
    }
    const tables = gap.kind === 'macro' ? tablesAmong(leavesOf(gap.args), ctes, host) : [];
    const isTable = place === 'query' || place === 'table' || place === 'qualifier';
    fillings.push({ gap, span, isTable, cutsPath: isTable && tables.length === 0 });
    return gaps.named(sqlFor(gap, place, tables, host));
  });
  return { sql, fillings };
}

function starOf({ except }: ColumnsGap, { quote }: DbtHost): string {
  return except.length === 0 ? '*' : `* except (${except.map((name) => quoteName(name, quote)).join(', ')})`;
}

function sqlFor(gap: Gap, place: Place, tables: string[], host: DbtHost): string {
  const query = tables.map((table) => `select * from ${table}`).join(' union all by name ');
  if (place === 'query') return query || `select null as ${placeholderOf(gap)}`;
  if (place === 'table') return tables.length > 1 ? `(${query})` : (tables[0] ?? placeholderOf(gap));
  if (place === 'clause') return '';
  if (place === 'item' && gap.kind === 'macro') {
    // With no alias it may be any number of columns, as `star` is.
    return leavesOf(gap.args).some(tableOf) ? '*' : `${callOf(gap, host, 0)} as ${placeholderOf(gap)}`;
  }
  if (gap.kind !== 'macro' || place === 'name' || place === 'qualifier') return placeholderOf(gap);
  return place === 'type' ? gap.name.replaceAll('.', '_') : callOf(gap, host, 0);
}

/** An unknown macro is taken for a function of those of its arguments that look like columns or calls. */
function callOf(gap: Gap & { kind: 'macro' }, host: DbtHost, depth: number): string {
  const args = leavesOf(gap.args).flatMap((arg) => {
    const text = textOf(arg).trim();
    const inner = host.effects.gaps.all[Number(/^\$\{gap:(\d+)\}$/.exec(text)?.[1])];
    if (inner?.kind === 'macro' && depth < 3) return callOf(inner, host, depth + 1);
    const isSql = typeof arg === 'string' && (CALL.test(text) || (COLUMN.test(text) && !NO_COLUMN.test(text)));
    return isSql ? text : [];
  });
  return `${gap.name.replaceAll('.', '_')}(${args.join(', ')})`;
}

/** Relations, else strings that name a CTE or a model, as `source_model='stg_orders'` does. */
function tablesAmong(args: Value[], ctes: Set<string>, host: DbtHost): string[] {
  const relations = args.filter(tableOf).map(textOf);
  const named = args.flatMap((arg) => {
    if (typeof arg !== 'string') return [];
    const table = host.tableFor(arg);
    return ctes.has(arg.toLowerCase()) ? arg : table ? textOf(relationOf(table, host.quote)) : [];
  });
  return Array.from(new Set(relations.length > 0 ? relations : named));
}

/** The arguments, with lists and dicts opened. */
function leavesOf(args: Value[]): Value[] {
  const waiting = args.slice();
  for (let index = 0; index < waiting.length && waiting.length < MOST_ARGUMENTS; index++) {
    const value = waiting[index];
    if (value instanceof Map || Array.isArray(value)) for (const item of value.values()) waiting.push(item);
  }
  return waiting
    .slice(0, MOST_ARGUMENTS)
    .filter((value) => typeof value === 'string' || value instanceof Unknown || tableOf(value));
}
