import { EXPORT_FORMATS, exportLineage } from '../../export/formats';
import { layoutEngine } from '../canvas/layoutEngine';
import type { Analysis } from '../worker/Analysis';

/** The menu asks for these, so that the page's own script carries no exporter. */
export function exportFormats() {
  return EXPORT_FORMATS.map(({ name, label, extension }) => ({ name, label, extension }));
}

/** Each chunk becomes a blob at once, which the browser may keep on disk. */
export async function exported({ graph }: Analysis, format: string, table?: string): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const chunk of exportLineage(graph, format, { table, elk: layoutEngine }))
    parts.push(new Blob([chunk as BlobPart]));
  return new Blob(parts, { type: EXPORT_FORMATS.find(({ name }) => name === format)?.mediaType });
}

export function textBlob(chunks: Iterable<string>, type = 'text/plain'): Blob {
  return new Blob([...chunks], { type });
}
