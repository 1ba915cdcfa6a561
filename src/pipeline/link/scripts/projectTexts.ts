/** A script's view of the disk, which is the project's files. */

import { verbatim } from '../../../model/mappedText';
import { fileNameOf, folderOf } from '../../../model/paths';
import { type Datum, textDatum } from '../datum';
import type { Run } from '../Run';
import { wildcardTest } from './wildcardTest';

/** A file that the project lacks has an unknown text, named after the file. */
export function fileText(run: Run, path: string): Datum {
  const file = run.files.find(path, run.file);
  const text = file === undefined ? undefined : run.linker.services.texts?.get(file);
  if (file === undefined || text === undefined) {
    return { kind: 'unknown', name: fileNameOf(path).replace(/[^\p{L}\d_.]/gu, '') || undefined };
  }
  return textDatum(run.files.locateText(file, verbatim(text)));
}

/** The files that `dir/*.sql` means: those in the nearest folder that is named `dir`, or else beside the script. */
export function filesMatching(run: Run, pattern: string): string[] {
  const [name = '', folder = '.'] = pattern.split('/').filter(Boolean).reverse();
  const matches = wildcardTest(name);
  const home = folderOf(run.file);
  const isHere = folder === '.' || folder.includes('${');
  const inFolder = isHere ? run.files.inFolder(home) : run.files.inFoldersNamed(folder);
  const found = inFolder.filter((path) => matches(fileNameOf(path)));
  const below = found.filter((path) => path.startsWith(home));
  // As the script would see them: the folders above it may have spaces, at which the shell would split.
  return below.length > 0 ? below.filter((path) => path !== run.file).map((path) => path.slice(home.length)) : found;
}
