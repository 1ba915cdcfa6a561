/**
 * Queries and expressions, reduced to what lineage needs. Every grammar and every ETL format lowers to this.
 * It is plain data, so that it can cross to and from workers. All names are unquoted and in lower case.
 */
import type { Reason, Span } from './lineage';
import type { MappedText } from './mappedText';

/** Marks a guess. Whatever flows through it is at most this certain. */
export interface Doubt {
  confidence: number;
  reason: Reason;
}

export interface TableName {
  kind: 'table';
  /** `['ods', 'orders']`. T-SQL's `#` and `@` stay on the name. */
  parts: string[];
  /** Unquoted, in the user's own letter case. */
  written: string;
  /** Set where a reader had to guess the qualifier. */
  doubt?: Doubt;
  /** Set where it can only be a stored table, and never a CTE or a temp, as with dbt's `ref()`. */
  stored?: boolean;
}

export type DatasetRef = TableName | { kind: 'file'; path: string } | { kind: 'topic'; name: string };

export type Expr = Name | Literal | Operation | Call | Case | Subquery | Lambda | Star;

/**
 * A dotted name. Only the scope can tell whether `a.b` is a table's column, a struct's field or a record's.
 * Variables are names too: `@total` and `:new` keep their sigil, and PL/SQL's have none.
 */
export interface Name {
  kind: 'name';
  parts: string[];
  span: Span;
  /** It stands in double quotes in a file of no known dialect, so it is a string if no table has such a column. */
  mayBeString?: boolean;
}

export interface Literal {
  kind: 'literal';
  /** A string's or number's value, without quotes or escapes. NULL, `?` and the like have none. */
  value?: string;
  /** Where a string's text stands between its quotes, for the SQL that is built from it. */
  span?: Span;
  /** Takes the place of `value` and `span` for a string whose parts stand apart, as escapes make them. */
  text?: MappedText;
}

/**
 * Operators of any kind, with no regard to precedence: `a + b * c`, `a[i]`, `CAST(a AS int)`, `a IN (b, c)`.
 * Building strings needs two of them told apart: `||` and `+`, where the chain holds no other. `.` reads the field
 * that its second operand, a literal, names. `row` is a parenthesised list, and `:=` gives its first operand, a
 * variable, the value of its second.
 */
export interface Operation {
  kind: 'operation';
  operator?: '||' | '+' | '.' | 'row' | ':=';
  operands: Expr[];
}

export interface Call {
  kind: 'call';
  /** With its qualifiers: `pkg.fn`. Date parts and type names among the arguments are lowered to literals. */
  name: string;
  args: Expr[];
  /** By position, where any argument is given by name: `f(a, path => b)`. */
  argNames?: (string | null)[];
  /** An aggregate's `FILTER (WHERE …)`. */
  filter?: Expr;
  /** An aggregate's own `ORDER BY`, or its `WITHIN GROUP`. */
  orderBy?: Expr[];
  over?: Window;
  /** Set for the calls of scripts, whose built-ins make statements and findings. */
  span?: Span;
}

export interface Window {
  /** A window from the WINDOW clause, which this one uses or extends. */
  base?: string;
  /** The PARTITION BY and ORDER BY keys. */
  keys: Expr[];
}

/** CASE, and all that chooses like it. A simple CASE's operand is its first condition. */
export interface Case {
  kind: 'case';
  conditions: Expr[];
  results: Expr[];
}

export interface Subquery {
  kind: 'subquery';
  /** `value` is a scalar or ARRAY subquery; `in` also stands for ANY and ALL. */
  use: 'value' | 'in' | 'exists';
  query: Query;
}

export interface Lambda {
  kind: 'lambda';
  params: string[];
  body: Expr;
}

/** `*` or `t.*`, as a select item or as an argument. */
export interface Star {
  kind: 'star';
  qualifier?: string[];
  except?: string[];
  /** Items that take the place of the column that their alias names. */
  replace?: Item[];
  rename?: [from: string, to: string][];
  /** What is put before and after each column's name, as by `dbt_utils.star(prefix='a_')`. */
  affixes?: [prefix: string, suffix: string];
  /** A regular expression that the names must match, from Hive's quoted patterns or `COLUMNS('…')`. */
  pattern?: string;
}

/** An expression with what an edge shows of it. */
export interface Clause {
  expr: Expr;
  /** Without its alias, after variables were substituted. */
  text: string;
  span: Span;
  doubt?: Doubt;
}

