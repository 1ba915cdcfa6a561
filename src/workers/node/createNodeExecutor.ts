import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { StartThread } from '../protocol';
import { WorkerPool } from '../WorkerPool';

/** A thread must load and warm up its own grammars, which takes about as long as reading this much text. */
const CHARACTERS_WORTH_A_THREAD = 1_500_000;
/** With only two cores, the second is busy with the compiler and the collector until the work is this large. */
const CHARACTERS_WORTH_THE_LAST_CORE = 10_000_000;
const MAX_CORES = 16;

/** The build puts `readThread.js` beside whichever file holds this code. */
const THREAD_MODULE = 'readThread.js';

const startThread: StartThread = (onReply, onCrash) => {
  // Flags such as `--input-type` are the program's own, and would stop a thread from starting.
  const worker = new Worker(new URL(THREAD_MODULE, import.meta.url), { execArgv: [] });
  worker.on('message', onReply).on('messageerror', onCrash).on('error', onCrash);
  worker.on('exit', (code) => onCrash(`the worker ended with status ${code}`));
  // While a batch is out, the pool's timer keeps the process alive. An idle thread must not.
  worker.unref();
  return { send: (batch) => worker.postMessage(batch), stop: () => void worker.terminate() };
};

/**
 * Uses every core for much work, and only the calling thread for little. That thread always takes a share, since what
 * it reads itself need not be copied to it. It never keeps the process from exiting.
 */
export function createNodeExecutor(cores = Math.min(availableParallelism(), MAX_CORES)): WorkerPool {
  const worthAThread = cores > 2 ? CHARACTERS_WORTH_A_THREAD : CHARACTERS_WORTH_THE_LAST_CORE;
  return new WorkerPool(startThread, {
    size: cores - 1,
    threadsFor: (characters) => Math.floor(characters / worthAThread),
    pause: () => setImmediate(),
  });
}
