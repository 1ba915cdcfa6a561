/**
 * What a file does when it runs: statements, and the control flow around them. SQL scripts, stored procedures,
 * shell, Python and workflows all lower to these steps, and the linker interprets them.
 */
import type { Span } from './lineage';
import type { Clause, Expr, Query, TableName } from './query';
import type { Statement } from './statement';

export type Step = Statement | Control;

export type Control =
  | Use
  | Include
  | Assign
  | Evaluate
  | Fetch
  | Block
  | Branch
  | Loop
  | Invoke
  | Execute
  | Return
  | Routine
  | Package
  | Task;

/** USE, `SET search_path` and their kin. */
export interface Use {
  kind: 'use';
  /** Qualifiers to try in order, each in parts: `[['sales'], ['public']]`. */
  searchPath: string[][];
  /** Set where it names the level above schemas: T-SQL's USE, `USE CATALOG`, Snowflake's `USE DATABASE`. */
  catalog?: boolean;
}

/** Runs another file, sharing variables and session: `\i`, `source`, `@file`, `:r`, a Kettle job entry. */
export interface Include {
  kind: 'include';
  /** As written. The linker finds the closest match among the project's files. */
  path: string;
  /** The text variables in force, with which the file is read again. */
  variables?: Record<string, string>;
  dialect?: string;
  span: Span;
}

export interface Assign {
  kind: 'assign';
  /** A variable, or a record's field: `rec.total`. */
  name: string;
  /** Absent for a declaration without a default. */
  value?: Clause;
  /** Makes the variable in the innermost scope. Otherwise the nearest of that name is set, or else a global one. */
  local?: boolean;
  /** Sets one element of a collection, so what it held before stays. */
  element?: boolean;
  /** For the declaration of a record: its fields or its table, which name a fetched row's columns by position. */
  shape?: string[] | { table: string };
}

/** Evaluates an expression for its effects. */
export interface Evaluate {
  kind: 'evaluate';
  expr: Expr;
}

/** `SELECT … INTO a, b` and `FETCH c INTO a, b`: one variable for each column, or one for the whole row. */
export interface Fetch {
  kind: 'fetch';
  into: string[];
  /** A query, or an expression that holds rows, such as a cursor's name. */
  from: Query | Expr;
  /** For BULK COLLECT, where each variable takes all the rows. */
  as?: 'collection';
  sql?: string;
  dialect?: string;
  span: Span;
}

/** A scope for local variables. */
export interface Block {
  kind: 'block';
  body: Step[];
  /** Runs as a process of its own, which neither sees nor changes variables, USE and temp tables. */
  isolated?: boolean;
}

/** IF, CASE and exception handlers. Every arm counts, unless a built-in decides its condition. */
export interface Branch {
  kind: 'branch';
  /** One without a condition is the ELSE. */
  arms: { condition?: Clause; body: Step[] }[];
}

export interface Loop {
  kind: 'loop';
  /** What the loop's variable takes: each row of a query, or each element or row that an expression holds. */
  each?: { name: string; of: Query | Expr; span?: Span };
  /** For a WHILE that counts up: its variable, and the range that it runs through if both ends are known. */
  counter?: { name: string; range: Expr };
  body: Step[];
}

export interface Argument {
  name?: string;
  value: Clause;
}

export interface Invoke {
  kind: 'invoke';
  name: string;
  args: Argument[];
  /** The variable that takes the return value. */
  into?: string;
  /** The variable that takes the rows it selects. A statement may then read that name like a table. */
  rows?: string;
  span: Span;
}

/** Runs a string as SQL. */
export interface Execute {
  kind: 'execute';
  sql: Expr;
  dialect?: string;
  /** Values for its `?`, `$1`, `:name` or `@name`. */
  binds?: Argument[];
  /** The string in which `sp_executesql` names its parameters. */
  declares?: Expr;
  /** As for Invoke. */
  rows?: string;
  span: Span;
}

/** Leaves the routine, as RETURN, RAISE and `exit` do. */
export interface Return {
  kind: 'return';
  value?: Clause;
  /** Adds to the result and carries on: RETURN NEXT, PIPE ROW, `yield`. */
  continues?: boolean;
  /** What follows is never run. Not set for SQL, where a label or a handler may follow. */
  halts?: boolean;
}

export interface Parameter {
  name: string;
  /** `out` takes no value from the caller; both give theirs back. */
  mode?: 'out' | 'inout';
  default?: Clause;
  /** Takes the remaining arguments: those without a name as a list, or those with one as a map. */
  rest?: 'list' | 'map';
  /** Takes a table variable, as T-SQL's READONLY parameters do. */
  table?: boolean;
}

export interface Routine {
  kind: 'routine';
  as: 'procedure' | 'function' | 'trigger';
  name: string;
  params: Parameter[];
  body: Step[];
  /**
   * Absent for a stored routine, which every file can call and which is a job. Any other is a value: the step sets
   * the variable `name` to it. Its body sees the variables around its definition, or those of its caller.
   */
  scope?: 'lexical' | 'dynamic';
  /** The names that it gives to the columns of the rows it returns. */
  columns?: string[];
  trigger?: Trigger;
  dialect?: string;
  span: Span;
}

export interface Trigger {
  table: TableName;
  /** What its body calls the table's rows. Fields that are set in those are stored in the table. */
  rows: string[];
}

/** An Oracle package's specification or body: stored routines, and the steps that set their shared variables. */
export interface Package {
  kind: 'package';
  name: string;
  body: Step[];
}

/** A named part of a workflow or ETL tool, or an anonymous block. It becomes the parent job of what it holds. */
export interface Task {
  kind: 'task';
  /** The job's kind, such as `workflow` or `mapping`. */
  as: string;
  name: string;
  /** The tasks that it waits for: a sibling's name, or else an outermost task's in any file, or `outermost/task`. */
  after?: string[];
  /** The tasks that it runs, named likewise. */
  calls?: string[];
  /** Further names by which tasks in any file may mean it, such as a scheduler's numeric code. */
  aliases?: string[];
  body: Step[];
  span: Span;
}
