import type { FileSummary } from '../../model/lineage';

export interface FileEntry extends FileSummary {
  excluded: boolean;
  errors: number;
}

export interface FileRow extends FileEntry {
  /** Its path from the row above it in the tree. */
  name: string;
  depth: number;
  /** Set on a folder: how many files it holds, at any depth. */
  files?: number;
  open?: boolean;
}

interface Folder {
  files: number;
  errors: number;
  excluded: boolean;
  dialects: Set<string>;
}

/** With more files than this, folders start closed. */
const FEW_FILES = 300;

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/(?<=.)\//g)].map(({ index }) => path.slice(0, index));
}

function foldersOf(files: FileEntry[]): Map<string, Folder> {
  const folders = new Map<string, Folder>();
  for (const { path, errors, excluded, dialect } of files) {
    for (const above of foldersAbove(path)) {
      const folder = folders.get(above) ?? { files: 0, errors: 0, excluded: true, dialects: new Set() };
      folders.set(above, folder);
      folder.files++;
      folder.errors += errors;
      folder.excluded &&= excluded;
      if (dialect) folder.dialects.add(dialect);
    }
  }
  return folders;
}

/**
 * The rows in sight, for files in sorted order. A folder that holds only one other shares its row: `src/main/sql`.
 * `toggled` are the folders that the user opened or closed.
 */
export function fileTree(files: FileEntry[], toggled: string[]): FileRow[] {
  const folders = foldersOf(files);
  const rows = new Map<string, FileRow>();
  for (const file of files) {
    const above = foldersAbove(file.path).map((path) => ({ path, ...(folders.get(path) as Folder) }));
    const entries = above
      .filter((folder, index) => folder.files !== above[index + 1]?.files)
      .map(({ dialects, ...folder }) => ({
        ...folder,
        dialect: [...dialects].join(', '),
        open: (files.length <= FEW_FILES || folder.files === files.length) !== toggled.includes(folder.path),
      }));
    let parent = '';
    for (const [depth, entry] of [...entries, file].entries()) {
      if (!rows.has(entry.path)) rows.set(entry.path, { ...entry, depth, name: entry.path.slice(parent.length) });
      if ('open' in entry && !entry.open) break;
      parent = `${entry.path}/`;
    }
  }
  return [...rows.values()];
}
