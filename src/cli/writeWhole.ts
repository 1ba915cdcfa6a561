import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, openSync, realpathSync, rmSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Chunk } from '../export/exporter';
import { UsageError } from './command';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Leaves either the whole new file or what was there before, whatever goes wrong. */
export async function writeWhole(path: string, chunks: Iterable<Chunk> | AsyncIterable<Chunk>): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new UsageError(`${path} is a folder. Give the name of a file.`);
  // A device or a pipe must be written to, and not replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(path));
  const target = existing ? realpathSync(path) : path;
  if (!existsSync(dirname(target))) throw new UsageError(`Cannot write ${path}: its folder does not exist.`);

  const draft = join(dirname(target), `.upriver-${randomUUID()}.tmp`);
  const abandon = (signal: NodeJS.Signals) => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    // Left to the stream, the file could be made after an early failure had already cleaned up.
    const fd = openSync(draft, 'wx', existing?.mode);
    await pipeline(chunks, createWriteStream(draft, { fd, flush: true }));
    await rename(draft, target);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    rmSync(draft, { force: true });
  }
}
