import type { DialectName } from './dialectNames';

/** What a connection says about the SQL that runs on it. Hosts and credentials are left behind. */
export interface Connection {
  dialect?: DialectName;
  /** What qualifies a bare table name, as written. */
  database?: string;
}

/** Tried in order, so that `mariadb` and `greenplum` are found before the products that they resemble. */
const PRODUCTS: [RegExp, DialectName][] = [
  [/mariadb/, 'mariadb'],
  [/doris|selectdb/, 'doris'],
  [/starrocks/, 'starrocks'],
  [/mysql|tidb|drds|oceanbase|infobright|infinidb/, 'mysql'],
  [/greenplum|gpdb|adbpg/, 'greenplum'],
  [/gauss/, 'gauss'],
  [/redshift/, 'redshift'],
  [/postgres|pgsql|kingbase|hologres|netezza|vertica/, 'postgresql'],
  [/oracle|^dm$|dameng/, 'oracle'],
  [/sql ?server|mssql|jtds|sybase|azuresql|synapse/, 'tsql'],
  [/impala/, 'impala'],
  [/databricks/, 'databricks'],
  [/spark|kyuubi/, 'spark'],
  [/hive|odps|maxcompute/, 'hive'],
  [/clickhouse|^ch$/, 'clickhouse'],
  [/snowflake/, 'snowflake'],
  [/bigquery/, 'bigquery'],
  [/trino/, 'trino'],
  [/presto/, 'presto'],
  [/athena/, 'athena'],
  [/duckdb/, 'duckdb'],
];

/** The dialect of a database, by whatever a tool calls it: `MSSQLNATIVE`, `oraclereader`, `Microsoft SQL Server`. */
export function dialectOfProduct(product: string): DialectName | undefined {
  const name = product.toLowerCase();
  return PRODUCTS.find(([pattern]) => pattern.test(name))?.[1];
}

/** `jdbc:mysql://host:3306/shop?ssl=true` is MySQL, in the database `shop`. The `jdbc:` may be left out. */
export function parseJdbcUrl(url: string): Connection {
  const dialect = dialectOfProduct(/^\s*(?:jdbc:)?([\w:+]*)/i.exec(url)?.[1] ?? '');
  // An Oracle URL names a service, which is no part of a table's name.
  if (dialect === 'oracle') return { dialect };
  const setting = (names: string) => new RegExp(`[?&;:](?:${names})=([^&;,]+)`, 'i').exec(url)?.[1];
  const path = /\/\/(?:[^/@;?]*@)?[^/;?]*\/([^?;]*)/.exec(url)?.[1] ?? '';
  // Trino's path is catalog/schema. DB2 puts its settings after a colon.
  const named = path.includes('@')
    ? undefined
    : path
        .replace(/:\w+=.*/, '')
        .replace(/\/$/, '')
        .split('/')
        .at(-1);
  const database = (
    setting('currentSchema|schema|searchpath') ??
    (named || setting('databaseName|database|db'))
  )?.trim();
  return { ...(dialect && { dialect }), ...(database && { database }) };
}
