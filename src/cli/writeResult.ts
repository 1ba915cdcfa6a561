import { pipeline } from 'node:stream/promises';
import { batched } from '../export/batched';
import type { Chunk } from '../export/exporter';
import type { Call } from './Call';
import { UsageError } from './command';
import { isInput, type Project } from './project/project';
import { writeWhole } from './writeWhole';

/** Writes a command's result to `--output`, or else to standard output. */
export async function writeResult(
  call: Call,
  result: Iterable<Chunk> | AsyncIterable<Chunk>,
  inputs: Project[],
): Promise<void> {
  const chunks = Symbol.iterator in result ? batched(result) : result;
  const path = call.text('output') ?? '-';
  if (path !== '-') {
    if (inputs.some((project) => isInput(project, path))) {
      throw new UsageError(`${path} is one of the inputs, so it was left as it is. Choose another name for --output.`);
    }
    return writeWhole(path, chunks);
  }
  try {
    await pipeline(chunks, call.terminal.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
