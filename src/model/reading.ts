import type { Column, Reason } from './lineage';
import type { ProblemCode } from './messages/catalog';
import type { Step } from './program';
import type { RunRecord } from './runs';

/** What a reader makes of one text. It holds offsets but no path, so that identical texts can share it. */
export interface Reading {
  steps: Step[];
  findings: Finding[];
  dialect?: string;
  /** Variables that the text uses and nothing gave a value. */
  placeholders?: string[];
  /** The text variables that it sets, for a script that includes it. */
  defines?: Record<string, string>;
  /** From a catalog export: the columns of tables, for those that no file defines. */
  schema?: [table: string, columns: Column[]][];
  runRecords?: RunRecord[];
  /** Set when the text turned out not to be for this reader, such as prose in a `.txt` file. */
  skipped?: Reason;
}

/** A problem before it is given a file, a line and words. */
export interface Finding {
  code: ProblemCode;
  params?: Record<string, string>;
  offset: number;
}

export interface ReadOptions {
  /** A dialect's name, or `auto`. */
  dialect: string;
  /** Values for text variables such as `${x}`. Those that the text itself sets come first. */
  variables: Record<string, string>;
  /** Those of `variables` that a calling file gave, and not the user. Only these outrank a job's own parameters. */
  passed?: string[];
  /** Of the file, in lower case and without the dot. It is empty where the file has none, and absent for embedded SQL. */
  extension?: string;
  /** The text has been through Jinja already, so any braces in it are its own. */
  rendered?: boolean;
}
