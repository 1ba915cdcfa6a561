import { type Executor, type Outcome, sizeOf, type Task } from '../pipeline/task';
import { PoolWorker } from './PoolWorker';
import type { StartThread } from './protocol';

const BATCH_CHARACTERS = 64_000;
const BATCH_TASKS = 64;

export interface PoolOptions {
  size: number;
  /** How long a small file may take before its worker counts as stuck. A large one gets longer. */
  patienceSeconds?: number;
}

/** Spreads tasks over threads, which start when there is work for them. */
export class WorkerPool implements Executor {
  private readonly workers: PoolWorker[];
  private lastRun: Promise<unknown> = Promise.resolve();

  constructor(start: StartThread, { size, patienceSeconds = 60 }: PoolOptions) {
    this.workers = Array.from({ length: Math.max(1, size) }, () => new PoolWorker(start, patienceSeconds));
  }

  run<T extends Task>(
    tasks: T[],
    onOutcome: (index: number, outcome: Outcome<T>) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const run = this.lastRun.then(() => this.runAlone(tasks, onOutcome, signal));
    this.lastRun = run.catch(() => {});
    return run;
  }

  /** Ends every thread. A later run starts new ones. */
  close(): void {
    for (const worker of this.workers) worker.stop();
  }

  private async runAlone<T extends Task>(
    tasks: T[],
    onOutcome: (index: number, outcome: Outcome<T>) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const queue = batchesOf(tasks).reverse();
    const work = async (worker: PoolWorker) => {
      for (let batch = queue.pop(); batch && !signal?.aborted; batch = queue.pop()) {
        const result = await worker.run(batch.map(({ task }) => task));
        if (signal?.aborted) return;
        for (const [position, item] of batch.entries()) {
          if (Array.isArray(result)) onOutcome(item.index, result[position] as Outcome<T>);
          else if (batch.length === 1) onOutcome(item.index, result);
          // Any of the batch may have brought the worker down, so each is tried again by itself.
          else queue.push([item]);
        }
      }
    };

    const cancel = () => this.close();
    signal?.addEventListener('abort', cancel);
    try {
      await Promise.all(this.workers.map(work));
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
    signal?.throwIfAborted();
  }
}

function batchesOf(tasks: Task[]): { index: number; task: Task }[][] {
  const batches: { index: number; task: Task }[][] = [];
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
