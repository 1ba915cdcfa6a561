import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UsageError } from '../command';

export interface Listing {
  /** Each file's place on disk, by its path in the project. */
  files: Map<string, string>;
  folders: string[];
  /** Symbolic links that lead out of the given paths. */
  escapes: string[];
}

/** The folder that the project's paths are relative to: the deepest one that holds all the given paths. */
export function rootOf(paths: string[]): string {
  const folders = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UsageError(`There is no file or folder ${path}.`);
    return stats.isDirectory() ? resolve(path) : dirname(resolve(path));
  });
  let root = folders[0] ?? resolve();
  for (const folder of folders) while (!holds(root, folder) && dirname(root) !== root) root = dirname(root);
  return root;
}

export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** No link is followed: what it leads to is either listed under its own name, or not ours to read. */
export function listFiles(root: string, paths: string[], isWanted: (path: string) => boolean): Listing {
  const listing: Listing = { files: new Map(), folders: [], escapes: [] };
  const inProject = (place: string) => relative(root, place).replaceAll(sep, '/');
  const given = paths.flatMap((path) => realOf(path) ?? []);

  for (const place of new Set(paths.map((path) => resolve(path)))) {
    const stats = statSync(place, { throwIfNoEntry: false });
    if (stats?.isDirectory()) listing.folders.push(place);
    else if (stats) listing.files.set(inProject(place), place);
  }
  for (const folder of listing.folders) {
    const prefix = folder === root ? '' : `${inProject(folder)}/`;
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const [path, place] = [prefix + entry.name, join(folder, entry.name)];
      if (!isWanted(entry.isDirectory() ? `${path}/` : path)) continue;
      if (entry.isDirectory()) listing.folders.push(place);
      else if (entry.isFile()) listing.files.set(path, place);
      else if (entry.isSymbolicLink()) {
        const target = realOf(place);
        if (target && !given.some((each) => holds(each, target))) listing.escapes.push(path);
      }
    }
  }
  return listing;
}

/** Undefined where there is nothing, as at the end of a broken link. */
export function realOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
