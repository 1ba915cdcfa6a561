import { ignoredBy } from '../../graph/documents/ignoredBy';
import { compareText } from '../../model/compareText';
import type { Placeholder } from '../../model/lineage';
import { textBlob } from '../exporting/exportAnswers';
import type { Analysis } from '../worker/Analysis';
import { type FileEntry, fileTree } from './fileTree';

export interface FileQuery {
  filter: string;
  onlySkipped: boolean;
  /** The folders that the user opened or closed. */
  toggled: string[];
}

function allFiles(_: unknown, { graph, files, choices }: Analysis): FileEntry[] {
  const ignored = ignoredBy(choices.settings.ignore);
  const errors = new Map<string, number>();
  for (const { file, severity } of graph.lineage.problems)
    if (severity === 'error') errors.set(file, (errors.get(file) ?? 0) + 1);
  const excluded = [...files.keys()].filter(ignored).map((path) => ({ path, excluded: true }));
  return [...(graph.lineage.files ?? []), ...excluded]
    .map((file) => ({
      excluded: false,
      ...file,
      errors: errors.get(file.path) ?? 0,
    }))
    .sort((a, b) => compareText(a.path, b.path));
}

export function fileList(analysis: Analysis, { filter, onlySkipped, toggled }: FileQuery) {
  const all = analysis.once(allFiles);
  const unread = all.filter(({ skipped, excluded }) => skipped || excluded);
  const text = filter.trim().toLowerCase();
  const matching = (onlySkipped ? unread : all).filter(({ path }) => path.toLowerCase().includes(text));
  return { rows: fileTree(matching, toggled), total: all.length, skipped: unread.length };
}

export function placeholders({ graph }: Analysis): Placeholder[] {
  return graph.lineage.placeholders ?? [];
}

export async function settingsFile({ choices }: Analysis): Promise<Blob> {
  const { writeSettings } = await import('../../graph/documents/settingsFile');
  return textBlob([writeSettings(choices.settings)], 'application/json');
}
