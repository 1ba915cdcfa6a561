import type { MappedText } from '../../model/mappedText';
import type { Reading, ReadOptions } from '../../model/reading';
import { Flow } from '../flow/Flow';
import { JobContext } from '../flow/JobContext';
import { parseJson } from '../syntax/parseJson';
import { Plugin } from './Plugin';
import { readerStream } from './readerStream';
import { runWriter } from './runWriter';

/** DataX takes `$name` as well as `${name}`. */
const VARIABLE = /\$\{([\w.]+)\}|(?<![\w$])\$([a-z_]\w*)/gi;

/** Reads a DataX job. The `-D` parameters of whatever runs it are `options.variables`. */
export async function readDatax(source: MappedText, options: ReadOptions): Promise<Reading> {
  const context = new JobContext(options, VARIABLE);
  // DataX fills in its parameters before it parses, so one of them may hold a whole list of columns.
  const { root, findings } = parseJson(context.fillKnown(source));
  context.absorb({ findings });

  const flow = new Flow('datax');
  for (const content of root.get('job', 'content').list) {
    const reader = new Plugin(content.get('reader'), context);
    const stream = await readerStream(reader, content.get('transformer').list, flow);
    for (const writer of content.get('writer').list)
      await runWriter(new Plugin(writer, context), stream, flow, content.span);
  }
  return context.reading(flow.steps);
}
