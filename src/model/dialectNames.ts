export const DIALECT_NAMES = [
  'hive',
  'spark',
  'databricks',
  'flink',
  'impala',
  'trino',
  'presto',
  'athena',
  'mysql',
  'mariadb',
  'doris',
  'starrocks',
  'postgresql',
  'redshift',
  'greenplum',
  'gauss',
  'oracle',
  'tsql',
  'snowflake',
  'bigquery',
  'clickhouse',
  'duckdb',
  'ansi',
] as const;

export type DialectName = (typeof DIALECT_NAMES)[number];

export function isDialectName(name: string): name is DialectName {
  return (DIALECT_NAMES as readonly string[]).includes(name);
}
