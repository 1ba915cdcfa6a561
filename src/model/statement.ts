/** Statements that define datasets or move data between them. An ETL step is one of these too. */
import type { Column, Span } from './lineage';
import type { Clause, Cte, DatasetRef, Doubt, Item, Query, Source, TableName } from './query';

export type Statement = Create | Alter | Drop | Move | Show | Recovered | Change;
export type Change = Insert | Update | Merge | Delete;

export interface StatementBase {
  span: Span;
  /** Its text, after variables were substituted. */
  sql?: string;
  dialect?: string;
  /** Names the job, where it is an ETL step and not plain SQL: `{ kind: 'datax', name: 'orders_to_hdfs' }`. */
  job?: { kind: string; name?: string };
  doubt?: Doubt;
}

export interface ColumnDefinition extends Column {
  /** A generated column: an INSERT without a column list passes it over. */
  computed?: Clause;
  /** Filled by the database and passed over likewise: T-SQL's IDENTITY, Flink's virtual metadata. */
  automatic?: boolean;
}

/** CREATE TABLE and CREATE VIEW in all forms, CACHE TABLE … AS, SELECT … INTO a table, and ALTER VIEW … AS. */
export interface Create extends StatementBase {
  kind: 'create';
  target: TableName;
  as: 'table' | 'view';
  temporary?: boolean;
  columns?: ColumnDefinition[];
  /** From PARTITIONED BY. One with a type comes after `columns`; one without names one of them. */
  partitions?: ColumnDefinition[];
  /** Tables whose columns it takes, before its own: LIKE and INHERITS. */
  like?: TableName[];
  /** What documentation says of some columns, matched by name. It need not list them all, nor in order. */
  described?: Column[];
  /** The documentation seems to list every column, which holds until the project uses another. */
  describesAll?: boolean;
  query?: Query;
  comment?: string;
  location?: string;
  /** WITH (…), OPTIONS (…) and TBLPROPERTIES (…), with keys in lower case. Flink's connectors are here. */
  properties?: [key: string, value: string][];
}

export interface Alter extends StatementBase {
  kind: 'alter';
  target: TableName;
  actions: AlterAction[];
}

/** `after: null` puts a column first. */
export type AlterAction =
  | { kind: 'add'; column: ColumnDefinition; after?: string | null }
  | { kind: 'drop'; name: string }
  /** Renames, retypes or comments a column. What `column` leaves out stays as it was. */
  | { kind: 'change'; name: string; column: ColumnDefinition; after?: string | null }
  | { kind: 'replace'; columns: ColumnDefinition[] }
  | { kind: 'comment'; comment: string }
  | { kind: 'location'; location: string };

export interface Drop extends StatementBase {
  kind: 'drop' | 'truncate';
  targets: TableName[];
}

/** Moves or copies all of a dataset's rows, column for column. A swap goes both ways. */
export interface Move extends StatementBase {
  kind: 'move';
  how: 'rename' | 'swap' | 'clone' | 'exchange';
  from: TableName;
  to: TableName;
}

/** A bare SELECT, whose output is a dataset of the kind `result`. */
export interface Show extends StatementBase {
  kind: 'show';
  query: Query;
  /** Its rows go to variables or a condition, so it only reads: there is no result dataset. */
  consumed?: boolean;
}

/** What the tokens of a statement gave away although it did not parse. It always carries a doubt. */
export interface Recovered extends StatementBase {
  kind: 'recovered';
  reads: DatasetRef[];
  writes: DatasetRef[];
}

interface ChangeBase extends StatementBase {
  ctes?: Cte[];
  /** RETURNING, or T-SQL's OUTPUT, which sees the changed table as `inserted` and `deleted`. */
  returning?: Item[];
  /** T-SQL's `OUTPUT … INTO`. */
  returningInto?: { target: TableName; columns?: string[] };
}

/** `SET a = x`. Several columns take a row or a subquery by position: `SET (a, b) = (SELECT …)`. */
export interface Assignment {
  /** Each with its qualifier, if it has one. */
  columns: string[][];
  value: Clause;
}

/**
 * INSERT, REPLACE and UPSERT. LOAD DATA, COPY and UNLOAD are inserts from or to a file.
 * A multi-insert is lowered to one Insert for each target, all with the same span.
 */
export interface Insert extends ChangeBase {
  kind: 'insert';
  target: DatasetRef;
  alias?: string;
  columns?: string[];
  /** What an ETL step calls the columns that it writes by position. They serve where no DDL gives any. */
  declared?: string[];
  /** From PARTITION (…). A static one has its value there, and takes nothing from the query. */
  partitions?: { name: string; static: boolean }[];
  /** Absent for DEFAULT VALUES and `COPY … FROM stdin`. */
  query?: Query;
  byName?: boolean;
  overwrite?: boolean;
  /** ON CONFLICT DO UPDATE and ON DUPLICATE KEY UPDATE. `rowAlias` is MySQL's own name for `excluded`. */
  upsert?: { assignments: Assignment[]; where?: Clause[]; rowAlias?: string };
}

export interface Update extends ChangeBase {
  kind: 'update';
  /** What follows UPDATE: in MySQL maybe several joined tables, in T-SQL maybe an alias from `from`. */
  targets: Source[];
  from: Source[];
  assignments: Assignment[];
  where?: Clause[];
}

export interface Delete extends ChangeBase {
  kind: 'delete';
  /** As for Update. `from` also holds USING. */
  targets: Source[];
  from: Source[];
  where?: Clause[];
}

export interface Merge extends ChangeBase {
  kind: 'merge';
  target: Source;
  using: Source[];
  on?: Clause;
  actions: MergeAction[];
}

/** An update without assignments is `UPDATE SET *`, and an insert without values is `INSERT *` or `INSERT ROW`. */
export type MergeAction = { where?: Clause[] } & (
  | { kind: 'update'; assignments?: Assignment[] }
  | { kind: 'insert'; columns?: string[]; values?: Clause[] }
  | { kind: 'delete' }
);
