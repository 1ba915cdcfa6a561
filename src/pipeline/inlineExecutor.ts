import { type Executor, perform } from './task';

const PAUSE_EVERY_MS = 100;

/** Does the tasks one by one on the calling thread. */
export const inlineExecutor: Executor = {
  async run(tasks, onOutcome, signal) {
    let paused = performance.now();
    for (const [index, task] of tasks.entries()) {
      // Whatever would abort the signal can only run if the event loop gets a turn.
      if (signal && performance.now() - paused > PAUSE_EVERY_MS) {
        await new Promise((resume) => setTimeout(resume));
        paused = performance.now();
      }
      signal?.throwIfAborted();
      onOutcome(index, await perform(task));
    }
  },
};
