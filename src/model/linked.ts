/** What the linker hands to the resolver: the project as straight-line statements, with control flow gone. */
import type { Job } from './lineage';
import type { Doubt, Expr, Query } from './query';
import type { Finding } from './reading';
import type { Statement } from './statement';

export interface LinkedProject {
  /** By sorted path, and within a file in the order in which they run. */
  statements: LinkedStatement[];
  /** Procedures, scripts and workflows. The resolver adds what their statements read and write. */
  containers: Omit<Job, 'line' | 'reads' | 'writes'>[];
  findings: FileFinding[];
  /** What the texts that ran left unresolved. An included file's are those that its caller did not supply. */
  placeholders?: { file: string; names: string[] }[];
}

export interface FileFinding extends Finding {
  file: string;
}

/** What gives a name its meaning at one point of a run. */
export interface Context {
  /** Whose temp tables it sees: the path of the outermost script, or that of a procedure followed by its name. */
  session: string;
  /** From USE and `search_path`: the qualifiers to try, in order. */
  searchPath: string[][];
  /** From T-SQL's USE or `USE CATALOG`: what stands before a schema. */
  catalog?: string;
  variables?: Variables;
  /** Temp tables that a caller or a called procedure made, by their last name part, with the session that owns each. */
  sharedTemps?: Pick<ReadonlyMap<string, string>, 'get'>;
}

export interface LinkedStatement extends Context {
  statement: Statement;
  /** The file that the statement's spans point into. */
  file: string;
  /** The id of its container. */
  parent?: string;
  condition?: string;
  dynamic?: boolean;
  doubt?: Doubt;
}

/** Each variable's possible values, one for each branch that may have set it. A constant has none. */
export type Variables = ReadonlyMap<string, Value[]>;

/**
 * A variable's value, left unevaluated with the context that it was assigned in. The resolver traces it back to
 * stored columns when a statement uses the variable.
 */
export type Value = { context: Context } & (
  | { kind: 'expr'; expr: Expr }
  /** One column of a query, by position. */
  | { kind: 'column'; query: Query; index: number }
  /** A record, a cursor's row, a collection of rows, or a trigger's NEW and OLD. */
  | { kind: 'row'; query: Query }
);
