/** What happened at run time: as readers find it in files, and as the lineage document holds it. */
import type { Column, ColumnEdge, Span } from './lineage';
import type { DatasetRef } from './query';

/** Where an edge was found. In a document without run events it is left out, and means `code`. */
export type Seen = 'code' | 'run' | 'both';

export type RunStatus = 'succeeded' | 'failed' | 'unfinished';

export interface Software {
  name: string;
  version: string;
}

interface RunDetails {
  /** In milliseconds since 1970, like `time`. */
  started?: number;
  error?: string;
  owner?: string;
  /** The id of a Spline event's execution plan. */
  plan?: string;
  applicationId?: string;
  system?: Software;
  agent?: Software;
}

export interface Run extends RunDetails {
  /** The event id: OpenLineage's `runId`, or Spline's `planId:timestamp`. */
  id: string;
  /** Its job's name. */
  name: string;
  /** What all runs of one job share. */
  series: string;
  status: RunStatus;
  /** When it ended, which is also when it is taken to have read and written. If unfinished, when it was last heard of. */
  time: number;
  reads: string[];
  /** What it wrote or, if it did not succeed, was meant to write. */
  writes: { dataset: string; overwrite: boolean }[];
  file: string;
  line: number;
}

/** One event, plan or row of a log. It may tell only part of a run, or describe a job or a dataset with no run. */
export interface RunRecord extends RunDetails {
  source: 'openlineage' | 'spline' | 'log';
  span: Span;
  run?: string;
  job?: { series: string; name: string };
  status?: RunStatus;
  time?: number;
  reads: Sighting[];
  writes: Sighting[];
}

/** What a record says of one dataset. */
export interface Sighting {
  dataset: DatasetRef;
  /** Where a table's files are. Other records may know it by that path alone. */
  path?: string;
  columns?: Column[];
  comment?: string;
  owner?: string;
  overwrite?: boolean;
  feeds?: Feed[];
}

/** A column edge into the dataset that is sighted. */
export interface Feed extends Pick<ColumnEdge, 'subtype' | 'expression'> {
  from: DatasetRef;
  column: string;
  to: string | null;
}
