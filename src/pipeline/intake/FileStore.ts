import { compareText } from '../../model/compareText';
import { because } from '../../model/messages/catalog';
import { extensionOf, folderOf } from '../../model/paths';
import type { InputFile, RunOptions } from '../options';
import type { EncodingTask, Executor } from '../task';
import { entriesOf } from './entriesOf';
import type { Entry } from './entry';
import { normalisePath } from './paths';

/** The project's files. Each is unpacked and decoded once, when a run first needs it. */
export class FileStore {
  private readonly given = new Map<string, InputFile | Entry[]>();

  add(files: InputFile[]): void {
    for (const file of files) {
      const path = normalisePath(file.path);
      this.given.set(path, { path, content: file.content });
    }
  }

  /** Each path is that of a file, a folder, an archive or a file in one. */
  remove(paths: string[]): void {
    const gone = new Set(paths.map(normalisePath));
    const stays = (path: string): boolean =>
      !gone.has(path) && (!path.includes('/') || stays(folderOf(path).slice(0, -1)));
    for (const [path, file] of this.given) {
      if (!stays(path)) this.given.delete(path);
      else if (Array.isArray(file)) {
        this.given.set(
          path,
          file.filter((entry) => stays(entry.path)),
        );
      }
    }
  }

  clear(): void {
    this.given.clear();
  }

  /** Every file, in sorted path order, with its text or the reason why it has none. */
  async open(executor: Executor, { signal, onProgress }: RunOptions): Promise<Entry[]> {
    const byPath = new Map<string, Entry>();
    // In sorted order, so that a file given beside an archive always replaces the archive's own of the same path.
    for (const [path, file] of [...this.given].sort(([a], [b]) => compareText(a, b))) {
      const entries = Array.isArray(file) ? file : await entriesOf(file);
      if (this.given.get(path) === file) this.given.set(path, entries);
      for (const entry of entries) byPath.set(entry.path, entry);
    }
    const entries = [...byPath.values()].sort((a, b) => compareText(a.path, b.path));

    const undecoded = entries.filter(({ bytes }) => bytes);
    const tasks = undecoded.map(({ bytes }): EncodingTask => ({ kind: 'encoding', bytes: headOf(bytes) }));
    let done = entries.length - tasks.length;
    await executor.run(
      tasks,
      (index, outcome) => {
        const entry = undecoded[index];
        if (!entry?.bytes) return;
        if ('failure' in outcome) entry.refusal = outcome.failure;
        if ('value' in outcome && outcome.value) entry.text = new TextDecoder(outcome.value).decode(entry.bytes);
        else entry.skipped = because('skipped-binary');
        if (entry.skipped && /sql|hql/.test(extensionOf(entry.path))) entry.refusal ??= { code: 'not-text', offset: 0 };
        entry.bytes = undefined;
        onProgress?.({ stage: 'opening', done: ++done, total: entries.length, path: entry.path });
      },
      signal,
    );
    return entries;
  }
}

/** More than the detector examines. */
const HEAD_BYTES = 256_000;

/** Sending a view to a worker copies the whole buffer behind it, so a view of a large one is copied out first. */
function headOf(bytes = new Uint8Array() as Uint8Array): Uint8Array {
  return bytes.buffer.byteLength > HEAD_BYTES ? new Uint8Array(bytes.subarray(0, HEAD_BYTES)) : bytes;
}
