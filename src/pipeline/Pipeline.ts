import type { Lineage } from '../model/lineage';
import type { Reading } from '../model/reading';
import type { Schema } from '../resolve/catalog/GivenSchema';
import { ResolverMemory, resolve } from '../resolve/resolve';
import { assemble } from './assemble';
import { DialectChoice } from './DialectChoice';
import { inlineExecutor } from './inlineExecutor';
import { FileStore } from './intake/FileStore';
import { link } from './link/link';
import { linkServices } from './linkServices';
import type { AnalyzeOptions, InputFile, RunOptions } from './options';
import { planReading } from './planReading';
import { ReadingCache, type Slot } from './ReadingCache';
import { type Executor, type ReadTask, readingFrom } from './task';

/** A project that can be analysed again and again. A run reads and traces only what changed since the one before. */
export class Pipeline {
  private readonly files = new FileStore();
  private readonly cache = new ReadingCache();
  private readonly memory = new ResolverMemory();
  private options: AnalyzeOptions = {};
  private texts = new Map<string, string>();

  /** Pass a worker pool to read on several threads. */
  constructor(private readonly executor: Executor = inlineExecutor) {}

  /** Replaces the whole project. */
  setFiles(files: InputFile[]): void {
    this.files.clear();
    this.files.add(files);
  }

  /** Adds files, each in place of any that has its path. */
  addFiles(files: InputFile[]): void {
    this.files.add(files);
  }

  /** Takes paths of files, folders or archives. */
  removeFiles(paths: string[]): void {
    this.files.remove(paths);
  }

  setOptions(options: AnalyzeOptions): void {
    this.options = options;
  }

  /** The text that the last finished run's spans point into. */
  textOf(path: string): string | undefined {
    return this.texts.get(path);
  }

  async run(run: RunOptions = {}): Promise<Lineage> {
    const { schema = {}, variables = {} } = this.options;
    const dialects = new DialectChoice(this.options);
    const entries = await this.files.open(this.executor, run);
    const files = entries.flatMap(({ path, text }) => (text === undefined ? [] : [{ path, text }]));
    const texts = new Map(files.map(({ path, text }) => [path, text]));

    const { tasks, findings } = await planReading(files, dialects, variables);
    const readings = await this.read(tasks, run);

    run.onProgress?.({ stage: 'resolving', done: 0, total: tasks.size });
    const linked = await link(
      [...readings].map(([path, reading]) => ({ path, reading })),
      linkServices({ texts, tasks, dialects, variables, cache: this.cache }),
    );
    run.signal?.throwIfAborted();
    let resolved = resolve(linked, schemaOf(readings, schema), this.memory);
    if ([...readings.values()].some(({ runRecords }) => runRecords)) {
      resolved = (await import('./runs/addRuns')).addRuns(resolved, readings, texts);
    }

    this.cache.sweep();
    this.texts = texts;
    return assemble({
      resolved,
      entries,
      tasks,
      readings,
      unresolved: linked.placeholders,
      findings: [dialects.findings, findings, linked.findings, resolved.findings].flat(),
    });
  }

  private async read(tasks: Map<string, ReadTask>, { signal, onProgress }: RunOptions): Promise<Map<string, Reading>> {
    const slots = new Map<string, Slot>();
    const waiting = new Map<Slot, { task: ReadTask; paths: string[] }>();
    let done = 0;
    for (const [path, task] of tasks) {
      const slot = this.cache.slotFor(task);
      slots.set(path, slot);
      if (slot.reading) done++;
      else if (waiting.has(slot)) waiting.get(slot)?.paths.push(path);
      else waiting.set(slot, { task, paths: [path] });
    }

    const queue = [...waiting].map(([slot, { task, paths }]) => ({ slot, task, paths }));
    onProgress?.({ stage: 'reading', done, total: tasks.size });
    await this.executor.run(
      queue.map(({ task }) => task),
      (index, outcome) => {
        const finished = queue[index];
        if (!finished) return;
        finished.slot.reading = readingFrom(outcome);
        for (const path of finished.paths) onProgress?.({ stage: 'reading', done: ++done, total: tasks.size, path });
      },
      signal,
    );
    return new Map([...slots].flatMap(([path, { reading }]) => (reading ? [[path, reading]] : [])));
  }
}

/** The tables of the project's catalog exports, and over them those of the `schema` option. */
function schemaOf(readings: Map<string, Reading>, given: Record<string, string[]>): Schema {
  const exported = [...readings.values()].flatMap(({ schema = [] }) => schema);
  const named = Object.entries(given).map(([table, names]) => [table, names.map((name) => ({ name }))] as const);
  return new Map([...exported, ...named]);
}
