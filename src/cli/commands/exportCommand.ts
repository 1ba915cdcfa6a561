import { EXPORT_FORMATS, exportLineage } from '../../export/formats';
import { DIRECTIONS } from '../../graph/place';
import type { Call } from '../Call';
import { EXIT, type ExitStatus, UsageError } from '../command';
import { findTable } from '../findPlace';
import { openProject } from '../project/project';
import { writeResult } from '../writeResult';

export async function exportCommand(call: Call): Promise<ExitStatus> {
  const format = formatFor(call);
  const [table, depth] = [call.text('table'), call.count('depth')];
  const directions = DIRECTIONS.filter((direction) => call.has(direction));
  if (table === undefined && (directions.length > 0 || depth !== undefined)) {
    throw new UsageError('--upstream, --downstream and --depth need --table.');
  }
  const project = await openProject(call, call.positionals);
  const chunks = exportLineage(project.graph, format, {
    table: table === undefined ? undefined : findTable(project.graph, table).id,
    direction: directions.length === 1 ? directions[0] : undefined,
    depth,
    columns: call.has('columns'),
    namespace: call.text('namespace'),
    elk: async () => new (await import('elkjs/lib/elk.bundled.js')).default(),
  });
  await writeResult(call, chunks, [project]);
  return EXIT.ok;
}

function formatFor(call: Call): string {
  const output = call.text('output')?.toLowerCase();
  if ((call.text('format') ?? output)?.match(/(^|\.)png$/)) {
    throw new UsageError('PNG is exported from the page. Here, use --format svg, or pipe --format dot to "dot -Tpng".');
  }
  // `x.tree.json` ends in two formats' extensions, and the later one is the longer.
  const implied = EXPORT_FORMATS.findLast(({ extension }) => output?.endsWith(`.${extension}`));
  const format =
    call.oneOf(
      'format',
      EXPORT_FORMATS.map(({ name }) => name),
    ) ??
    implied?.name ??
    'json';
  if (format === 'neo4j' && !output && call.terminal.stdout.isTTY) {
    throw new UsageError('The neo4j format is a zip file. Name one with --output.');
  }
  return format;
}
