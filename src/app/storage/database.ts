import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Choices, Nudges, ProjectEntry } from '../project/project';
import type { Folder } from '../worker/folders';

/** The version of what is stored. A release that changes it must migrate the older ones in `upgrade`. */
const VERSION = 1;

/** Small, and written at every change. */
export interface ProjectRecord extends ProjectEntry {
  choices: Choices;
  nudges: Nudges;
}

/** Large, and written when files come or go. */
export interface Contents {
  folders: Folder[];
  /** The text of the exported lineage that the project was opened from. */
  document?: string;
}

/** The last analysis, which spares a reopened project the next. `key` says what it was made from, and by which build. */
export interface Result {
  key: string;
  parts: Blob[];
}

interface Schema extends DBSchema {
  /** `revision` counts the writes, so that a tab can tell that another has written since it read. */
  projects: { key: string; value: ProjectRecord & { revision: number } };
  contents: { key: string; value: Contents };
  results: { key: string; value: Result };
}

export const STORES = ['projects', 'contents', 'results'] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>('upriver', VERSION, {
    upgrade(db) {
      for (const store of STORES) db.createObjectStore(store);
    },
    blocking() {
      opened?.then((db) => db.close());
      opened = undefined;
    },
  });
  return opened;
}
