import type { InputFile } from '../../pipeline/options';

/** Files that arrived together. Those given one by one share the folder with the empty name. */
export interface Folder {
  name: string;
  /** What stands before its files' paths in the project. It is fixed on arrival, since settings refer to paths. */
  prefix: string;
  files: Map<string, InputFile['content']>;
}

export type Arrivals = Map<string, Folder['files']>;

/** A folder replaces the one of its name, and a loose file the one of its path. */
export function withArrivals(folders: readonly Folder[], arrivals: Arrivals): Folder[] {
  const byName = new Map(folders.map((folder) => [folder.name, folder]));
  // A project's only folder is its root, so that paths are the same as on the command line.
  const isRoot = folders.length === 0 && arrivals.size === 1;
  for (const [name, files] of arrivals) {
    const known = byName.get(name);
    const prefix = known?.prefix ?? (isRoot || !name ? '' : `${name}/`);
    byName.delete(name);
    byName.set(name, { name, prefix, files: name ? files : new Map([...(known?.files ?? []), ...files]) });
  }
  return [...byName.values()];
}

export function withoutPaths(folders: readonly Folder[], gone: (path: string) => boolean): Folder[] {
  return folders
    .map((folder) => ({ ...folder, files: new Map([...folder.files].filter(([path]) => !gone(folder.prefix + path))) }))
    .filter(({ files }) => files.size > 0);
}

/** Every file by its path in the project. Of two with one path, the later arrival counts. */
export function filesOf(folders: readonly Folder[]): Folder['files'] {
  const all: Folder['files'] = new Map();
  for (const { prefix, files } of folders) for (const [path, content] of files) all.set(prefix + path, content);
  return all;
}
