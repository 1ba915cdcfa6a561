import type { Correction } from './correction';

export const SETTINGS_FILE = 'upriver.json';

/** A project's settings, as the page and the command line share them. */
export interface Settings {
  dialect?: string;
  /** Dialects for single files or folders, by path. */
  dialects?: Record<string, string>;
  variables?: Record<string, string>;
  /** Columns of tables that no file defines. */
  schema?: Record<string, string[]>;
  /** Patterns as in `.gitignore`. */
  ignore?: string[];
  corrections?: Correction[];
}
