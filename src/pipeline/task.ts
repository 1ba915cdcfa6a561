import type { Finding, Reading, ReadOptions } from '../model/reading';
import type { Reader } from '../readers/format';
import { FORMATS } from '../readers/formats';

/** Work on one file that needs nothing but what it holds, so that any thread can do it. */
export type Task = EncodingTask | ReadTask;

export interface EncodingTask {
  kind: 'encoding';
  bytes: Uint8Array;
}

export interface ReadTask {
  kind: 'read';
  format: string;
  text: string;
  options: ReadOptions;
  /** The two parts of the file's claim, if a project format made one. */
  context?: object;
  file?: unknown;
}

export type Outcome<T extends Task = Task> = { value: T extends ReadTask ? Reading : string | null } | Failure;

export interface Failure {
  failure: Finding;
}

/** Does tasks, in any order and on any threads. It rejects only when the signal aborts. */
export interface Executor {
  run<T extends Task>(
    tasks: T[],
    onOutcome: (index: number, outcome: Outcome<T>) => void,
    signal?: AbortSignal,
  ): Promise<void>;
}

/** Never throws: a reader that does costs only its own file. */
export async function perform<T extends Task>(task: T): Promise<Outcome<T>> {
  try {
    const value = task.kind === 'read' ? await read(task) : await findEncoding(task);
    return { value } as Outcome<T>;
  } catch (error) {
    return failureFrom(error);
  }
}

export function failureFrom(error: unknown): Failure {
  const cause = error instanceof Error ? error.message : `${error}`;
  return { failure: { code: 'reader-failed', params: { cause }, offset: 0 } };
}

export function readingFrom(outcome: Outcome<ReadTask>): Reading {
  return 'value' in outcome ? outcome.value : { steps: [], findings: [outcome.failure] };
}

export function sizeOf(task: Task): number {
  return task.kind === 'read' ? task.text.length : task.bytes.length;
}

// A dynamic import costs too much to repeat for each of 20,000 files.
const readers = new Map<string, Promise<Reader>>();
let detector: Promise<typeof import('./intake/encodingOf')> | undefined;

async function read({ format, text, options, context, file }: ReadTask): Promise<Reading> {
  const loading = readers.get(format) ?? FORMATS.find(({ name }) => name === format)?.load();
  if (!loading) throw new Error(`there is no format named ${format}`);
  readers.set(format, loading);
  return (await loading)(text, options, context && { context, file });
}

async function findEncoding({ bytes }: EncodingTask): Promise<string | null> {
  detector ??= import('./intake/encodingOf');
  return (await detector).encodingOf(bytes);
}
