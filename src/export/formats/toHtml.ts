import type { LineageGraph } from '../../graph/LineageGraph';
import type { ExportOptions } from '../exporter';
import { jsonByLines } from '../jsonByLines';
import { escapeMarkup } from '../markup';
import { VIEWER_BODY, VIEWER_STYLE } from '../viewer/page';

/** Whatever the file holds, it can load nothing and send nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

/** The document and a small viewer for it, in one file. */
export async function toHtml({ lineage }: LineageGraph, { table = '' }: ExportOptions): Promise<Iterable<string>> {
  const { default: script } = await import('../viewer/viewer.ts?bundle');
  const { format, version, datasets, jobs, tableEdges, columnEdges } = lineage;

  function* chunks(): Generator<string> {
    yield `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n`;
    yield `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n`;
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">\n';
    yield `<title>${escapeMarkup(table || 'Lineage')} · Upriver</title>\n<style>${VIEWER_STYLE}</style>\n${VIEWER_BODY}\n`;
    yield `<script type="application/json" id="lineage" data-table="${escapeMarkup(table)}">`;
    for (const line of jsonByLines({ format, version, datasets, jobs, tableEdges, columnEdges, problems: [] })) {
      yield line.replaceAll('<', '\\u003c');
    }
    yield `</script>\n<script type="module">${script}</script>\n</html>\n`;
  }
  return chunks();
}
