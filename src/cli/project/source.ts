import { isAbsolute, join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { oneLine } from '../../export/plainText';
import type { Settings } from '../../model/settings';
import type { Call } from '../Call';
import { UsageError } from '../command';
import { holds, type Listing, listFiles, rootOf } from './listFiles';
import { readInput } from './readInput';
import { settingsOnDisk, settingsPlace, wantedUnder } from './settings';

/** A project's files, from wherever they came. */
export interface Source {
  files: { path: string; content: Uint8Array }[];
  settings: Settings;
  /** Whether it is one file that was named, and so may be an exported document. */
  isLone: boolean;
  /** A path in the project as the user would write it, so that a terminal or an editor can open it. */
  shown(path: string): string;
  /** The places on disk of the files, by their paths. */
  places: ReadonlyMap<string, string>;
  /** What else was read from disk, or named on the command line. */
  named: string[];
}

/** `-` alone is standard input. */
export async function sourceOnDisk(call: Call, paths: string[]): Promise<Source> {
  if (paths.length === 0) throw new UsageError('Give the folders or files to read. "." is the current folder.');
  const isPiped = paths.length === 1 && paths[0] === '-';
  const root = rootOf(isPiped ? [] : paths);
  const settings = await settingsOnDisk(call, root);
  const listing = listFiles(root, isPiped ? [] : paths, wantedUnder(settings));
  const shown = shownFrom(root, paths);
  noteEscapes(call, listing, shown);
  const files = isPiped
    ? [{ path: 'stdin.sql', content: await buffer(call.terminal.stdin) }]
    : [...listing.files].map(([path, place]) => ({ path, content: readInput(place) }));
  return {
    files,
    settings,
    isLone: files.length === 1 && listing.folders.length === 0,
    shown,
    places: listing.files,
    named: [...paths, settingsPlace(call, root), ...call.texts('schema')],
  };
}

export function shownFrom(root: string, given: string[]): Source['shown'] {
  const base = given.some(isAbsolute) && !holds('.', root) ? root : relative('.', root);
  return (path) => join(base, path);
}

export function noteEscapes(call: Call, { escapes }: Listing, shown: Source['shown']): void {
  for (const path of call.has('quiet') ? [] : escapes) {
    call.note(`${oneLine(shown(path))}: not read, since it is a link out of the given paths. Name it to include it.`);
  }
}
