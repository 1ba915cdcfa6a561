import { extensionOf } from '../../model/paths';
import {
  inMegabytes,
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_DEPTH,
  MAX_ARCHIVE_FILES,
  MAX_FILE_BYTES,
  TOO_LARGE,
} from '../limits';
import type { InputFile } from '../options';
import { type Entry, refused } from './entry';
import { normalisePath, skippedByPath } from './paths';

/** What is left of an archive's limits. The archives inside it draw on the same. */
interface Allowance {
  bytes: number;
  files: number;
}

/** The file itself or, for a `.zip`, the files in it, as though the archive were a folder. */
export async function entriesOf({ path, content }: InputFile, allowance?: Allowance, depth = 0): Promise<Entry[]> {
  const unwanted = turnAway(path, content === TOO_LARGE ? Number.POSITIVE_INFINITY : content.length);
  if (unwanted) return [unwanted];
  if (typeof content === 'string') return [{ path, text: content }];
  if (extensionOf(path) !== 'zip') return [{ path, bytes: content }];
  if (depth >= MAX_ARCHIVE_DEPTH) return [refused(path, 'archive-too-deep', { limit: `${MAX_ARCHIVE_DEPTH}` })];
  try {
    return await unpack(path, content, allowance ?? { bytes: MAX_ARCHIVE_BYTES, files: MAX_ARCHIVE_FILES }, depth);
  } catch (error) {
    return [refused(path, 'archive-unreadable', { cause: error instanceof Error ? error.message : `${error}` })];
  }
}

function turnAway(path: string, size: number): Entry | undefined {
  const skipped = skippedByPath(path);
  if (skipped) return { path, skipped };
  return size > MAX_FILE_BYTES ? refused(path, 'file-too-large', { limit: inMegabytes(MAX_FILE_BYTES) }) : undefined;
}

async function unpack(archive: string, bytes: Uint8Array, allowance: Allowance, depth: number): Promise<Entry[]> {
  const { unzipSync } = await import('fflate');
  const { nameInArchive } = await import('./nameInArchive');
  const pathOf = (name: string) => `${archive}/${normalisePath(nameInArchive(name))}`;
  const entries: Entry[] = [];
  const wanted = new Set<string>();

  // The first pass reads the directory alone, so that an archive past the limits is refused before it expands.
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (name.endsWith('/')) return false;
      const unwanted = turnAway(pathOf(name), originalSize);
      if (unwanted) entries.push(unwanted);
      else wanted.add(name);
      allowance.files -= 1;
      allowance.bytes -= unwanted ? 0 : originalSize;
      return false;
    },
  });
  if (allowance.bytes < 0 || allowance.files < 0) {
    const limits = { size: inMegabytes(MAX_ARCHIVE_BYTES), files: `${MAX_ARCHIVE_FILES}` };
    return [refused(archive, 'archive-too-large', limits)];
  }

  for (const [name, content] of Object.entries(unzipSync(bytes, { filter: ({ name }) => wanted.has(name) }))) {
    for (const entry of await entriesOf({ path: pathOf(name), content }, allowance, depth + 1)) entries.push(entry);
  }
  return entries;
}
