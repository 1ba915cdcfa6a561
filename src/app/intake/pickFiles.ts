import { skippedByPath } from '../../pipeline/intake/paths';
import type { PickedFile } from './pickedFile';

function picked(fullPath: string, content?: PickedFile['content']): PickedFile {
  const slash = fullPath.indexOf('/');
  return { folder: fullPath.slice(0, Math.max(0, slash)), path: fullPath.slice(slash + 1), content };
}

/** From an `<input>`, which gives a folder's files with the folder's name before each path. */
export function chosenFiles(files: FileList): PickedFile[] {
  return [...files].map((file) => picked(file.webkitRelativePath || file.name, file));
}

/** A drop's items are gone once its event has been handled, so they are taken at once and walked later. */
export function droppedFiles({ items }: DataTransfer): () => Promise<PickedFile[]> {
  const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  return async () => (await Promise.all(dropped.map(filesIn))).flat();
}

async function filesIn(entry: FileSystemEntry | File): Promise<PickedFile[]> {
  if (entry instanceof File) return [picked(entry.webkitRelativePath || entry.name, entry)];
  const path = entry.fullPath.slice(1);
  // A folder such as .git is listed as one skipped entry, and never entered.
  if (skippedByPath(picked(path).path)) return [picked(path, '')];
  if (entry.isFile)
    return [{ ...picked(path), open: () => new Promise((entry as FileSystemFileEntry).file.bind(entry)) }];
  try {
    return (await Promise.all((await childrenOf(entry as FileSystemDirectoryEntry)).map(filesIn))).flat();
  } catch {
    return [picked(path)];
  }
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const pages: FileSystemEntry[][] = [];
  // A reader gives a hundred entries at a time, and then an empty page.
  do pages.push(await new Promise(reader.readEntries.bind(reader)));
  while (pages.at(-1)?.length);
  return pages.flat();
}
