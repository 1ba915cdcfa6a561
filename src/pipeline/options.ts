export interface InputFile {
  /** Relative to the project's folder. */
  path: string;
  content: string | Uint8Array;
}

export interface AnalyzeOptions {
  /** For the whole project. By default it is `auto`, which finds each file's own. */
  dialect?: string;
  /** Dialects by the path of a file or a folder. The longest path that holds a file counts. */
  dialects?: Record<string, string>;
  /** Columns of tables that no file defines. */
  schema?: Record<string, string[]>;
  /** Values for `${x}`, `{{ var('x') }}` and the like. */
  variables?: Record<string, string>;
}

export interface Progress {
  stage: 'opening' | 'reading' | 'resolving';
  /** Files finished in this stage, of `total`. */
  done: number;
  total: number;
  /** The file that was finished last. */
  path?: string;
}

export interface RunOptions {
  /** Cancels the run, which then rejects with the signal's reason. What was read so far stays cached. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
