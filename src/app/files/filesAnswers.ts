import { ignoredBy } from '../../graph/documents/ignoredBy';
import type { FileSummary, Placeholder } from '../../model/lineage';
import { textBlob } from '../exporting/exportAnswers';
import type { Analysis } from '../worker/Analysis';

export interface FileRow extends FileSummary {
  /** Set on a folder: how many files it holds, at any depth. */
  files?: number;
  depth: number;
  excluded: boolean;
  errors: number;
}

export interface FileQuery {
  filter: string;
  onlySkipped: boolean;
  /** The folders that the user opened or closed, which are the other way round from the rest. */
  toggled: string[];
}

/** A project with no more files than this is listed with every folder open. */
const FEW_FILES = 40;

function allFiles(_: unknown, { graph, files, choices }: Analysis): FileRow[] {
  const ignored = ignoredBy(choices.settings.ignore);
  const errors = new Map<string, number>();
  for (const { file, severity } of graph.lineage.problems)
    if (severity === 'error') errors.set(file, (errors.get(file) ?? 0) + 1);
  const excluded = [...files.keys()].filter(ignored).map((path) => ({ path, excluded: true }));
  return [...(graph.lineage.files ?? []), ...excluded]
    .map((file) => ({
      excluded: false,
      ...file,
      depth: file.path.split('/').length - 1,
      errors: errors.get(file.path) ?? 0,
    }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Files under their folders. A folder shows the dialect that its files share, if they do. */
export function fileList(analysis: Analysis, { filter, onlySkipped, toggled }: FileQuery) {
  const all = analysis.once(allFiles);
  const text = filter.trim().toLowerCase();
  const matching = all.filter(
    ({ path, skipped, excluded }) => path.toLowerCase().includes(text) && (!onlySkipped || skipped || excluded),
  );
  const opensAll = matching.length <= FEW_FILES || text !== '';
  const folders = new Map<string, FileRow & { files: number }>();
  const rows: FileRow[] = [];

  for (const file of matching) {
    let inSight = true;
    for (let end = file.path.indexOf('/'), depth = 0; end > 0; end = file.path.indexOf('/', end + 1), depth++) {
      const path = file.path.slice(0, end);
      const folder = folders.get(path) ?? { path, depth, files: 0, errors: 0, excluded: true };
      if (inSight && folder.files === 0) rows.push(folder);
      folders.set(path, folder);
      folder.files++;
      folder.errors += file.errors;
      folder.excluded &&= file.excluded;
      if (file.dialect) folder.dialect = (folder.dialect ?? file.dialect) === file.dialect ? file.dialect : '';
      inSight &&= opensAll !== toggled.includes(path);
    }
    if (inSight) rows.push(file);
  }
  return {
    rows,
    opensAll,
    total: all.length,
    skipped: all.filter(({ skipped, excluded }) => skipped || excluded).length,
  };
}

export function placeholders({ graph }: Analysis): Placeholder[] {
  return graph.lineage.placeholders ?? [];
}

export async function settingsFile({ choices }: Analysis): Promise<Blob> {
  const { writeSettings } = await import('../../graph/documents/settingsFile');
  return textBlob([writeSettings(choices.settings)], 'application/json');
}
