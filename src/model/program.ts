/**
 * What a file does when it runs: statements, and the control flow around them. SQL scripts, stored procedures,
 * shell, Python and workflows all lower to these steps, and the linker interprets them.
 */
import type { Span } from './lineage';
import type { Clause, Expr, Query } from './query';
import type { Statement } from './statement';

export type Step =
  Statement | Use | Include | Assign | Fetch | Branch | Loop | Invoke | Execute | Return | Routine | Task;

/** USE, `SET search_path` and their kin. */
export interface Use {
  kind: 'use';
  /** Qualifiers to try in order, each in parts: `[['sales'], ['public']]`. */
  searchPath: string[][];
  /** Set where it names the level above schemas: T-SQL's USE, `USE CATALOG`, Snowflake's `USE DATABASE`. */
  catalog?: boolean;
}

/** Runs another file: `\i`, `source`, `@file`, `:r`, `hive -f`, a Kettle job entry. */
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
  name: string;
  value: Clause;
}

/** `SELECT … INTO a, b`: one variable for each column, or one record for the whole row. */
export interface Fetch {
  kind: 'fetch';
  into: string[];
  query: Query;
  span: Span;
}

/** IF, CASE and exception handlers. Every arm counts. One without a condition is the ELSE. */
export interface Branch {
  kind: 'branch';
  arms: { condition?: Clause; body: Step[] }[];
}

export interface Loop {
  kind: 'loop';
  /** What the loop's variable takes: each row of a query, or each of some values. */
  each?: { name: string; of: Query | Expr[] };
  body: Step[];
}

export interface Invoke {
  kind: 'invoke';
  name: string;
  args: { name?: string; value: Clause }[];
  span: Span;
}

/** Runs a string as SQL. */
export interface Execute {
  kind: 'execute';
  sql: Expr;
  dialect?: string;
  binds?: { name?: string; value: Clause }[];
  into?: string[];
  span: Span;
}

export interface Return {
  kind: 'return';
  value?: Clause;
}

export interface Routine {
  kind: 'routine';
  as: 'procedure' | 'function' | 'trigger';
  name: string;
  params: { name: string; out?: boolean; default?: Clause }[];
  body: Step[];
  span: Span;
}

/** A named part of a workflow or ETL tool. It becomes the parent job of what it holds. */
export interface Task {
  kind: 'task';
  /** The job's kind, such as `workflow` or `mapping`. */
  as: string;
  name: string;
  /** Names of the tasks that it waits for. */
  after?: string[];
  body: Step[];
  span: Span;
}
