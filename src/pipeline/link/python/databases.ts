/** SQL that Python hands to a database: through DB-API, SQLAlchemy, Spark, hooks and their like. */
import { type Connection, dialectOfProduct, parseJdbcUrl } from '../../../model/jdbcUrl';
import { type MappedText, replaceMapped } from '../../../model/mappedText';
import type { Step } from '../../../model/program';
import type { Doubt } from '../../../model/query';
import type { Insert } from '../../../model/statement';
import { tableNamed } from '../../../readers/flow/datasets';
import { qualify } from '../../../readers/flow/embeddedSql';
import { type Datum, textOf, UNKNOWN } from '../datum';
import { only } from '../possible';
import { readScriptSql, rowsOf } from '../scripts/runSql';
import { stringOf } from '../scripts/scriptData';
import { type Link, linkOf } from './foreign';
import { operated, reference } from './frames/Column';
import { DataFrame } from './frames/DataFrame';
import type { Frame } from './frames/Frame';
import { operandOf, PyColumn } from './frames/PyColumn';
import { frameOfQuery, queryOf, relocated, runStatement } from './frames/statements';
import { type Invocation, oneOrMany } from './Invocation';
import { objectOf } from './PyObject';

/** The variable that holds the rows of the latest query, for `fetchall()`. */
export const FETCHED = '<fetched';

/** What libraries call the argument that holds the SQL. */
export const SQL_ARGUMENT = ['sql', 'query', 'operation', 'hql', 'sqlQuery', 'statement', 'stmt'];

/** Strings and comments are matched too, so that what they hold is passed over. */
const PARAMETER = /'[^']*'|--.*|(\bvalues\s*)?(%(?:\(\w+\))?[sd]\b)|%%/gi;

/** In these a connection's database is no part of a table's name, since schemas stand between. */
const HAS_SCHEMAS = /postgresql|greenplum|gauss|redshift|tsql|oracle|snowflake|duckdb/;

/** The connection that a library's call opens, if it is one that does. */
export function connectionFrom(path: string, call: Invocation): Link | undefined {
  const inherited = call.all.map(linkOf).find(Boolean);
  if (!/(?:connect|Connection|create_engine|Client|Hook|Pool|Environment\.create)$/.test(path)) return inherited;
  const url = call.string(0, 'url', 'dsn');
  const named: Connection = /^(?:jdbc:)?[\w+]+:\/\//.test(url) ? parseJdbcUrl(url) : {};
  const library = path.replace(/psycopg|asyncpg|pg8000/, 'postgres').replace(/^pyhive\.(?=\w+\.)/, '');
  const dialect = named.dialect ?? (path.includes('flink') ? 'flink' : dialectOfProduct(library));
  if (!dialect) return inherited;
  const database = HAS_SCHEMAS.test(dialect)
    ? undefined
    : call.string(-1, 'schema', 'database', 'db') || named.database;
  return { dialect, database: database?.includes('${') ? undefined : database };
}

/** Runs a string, or each of a list. Gives the rows of its last statement, if that is a query. */
export async function runQuery(
  sql: Datum,
  call: Invocation,
  link: Link = {},
  how: { values?: Datum; doubt?: Doubt; variables?: Record<string, string> } = {},
): Promise<Datum> {
  const { run, span } = call;
  const { session } = run;
  // Spark has one session for a whole script. Any other connection has its own USE.
  const outer = session.namespace;
  if (link.database) link.namespace ??= { searchPath: [tableNamed(link.database).parts] };
  session.namespace = link.namespace ?? outer;

  let result = UNKNOWN;
  for (const each of oneOrMany(sql)) {
    const { reading, at } = await readScriptSql(run, withPlainParameters(textOf(each)), span, {
      ...how,
      dialect: link.dialect,
    });
    const last = reading.steps.at(-1);
    const query = structuredClone(rowsOf(last));
    const rows = isFilled(last) ? rowsFor(last, rowsIn(how.values, call), call) : undefined;
    await at.reading({ ...reading, steps: query || rows ? reading.steps.slice(0, -1) : reading.steps });
    if (rows && isFilled(last)) {
      const insert = relocated(last, (own) => run.files.locate(at.file, own));
      await runStatement(call, rows, { ...insert, query: queryOf(rows) }, '');
    }
    if (!query || (last?.kind !== 'show' && last?.kind !== 'recovered')) continue;
    // The rows may be written through another connection, where this one's database no longer holds.
    if (link.namespace) qualify(query, { database: session.namespace.searchPath[0]?.join('.') }, session.temps.names());
    result = new DataFrame(frameOfQuery(query, at, { ...last, kind: 'show', query })).datum;
    run.scope.holderOf(FETCHED).define(FETCHED, only(result));
  }
  if (link.namespace) [link.namespace, session.namespace] = [session.namespace, outer];
  return result;
}

/** `%s` and `%(name)s` become `?`, which every dialect is read with. */
function withPlainParameters(text: MappedText): MappedText {
  return replaceMapped(text, PARAMETER, ([found, values, parameter]) => {
    if (parameter === undefined) return found === '%%' ? '%' : undefined;
    return values ? `${values}(?)` : '?';
  });
}

/** `INSERT … VALUES (?, ?)`, whose parameters fill its columns by position. */
function isFilled(step: Step | undefined): step is Insert {
  return (
    step?.kind === 'insert' &&
    step.query?.kind === 'values' &&
    step.query.rows.length === 1 &&
    /\?|:\w/.test(step.sql ?? '')
  );
}

/** The insert's own row, in which each `?` takes the next of the parameters. */
function rowsFor({ query }: Insert, parameters: Frame | undefined, { place }: Invocation): Frame | undefined {
  const cells = query?.kind === 'values' ? (query.rows[0] ?? []) : [];
  if (!parameters || cells.every(({ text }) => /^(?:\?|:\w+)$/.test(text))) return parameters;
  const counts = cells.map(({ text }) => text.match(/\?|(?<!:):\w/g)?.length ?? 0);
  const names = counts.flatMap((count, cell) => Array.from({ length: count }, (_, index) => `${cell}:${index}`));
  const columns = cells.map(({ text }, cell) => {
    const inputs = names.filter((name) => name.startsWith(`${cell}:`)).map((name) => reference(name, place));
    return text === '?' && inputs[0] ? inputs[0] : operated(text, inputs, place);
  });
  return parameters.closed(place, names).select(columns);
}

/** Parameters that are fetched rows, or fields of one: `rows`, `(row[0], row['b'])`, or a list of such. */
function rowsIn(values: Datum | undefined, call: Invocation): Frame | undefined {
  const [first] = oneOrMany(values);
  const whole = objectOf(first, DataFrame)?.frame;
  if (whole) return whole;
  const fields = first?.kind === 'list' ? first.items : oneOrMany(values);
  const columns = fields.flatMap((field) => objectOf(field, PyColumn)?.column ?? []);
  for (const column of columns) columns.push(...(column.inputs ?? []));
  return columns.find(({ owner }) => owner)?.owner?.select(fields.map((field) => operandOf(field, call.place)));
}

export function isSqlText(datum: Datum | undefined): boolean {
  return oneOrMany(datum).some((each) => each.kind === 'text' && /\s|;/.test(stringOf(each).trim()));
}
