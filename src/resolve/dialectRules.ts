/** Where dialects give the same IR different meanings. */
const POSTGRESQL_FAMILY = ['postgresql', 'redshift', 'greenplum', 'gauss'];
const HIVE_FAMILY = ['hive', 'spark', 'databricks', 'impala'];
const NESTING = ['impala', 'bigquery', 'redshift'];

const RULES = {
  /** A select item may use the alias of one before it. */
  lateralAliases: ['spark', 'databricks', 'snowflake', 'redshift', 'duckdb', 'clickhouse'],
  aliasesInWhere: ['snowflake', 'redshift', 'duckdb', 'clickhouse'],
  /** `@x := a` in a select list carries a value to other items and rows. */
  rowVariables: ['mysql', 'mariadb'],
  /** `a.b` is never the field of a column. */
  noStructs: ['mysql', 'mariadb', 'tsql', 'oracle', 'postgresql', 'greenplum', 'gauss', 'snowflake'],
  /** `FROM t, t.items` reads a nested column. */
  nestedPaths: NESTING,
  /** The same with no join condition, also in the dialects that those are taken for when they show no clue. */
  unjoinedNestedPaths: [...NESTING, 'ansi', 'hive'],
  /** `to_json(t)` takes the whole row. */
  rowArguments: [...POSTGRESQL_FAMILY, 'bigquery', 'duckdb'],
  /** `SELECT max(a)` makes a column named `max`. */
  namesAfterFunctions: POSTGRESQL_FAMILY,
  /** `SELECT CAST(a AS int)` makes `_c0`, and not `a`. */
  numbersCasts: ['hive', 'impala'],
  /** `PARTITION (a)` names a column that takes the query's last values. Elsewhere it names a partition. */
  dynamicPartitions: HIVE_FAMILY,
  /** `PARTITIONED BY (a)` takes a column out of its place, and puts it last. */
  partitionsMoveLast: ['hive', 'spark'],
  /** `CREATE TABLE t (a int) AS SELECT …` matches the listed columns to the query's by name, and not by position. */
  ctasByName: ['mysql', 'mariadb', 'flink'],
  /** An INSERT may give fewer values than the table has columns. */
  shortInserts: POSTGRESQL_FAMILY,
  /** `ALTER TABLE s.a RENAME TO b` makes `s.b`. */
  renameKeepsSchema: [...POSTGRESQL_FAMILY, 'oracle', 'tsql', 'bigquery', 'duckdb', 'doris', 'starrocks'],
  /** Only a temporary table's rows are private to a session: the table is a lasting part of the schema. */
  lastingTemps: ['oracle'],
};

export function follows(dialect: string | undefined, rule: keyof typeof RULES): boolean {
  return dialect !== undefined && RULES[rule].includes(dialect);
}
