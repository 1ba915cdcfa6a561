import { type Failure, failureFrom, sizeOf, type Task } from '../pipeline/task';
import type { Batch, Reply, StartThread, Thread } from './protocol';

/** How long a small file may take before its worker counts as stuck. A large one gets longer. */
const PATIENCE_SECONDS = 60;
const CHARACTERS_IN_A_SLOW_SECOND = 100_000;

/** One thread of a pool. If it crashes or sticks, the next batch starts a new one. */
export class PoolWorker {
  private thread?: Thread;
  private settle?: (result: Reply | Failure) => void;
  private contexts = new Map<object, number>();
  private lastContext = 0;

  constructor(private readonly start: StartThread) {}

  /** Whether its thread is up, or comes up. One that cannot, as where its script is not served, is given no files. */
  async starts(): Promise<boolean> {
    return this.thread !== undefined || Array.isArray(await this.run([]));
  }

  async run(tasks: Task[]): Promise<Reply | Failure> {
    const size = tasks.reduce((sum, task) => sum + sizeOf(task), 0);
    const seconds = PATIENCE_SECONDS + Math.floor(size / CHARACTERS_IN_A_SLOW_SECOND);
    const stuck: Failure = { failure: { code: 'reader-stuck', params: { seconds: `${seconds}` }, offset: 0 } };
    // If it was this thread that was held up, the reply is already waiting, and needs only a turn to get through.
    let timer = setTimeout(() => {
      timer = setTimeout(() => this.stop(stuck), 1000);
    }, seconds * 1000);
    const result = await new Promise<Reply | Failure>((settle) => {
      this.settle = settle;
      try {
        this.thread ??= this.startThread();
        this.thread.send(this.batchOf(tasks));
      } catch (error) {
        this.stop(failureFrom(error));
      }
    });
    clearTimeout(timer);
    return result;
  }

  /** Ends the thread, and gives `result` to the batch that it was working on. */
  stop(result: Failure = failureFrom('the worker was stopped')): void {
    this.thread?.stop();
    this.thread = undefined;
    this.contexts.clear();
    this.settle?.(result);
  }

  private startThread(): Thread {
    // A thread that was replaced may still have a message on its way.
    const thread: Thread = this.start(
      (reply) => thread === this.thread && this.settle?.(reply),
      (error) => thread === this.thread && this.stop(failureFrom(error)),
    );
    return thread;
  }

  private batchOf(tasks: Task[]): Batch {
    const batch: Batch = { contexts: [], forget: [], tasks: [] };
    const needed = new Map<object, number>();
    for (const task of tasks) {
      if (task.kind !== 'read' || !task.context) {
        batch.tasks.push({ task });
        continue;
      }
      let context = needed.get(task.context) ?? this.contexts.get(task.context);
      if (context === undefined) {
        context = ++this.lastContext;
        batch.contexts.push([context, task.context]);
      }
      needed.set(task.context, context);
      batch.tasks.push({ task: { ...task, context: undefined }, context });
    }
    // A project's files come in a row, so the contexts of the last batch that had any are the ones worth keeping.
    if (needed.size > 0) {
      for (const [context, number] of this.contexts) if (!needed.has(context)) batch.forget.push(number);
      this.contexts = needed;
    }
    return batch;
  }
}
