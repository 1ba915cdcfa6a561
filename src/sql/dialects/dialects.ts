import type { DialectName } from '../../model/dialectNames';
import { ansi } from './ansi';
import { bigquery } from './bigquery';
import { clickhouse } from './clickhouse';
import { databricks } from './databricks';
import { type Dialect, derive } from './dialect';
import { doris } from './doris';
import { duckdb } from './duckdb';
import { flink } from './flink';
import { gauss } from './gauss';
import { hive } from './hive';
import { impala } from './impala';
import { mysql } from './mysql';
import { oracle } from './oracle';
import { postgresql } from './postgresql';
import { redshift } from './redshift';
import { snowflake } from './snowflake';
import { spark } from './spark';
import { trino } from './trino';
import { tsql } from './tsql';

const dialects: Record<DialectName, Dialect> = {
  ansi,
  athena: derive(trino, { name: 'athena' }),
  bigquery,
  clickhouse,
  databricks,
  doris,
  duckdb,
  flink,
  gauss,
  greenplum: derive(postgresql, { name: 'greenplum' }),
  hive,
  impala,
  mariadb: derive(mysql, { name: 'mariadb' }),
  mysql,
  oracle,
  postgresql,
  presto: derive(trino, { name: 'presto' }),
  redshift,
  snowflake,
  spark,
  starrocks: derive(doris, { name: 'starrocks' }),
  trino,
  tsql,
};

export function dialectNamed(name: DialectName): Dialect {
  return dialects[name];
}
