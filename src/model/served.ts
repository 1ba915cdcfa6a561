import type { Settings } from './settings';

/** The `<meta>` that `upriver <paths>` adds to the page. Its content is the address of the routes. */
export const SERVER_META = 'upriver-server';

/** The `changes` field of `GET api/files`. The form's `file` fields hold the content of `paths`, in order. */
export interface ServedFiles {
  name: string;
  /** Send it back as `since` to get only what has changed. */
  revision: string;
  /** Whether `paths` is every file, and not only the changed ones. */
  complete: boolean;
  paths: string[];
  removed: string[];
}

/** `GET api/settings`. `PUT` takes `settings` and `revision`, and refuses if the file has changed since. */
export interface ServedSettings {
  settings: Settings;
  /** From the command line's flags. They apply on top of `settings`, and are never saved. */
  overrides: Settings;
  revision: string;
}

/** The events of `api/events`. Each means "ask again". */
export type ServedEvent = 'files' | 'settings';
