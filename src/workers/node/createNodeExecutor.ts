import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { inlineExecutor } from '../../pipeline/inlineExecutor';
import { type Executor, sizeOf } from '../../pipeline/task';
import type { StartThread } from '../protocol';
import { WorkerPool } from '../WorkerPool';

/** A thread must load and warm up its own grammars, which takes about as long as reading this much text. */
const CHARACTERS_WORTH_A_THREAD = 1_000_000;
const MAX_THREADS = 16;

/** The build puts `readThread.js` beside whichever file holds this code. */
const THREAD_MODULE = 'readThread.js';

const startThread: StartThread = (onReply, onCrash) => {
  const worker = new Worker(new URL(THREAD_MODULE, import.meta.url));
  worker.on('message', onReply).on('messageerror', onCrash).on('error', onCrash);
  worker.on('exit', (code) => onCrash(`the worker ended with status ${code}`));
  // While a batch is out, the pool's timer keeps the process alive. An idle thread must not.
  worker.unref();
  return { send: (batch) => worker.postMessage(batch), stop: () => void worker.terminate() };
};

/** Uses every core for much work, and the calling thread for little. It never keeps the process from exiting. */
export function createNodeExecutor(threads = Math.min(availableParallelism(), MAX_THREADS)): Executor & {
  close(): void;
} {
  const pool = new WorkerPool(startThread, { size: threads });
  return {
    run(tasks, onOutcome, signal) {
      const size = tasks.reduce((sum, task) => sum + sizeOf(task), 0);
      const worthThreads = threads > 1 && tasks.length > 1 && size >= 2 * CHARACTERS_WORTH_A_THREAD;
      return (worthThreads ? pool : inlineExecutor).run(tasks, onOutcome, signal);
    },
    close: () => pool.close(),
  };
}
