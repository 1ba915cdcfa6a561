import type { DialectName } from '../../model/dialectNames';
import type { Lexical } from '../scan/lexical';
import type { Dialect } from './dialect';

const standard: Lexical = { identifierQuotes: '"', stringQuotes: "'" };
const hive: Lexical = { identifierQuotes: '`', stringQuotes: '\'"', backslashEscapes: true, digitsStartNames: true };
const mysql: Lexical = { ...hive, lineComments: ['#'] };
const postgresql: Lexical = { ...standard, dollarQuotes: true, nestedComments: true };
const trino: Lexical = { identifierQuotes: '"`', stringQuotes: "'" };

const lexicals: Record<DialectName, Lexical> = {
  hive,
  spark: hive,
  databricks: hive,
  impala: hive,
  flink: trino,
  trino,
  presto: trino,
  athena: trino,
  mysql,
  mariadb: mysql,
  doris: mysql,
  starrocks: mysql,
  postgresql,
  greenplum: postgresql,
  gauss: postgresql,
  duckdb: postgresql,
  redshift: { ...postgresql, hashInNames: true },
  oracle: { ...standard, delimitedQuotes: true, hashInNames: true },
  tsql: { ...standard, identifierQuotes: '"[', hashInNames: true, nestedComments: true },
  snowflake: { ...standard, backslashEscapes: true, dollarQuotes: true, lineComments: ['//'] },
  bigquery: { ...mysql, tripleQuotes: true },
  clickhouse: { ...trino, backslashEscapes: true, digitsStartNames: true },
  ansi: { ...trino, digitsStartNames: true },
};

export function dialectNamed(name: DialectName): Dialect {
  return { name, lexical: lexicals[name] };
}
