import type { MappedText } from '../../model/mappedText';
import type { Reading, ReadOptions } from '../../model/reading';
import { Flow, type Stream } from '../flow/Flow';
import { inOrder } from '../flow/inOrder';
import { JobContext } from '../flow/JobContext';
import type { JsonNode } from '../syntax/JsonNode';
import { Block } from './Block';
import { parseHocon } from './parseHocon';
import { runSink } from './runSink';
import { sourceTables, type Table } from './sourceTables';
import { transformed } from './transformed';

const VARIABLE = /\$\{\??([\w.-]+)(?::(?<fallback>[^{}]*))?\}/g;

/** Reads a SeaTunnel job, in HOCON or JSON. The `-i` variables of whatever runs it are `options.variables`. */
export async function readSeatunnel(source: MappedText, options: ReadOptions): Promise<Reading> {
  const { root, findings } = parseHocon(source);
  const context = new JobContext(options, VARIABLE);
  context.absorb({ findings });
  // HOCON's own substitutions name other settings of the file.
  for (const [key, { text }] of root.entries) if (text) context.set(key, text);
  for (const [key, { text }] of root.get('env').entries) if (text) context.set(`env.${key}`, text);

  const sources = blocksOf(root.get('source'), context);
  const transforms = blocksOf(root.get('transform'), context);
  const producers = [...sources, ...transforms];
  const byName = new Map(producers.map((block) => [block.outputName, block]));
  const previous = new Map(transforms.map((block, index) => [block, producers[sources.length + index - 1]]));
  // A plugin that names no input takes the one before it.
  const inputsOf = (block: Block): Block[] => {
    const named = block.inputNames.flatMap((name) => byName.get(name) ?? []).filter((input) => input !== block);
    const implied = previous.has(block) ? previous.get(block) : producers.at(-1);
    // With a single source, SeaTunnel forgives a wrong name.
    if (named.length > 0 || (block.inputNames.length > 0 && sources.length > 1)) return named;
    return implied ? [implied] : [];
  };

  const flow = new Flow('seatunnel');
  const outputs = new Map<Block, Table[]>();
  const named = new Map<string, Stream>();
  const tablesInto = (block: Block) => {
    const inputs = inputsOf(block);
    if (inputs.length === 0)
      context.report('missing-definition', block.span, { name: block.inputNames[0] ?? 'source' });
    return inputs.flatMap((input) => outputs.get(input) ?? []);
  };
  for (const block of inOrder(producers, (block) => (previous.has(block) ? inputsOf(block) : []))) {
    const tables = previous.has(block) ? [] : await sourceTables(block, flow);
    const inputs = previous.has(block) ? tablesInto(block) : [];
    // A transform runs on each of one input's tables. Several inputs are there for its SQL to join.
    for (const table of block.inputNames.length > 1 ? inputs.slice(0, 1) : inputs) {
      tables.push({ ...table, stream: await transformed(block, table.stream, named, flow) });
    }
    outputs.set(block, tables);
    if (block.outputName && tables[0]) named.set(block.outputName.toLowerCase(), tables[0].stream);
  }
  for (const sink of blocksOf(root.get('sink'), context)) {
    for (const table of tablesInto(sink)) await runSink(sink, table, flow);
  }
  return context.reading(flow.steps);
}

/** In HOCON a plugin is a named block. In JSON it is an object with a `plugin_name`. */
function blocksOf(section: JsonNode, context: JobContext): Block[] {
  if (section.isObject)
    return section.entries
      .filter(([, settings]) => settings.isObject)
      .map(([name, settings]) => new Block(name, settings, context));
  return section.list.map((settings) => new Block(settings.get('plugin_name').text, settings, context));
}
