import type { Reading, ReadOptions } from '../model/reading';

/** A pure function of its arguments, so that it can run in any worker and its result can be cached. */
export type Reader = (text: string, options: ReadOptions, claim?: Claim) => Promise<Reading>;

/** A kind of file that has lineage in it. Its reader's module loads only when such a file turns up. */
export interface Format {
  name: string;
  /** `fileName` has no folder, and is in lower case. Every text file is put to this test, so it must be cheap. */
  recognises(fileName: string, text: string): boolean;
  load(): Promise<Reader>;
  /** For a format whose files make sense only as a project, as dbt's do. */
  project?: {
    applies(files: TextFile[]): boolean;
    load(): Promise<Gatherer>;
  };
}

export interface TextFile {
  path: string;
  text: string;
}

/** Sees every text file before any is read, and claims by path those that belong to its format. */
export type Gatherer = (files: TextFile[], options: ReadOptions) => Promise<Map<string, Claim>>;

/** What a reader must know of the project around one file. Both parts are plain data, Maps and Sets included. */
export interface Claim {
  /** What many files share. It goes to each worker once, and the reader gets the same object every time. */
  context: object;
  /** What is particular to this file, such as a model's name. */
  file?: unknown;
}
