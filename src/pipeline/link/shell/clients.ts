import type { DialectName } from '../../../model/dialectNames';

/** How a database's command-line client is told what to run. Options are listed without their dashes. */
export interface Client {
  /** Its names. Scripts keep them in variables such as `$HIVE_CMD`, which are matched too. */
  name: RegExp;
  dialect?: DialectName;
  sql?: string;
  file?: string;
  /** These take `name=value`. */
  variable?: string;
  database?: string;
  url?: string;
  /** The other options that take a value, where that could be mistaken for something else. */
  others?: string;
  /** One-letter options may be run together, as in `-tAc`. */
  clusters?: boolean;
  /** What the words without an option are. */
  operand?: 'database' | 'sql' | 'sqlplus';
}

const HIVE_VARIABLES = 'hivevar hiveconf d define';
const MYSQL = {
  sql: 'e execute',
  database: 'D database',
  others: 'h u P S host user port socket default-character-set',
  clusters: true,
  operand: 'database',
} as const;

const CLIENTS: Client[] = [
  {
    name: /^beeline$/,
    dialect: 'hive',
    sql: 'e',
    file: 'f i',
    variable: 'hivevar hiveconf',
    url: 'u',
    others: 'n p w d',
  },
  {
    name: /^hive$/,
    dialect: 'hive',
    sql: 'e',
    file: 'f i',
    variable: HIVE_VARIABLES,
    database: 'database',
    url: 'u',
    others: 'n p',
  },
  {
    name: /^spark\d?[-_]?sql$/,
    dialect: 'spark',
    sql: 'e',
    file: 'f i',
    variable: `${HIVE_VARIABLES} conf`,
    database: 'database',
  },
  {
    name: /^impala(?:[-_]shell)?$/,
    dialect: 'impala',
    sql: 'q query',
    file: 'f query_file',
    variable: 'var',
    database: 'd database',
    others: 'i u o s Q',
    clusters: true,
  },
  ...(
    [
      [/^(?:psql|vsql|ksql)$/, 'postgresql'],
      [/^gsql$/, 'gauss'],
    ] as const
  ).map(([name, dialect]) => ({
    name,
    dialect,
    sql: 'c command',
    file: 'f file',
    variable: 'v set variable',
    others: 'h p U d o F P R L T',
    clusters: true,
  })),
  { name: /^(?:mysql|obclient)$/, dialect: 'mysql', ...MYSQL },
  { name: /^mariadb$/, dialect: 'mariadb', ...MYSQL },
  { name: /^sqlplus(?:64)?$/, dialect: 'oracle', operand: 'sqlplus' },
  { name: /^sqlcmd$/, dialect: 'tsql', sql: 'Q q', file: 'i', variable: 'v', database: 'd', others: 'S U P o' },
  {
    name: /^clickhouse(?:[-_]client)?$/,
    dialect: 'clickhouse',
    sql: 'q query',
    file: 'queries-file',
    database: 'd database',
    others: 'h u',
  },
  { name: /^trino$/, dialect: 'trino', sql: 'execute', file: 'f file', database: 'schema' },
  { name: /^presto$/, dialect: 'presto', sql: 'execute', file: 'f file', database: 'schema' },
  {
    name: /^snowsql$/,
    dialect: 'snowflake',
    sql: 'q query',
    file: 'f filename',
    variable: 'D variable',
    others: 'a u d s r w',
  },
  { name: /^bq$/, dialect: 'bigquery', operand: 'sql', others: 'destination_table' },
  { name: /^duckdb$/, dialect: 'duckdb', sql: 'c s', file: 'f init', operand: 'sql' },
  { name: /^sqlite3$/, operand: 'sql' },
  { name: /^sql-client(?:\.sh)?$/, dialect: 'flink', file: 'f file i init' },
  { name: /^odpscmd$/, dialect: 'hive', sql: 'e', file: 'f' },
];

/** `program` has no folder. `${HIVE_BIN}` is a variable that nothing in the project sets. */
export function clientNamed(program: string): Client | undefined {
  const name = program
    .toLowerCase()
    .replace(/^\$\{(?:cmd_|run_)?(\w+?)(?:_?(?:bin|cmd|cli|conn|exec|exe|path))?\}$/, '$1');
  return CLIENTS.find((client) => client.name.test(name));
}