export interface Item extends Clause {
  alias?: string;
  /** For a generator that yields several columns: `explode(m) AS (k, v)`. */
  aliases?: string[];
  /** It stands for columns whose names only a run can tell, as in a pivot on values from the warehouse. */
  anyName?: boolean;
}

export type Query = Select | SetOperation | Values | With | Returning;

export interface Select {
  kind: 'select';
  items: Item[];
  /** In written order: each source joins all those before it. Lateral views are sources too. */
  from: Source[];
  /** WHERE and CONNECT BY, which see the sources' columns first. */
  where?: Clause[];
  /** Grouping sets, ROLLUP and CUBE are flattened. An integer literal is an ordinal. */
  groupBy?: Clause[] | 'all';
  /** HAVING and QUALIFY, which also see the items' aliases. */
  having?: Clause[];
  /** Also SORT BY, CLUSTER BY, DISTRIBUTE BY and DISTINCT ON. An integer literal is an ordinal. */
  orderBy?: Clause[];
  windows?: [name: string, window: Window][];
  doubt?: Doubt;
}

export interface SetOperation {
  kind: 'set';
  /** A chain of one operator is one node, however long. */
  operator: 'union' | 'intersect' | 'except';
  branches: Query[];
  byName?: boolean;
  orderBy?: Clause[];
}

export interface Values {
  kind: 'values';
  /** Rows of nothing but literals are left out of a long list. */
  rows: Clause[][];
}

export interface With {
  kind: 'with';
  ctes: Cte[];
  body: Query;
}

export interface Cte {
  name: string;
  columns?: string[];
  /** Whether its own name, inside it, may mean itself. */
  recursive?: boolean;
  query: Query;
}

/** PostgreSQL's `WITH moved AS (DELETE … RETURNING …)`: a change whose returned rows are a query. */
export interface Returning {
  kind: 'returning';
  change: import('./statement').Change;
}

export type Source = TableSource | QuerySource | FunctionSource | NestedJoin | Pivot | Unpivot | PatternMatch;

interface SourceBase {
  alias?: string;
  /** Renames the columns by position: `t (a, b)`. */
  columns?: string[];
  /** Absent for the first source, and after a comma. */
  join?: Join;
}

export interface Join {
  /** A semi or anti join's source only filters: `*` leaves its columns out. */
  type: 'inner' | 'left' | 'right' | 'full' | 'cross' | 'semi' | 'anti';
  on?: Clause;
  using?: Clause[];
  natural?: boolean;
}

/** A stored dataset, a CTE, a table variable, or a path into an earlier source's nested column. */
export interface TableSource extends SourceBase {
  kind: 'dataset';
  dataset: DatasetRef;
  span: Span;
  /** The columns that an ETL step says it has. They serve where no DDL gives any. */
  declared?: string[];
  /** Only the files' contents are read. A table's partition columns are in its folders' names, and so are left out. */
  contentsOnly?: boolean;
}

export interface QuerySource extends SourceBase {
  kind: 'query';
  query: Query;
}

/** UNNEST, LATERAL VIEW explode(…), FLATTEN, TUMBLE(TABLE t, …) and any other function that yields rows. */
export interface FunctionSource extends SourceBase {
  kind: 'function';
  /** Its `expr` is a Call. An argument `TABLE t` is a Subquery that selects `*` from t. */
  call: Clause;
  /** The last of `columns` numbers the rows: WITH ORDINALITY, WITH OFFSET. */
  ordinality?: boolean;
}

/** Joins in parentheses. */
export interface NestedJoin extends SourceBase {
  kind: 'nested';
  sources: Source[];
}

export interface Pivot extends SourceBase {
  kind: 'pivot';
  input: Source[];
  aggregates: Item[];
  keys: Clause[];
  /** The alias or text of each value after IN. Empty where they are only known at run time. */
  values: string[];
  /** DuckDB names the columns that stay. Elsewhere they are all that the pivot does not use. */
  groupBy?: Clause[];
}

export interface Unpivot extends SourceBase {
  kind: 'unpivot';
  input: Source[];
  nameColumn: string;
  valueColumns: string[];
  /** Each entry after IN: one input column for each of `valueColumns`. */
  groups: Clause[][];
}

/** MATCH_RECOGNIZE. Its expressions qualify the input's columns with pattern variables. */
export interface PatternMatch extends SourceBase {
  kind: 'match';
  input: Source[];
  partitionBy: Clause[];
  orderBy: Clause[];
  measures: Item[];
  definitions: Clause[];
  allRows: boolean;
}
