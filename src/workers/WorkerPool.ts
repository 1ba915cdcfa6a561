import { type Executor, type Outcome, perform, sizeOf, type Task } from '../pipeline/task';
import { PoolWorker } from './PoolWorker';
import type { StartThread } from './protocol';

const BATCH_CHARACTERS = 128_000;
const BATCH_TASKS = 64;
/** A pause costs as much as a small task, and a thread whose reply waits for one is idle. */
const PAUSE_EVERY_MS = 2;

export interface PoolOptions {
  /** The most threads that it starts. */
  size: number;
  /** How many threads are worth starting for so many characters. By default all are. */
  threadsFor?: (characters: number) => number;
  /** Has the calling thread work too. It is awaited between tasks, and must let the threads' messages through. */
  pause?: () => Promise<unknown>;
}

interface Numbered {
  index: number;
  task: Task;
}

interface Work {
  /** The next batch, until none is left or the run is cancelled. */
  take(): Numbered[] | undefined;
  finish(index: number, outcome: Outcome): void;
  signal?: AbortSignal;
}

/** Spreads tasks over threads, which start when there is work for them. */
export class WorkerPool implements Executor {
  private readonly workers: PoolWorker[];
  private lastRun: Promise<unknown> = Promise.resolve();

  constructor(
    start: StartThread,
    private readonly options: PoolOptions,
  ) {
    this.workers = Array.from({ length: options.size }, () => new PoolWorker(start));
  }

  run<T extends Task>(
    tasks: T[],
    onOutcome: (index: number, outcome: Outcome<T>) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const queue = batchesOf(tasks).reverse();
    const characters = tasks.reduce((sum, task) => sum + sizeOf(task), 0);
    const threads = Math.min(queue.length, this.options.threadsFor?.(characters) ?? this.workers.length);
    const work: Work = {
      take: () => (signal?.aborted ? undefined : queue.pop()),
      finish: (index, outcome) => onOutcome(index, outcome as Outcome<T>),
      signal,
    };
    const run = this.lastRun.then(() => this.share(work, this.workers.slice(0, threads)));
    this.lastRun = run.catch(() => {});
    return run;
  }

  /** Ends every thread. A later run starts new ones. */
  close(): void {
    for (const worker of this.workers) worker.stop();
  }

  private async share(work: Work, workers: PoolWorker[]): Promise<void> {
    const { pause } = this.options;
    const cancel = () => this.close();
    work.signal?.throwIfAborted();
    work.signal?.addEventListener('abort', cancel);
    try {
      const busy = workers.map((worker) => workOn(worker, work));
      await Promise.all(pause ? [...busy, workHere(work, pause)] : busy);
      // Anything is left only where no thread could start.
      await workHere(work, () => Promise.resolve());
    } finally {
      work.signal?.removeEventListener('abort', cancel);
    }
    work.signal?.throwIfAborted();
  }
}

async function workOn(worker: PoolWorker, { take, finish, signal }: Work): Promise<void> {
  const suspects: Numbered[][] = [];
  while (suspects.length > 0 || (!signal?.aborted && (await worker.starts()))) {
    const batch = suspects.pop() ?? take();
    if (!batch) return;
    const result = await worker.run(batch.map(({ task }) => task));
    if (signal?.aborted) return;
    for (const [position, item] of batch.entries()) {
      if (Array.isArray(result)) finish(item.index, result[position] as Outcome);
      else if (batch.length === 1) finish(item.index, result);
      // Any of the batch may have brought the worker down, so each is tried again by itself.
      else suspects.push([item]);
    }
  }
}

async function workHere({ take, finish, signal }: Work, pause: () => Promise<unknown>): Promise<void> {
  let paused = performance.now();
  for (let batch = take(); batch; batch = take()) {
    for (const { index, task } of batch) {
      if (signal?.aborted) return;
      finish(index, await perform(task));
      if (performance.now() - paused < PAUSE_EVERY_MS) continue;
      await pause();
      paused = performance.now();
    }
  }
}

function batchesOf(tasks: Task[]): Numbered[][] {
  const batches: Numbered[][] = [];
  let size = 0;
  for (const [index, task] of tasks.entries()) {
    const last = batches.at(-1);
    size += sizeOf(task);
    if (last && last.length < BATCH_TASKS && size <= BATCH_CHARACTERS) last.push({ index, task });
    else {
      batches.push([{ index, task }]);
      size = sizeOf(task);
    }
  }
  return batches;
}
