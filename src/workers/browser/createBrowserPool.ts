import type { Reply, StartThread } from '../protocol';
import { WorkerPool } from '../WorkerPool';

/** Each worker loads and warms up its own grammars, so more of them would cost more than they save. */
const MAX_WORKERS = 8;
const CHARACTERS_WORTH_A_WORKER = 500_000;

const startWorker: StartThread = (onReply, onCrash) => {
  const worker = new Worker(new URL('./readWorker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
  worker.onmessageerror = () => onCrash('its result could not be passed on');
  worker.onerror = (event) => {
    // Left alone, the error would also bring down the worker that holds the pool.
    event.preventDefault();
    onCrash(event.message || 'the worker did not start');
  };
  return { send: (batch) => worker.postMessage(batch), stop: () => worker.terminate() };
};

/** A pool of Web Workers, for `new Pipeline(pool)`. */
export function createBrowserPool(
  size = Math.min(Math.max(1, navigator.hardwareConcurrency - 1), MAX_WORKERS),
): WorkerPool {
  return new WorkerPool(startWorker, {
    size,
    threadsFor: (characters) => Math.ceil(characters / CHARACTERS_WORTH_A_WORKER) || 1,
  });
}
