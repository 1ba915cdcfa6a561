/** What the page and its worker tell each other about a project. */
import type { Point } from '../../export/picture/picture';
import type { Reason } from '../../model/lineage';
import type { Settings } from '../../model/settings';
import type { Progress } from '../../pipeline/options';

/** How far cards were dragged from their laid-out places: by the name of the picture, then by card. */
export type Nudges = Map<string, Map<string, Point>>;

/** All that a user changes without touching a file. Undo goes back to an earlier one. */
export interface Choices {
  settings: Settings;
  /** Texts edited in the page, by path. They stand in for the files, which stay as they were. */
  edits: Map<string, string>;
}

/** Where a project's lineage comes from. A `document` is an exported JSON, which holds no files. */
export type Origin = 'files' | 'sample' | 'document' | 'server';

export interface ProjectEntry {
  id: string;
  name: string;
  origin: Origin;
  savedAt: number;
}

/** Enough of the open project to draw the shell. Everything else is asked for. */
export interface Project extends ProjectEntry {
  choices: Choices;
  nudges: Nudges;
  summary: Summary;
}

export interface Summary {
  tables: number;
  files: number;
  errors: number;
  problems: number;
  /** Guessed edges, and corrections whose subject has gone. */
  toReview: number;
  hasSchedule: boolean;
  runs: number;
  /** The failed runs whose effects still stand. */
  failures: number;
  /** The name of the version that the project is being compared with. */
  baseline?: string;
}

export type Trouble =
  | { kind: 'storageFull' | 'storageBlocked' | 'openElsewhere' | 'savedByNewer' }
  | { kind: 'savedAsCopy'; id: string; name: string }
  | { kind: 'unreadable'; path: string }
  | { kind: 'refused'; path: string; reason: Reason };

export interface WorkerListener {
  onProgress(progress: Progress): void;
  onTrouble(trouble: Trouble): void;
}
