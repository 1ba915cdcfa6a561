import type { Correction } from './correction';
import type { Run, Seen } from './runs';

/** The one document behind `analyze`, "Export JSON", `upriver export` and reopening. */
export interface Lineage {
  format: 'upriver';
  version: 1;
  datasets: Dataset[];
  jobs: Job[];
  tableEdges: TableEdge[];
  columnEdges: ColumnEdge[];
  problems: Problem[];
  /** Every file that was given, with how it was read or why it was not. */
  files?: FileSummary[];
  /** Variables that the files use and nothing gives a value. */
  placeholders?: Placeholder[];
  /** From run events and logs, oldest first. Absent where no file holds any. */
  runs?: Run[];
  /** What people corrected by hand. The lists above already reflect it. */
  corrections?: Correction[];
  /** How to get the uncorrected lists back, so that a reopened document's corrections can still be undone. */
  undo?: { [List in CorrectedList]: ListUndo<Lineage[List][number]> } & { runs?: ListUndo<Run> };
}

export type CorrectedList = 'datasets' | 'jobs' | 'tableEdges' | 'columnEdges';

export interface ListUndo<Item> {
  /** Positions, in the corrected list, of the items that corrections made or changed. */
  drop: number[];
  /** The items that corrections changed or removed, with their positions in the uncorrected list. */
  restore: { at: number; item: Item }[];
}

/** What people wrote about a dataset or a column. */
export interface Annotations {
  note?: string;
  owner?: string;
  tags?: string[];
  /** Tags that followed direct edges here from upstream. */
  inheritedTags?: string[];
}

/** Set on an edge that a person vouched for, or drew. */
export type Review = 'confirmed' | 'added';

/** Offsets in the user's own text, whatever was substituted. */
export type Span = [start: number, end: number];

/** Why something is a guess, or was skipped. It is put into words where it is shown. */
export interface Reason {
  code: string;
  params?: Record<string, string>;
}

/** `result` is the output of a bare SELECT. */
export type DatasetKind = 'table' | 'view' | 'temp' | 'file' | 'topic' | 'result';

export interface Dataset extends Annotations {
  /** Lower case, unquoted, and qualified as the SQL spells it: `ods.orders`. */
  id: string;
  /** As first written, in sorted path order. */
  name: string;
  kind: DatasetKind;
  comment?: string;
  columns: Column[];
}

export interface Column extends Annotations {
  name: string;
  type?: string;
  comment?: string;
}

/** One statement or ETL step that moves data, or a procedure, script or workflow that holds some. */
export interface Job {
  id: string;
  kind: string;
  /** What the user calls it, for the jobs that have a name: procedures, tasks, mappings. */
  name?: string;
  file: string;
  line: number;
  span: Span;
  sql?: string;
  dialect?: string;
  /** The id of the procedure, script or workflow that holds it. */
  parent?: string;
  reads: string[];
  writes: string[];
  confidence: number;
  /** The tests of the branches around it, as written. */
  condition?: string;
  /** Set when `sql` was reconstructed from strings, and so differs from the text at `span`. */
  dynamic?: boolean;
  /** Ids of the jobs that this one calls. */
  calls?: string[];
  /** Ids of the jobs that a scheduler runs this one after. */
  after?: string[];
}

export interface TableEdge {
  from: string;
  to: string;
  job: string;
  confidence: number;
  reason?: Reason;
  review?: Review;
  seen?: Seen;
}

export type DirectSubtype = 'IDENTITY' | 'TRANSFORMATION' | 'AGGREGATION';
/** Indirect, on one column. */
export type ColumnInfluence = 'CONDITIONAL' | 'WINDOW';
/** Indirect, on every row of the target. */
export type RowInfluence = 'JOIN' | 'FILTER' | 'GROUP_BY' | 'SORT';

export interface ColumnEdge {
  /** The column is `*` where the dataset's columns are unknown. */
  from: { dataset: string; column: string };
  /** A null column means that every row of the dataset is influenced. */
  to: { dataset: string; column: string | null };
  job: string;
  type: 'DIRECT' | 'INDIRECT';
  subtype: DirectSubtype | ColumnInfluence | RowInfluence;
  expression?: string;
  span?: Span;
  confidence: number;
  reason?: Reason;
  review?: Review;
  seen?: Seen;
}

/** `error` means that lineage may be missing. */
export type Severity = 'error' | 'warning' | 'info';

export interface Problem extends Reason {
  file: string;
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  severity: Severity;
  /** In English. */
  message: string;
}

export interface FileSummary {
  path: string;
  /** The reader that took it, such as `sql` or `datax`. */
  format?: string;
  dialect?: string;
  skipped?: Reason;
}

export interface Placeholder {
  name: string;
  files: string[];
}
