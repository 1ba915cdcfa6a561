import { buffer } from 'node:stream/consumers';
import type { ExportOptions } from '../export/exporter';
import { exportLineage } from '../export/formats';
import type { LineageGraph } from '../graph/LineageGraph';

export function exportedBytes(graph: LineageGraph, format: string, options?: Partial<ExportOptions>): Promise<Buffer> {
  const elk = async () => new (await import('elkjs/lib/elk.bundled.js')).default();
  return buffer(exportLineage(graph, format, { elk, ...options }));
}

export async function exported(graph: LineageGraph, format: string, options?: Partial<ExportOptions>): Promise<string> {
  return (await exportedBytes(graph, format, options)).toString();
}
