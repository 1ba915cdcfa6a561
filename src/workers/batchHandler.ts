import { perform } from '../pipeline/task';
import type { Batch, Reply } from './protocol';

/** The worker's side of the protocol. */
export function batchHandler(): (batch: Batch) => Promise<Reply> {
  const contexts = new Map<number, object>();
  return async (batch) => {
    for (const number of batch.forget) contexts.delete(number);
    for (const [number, context] of batch.contexts) contexts.set(number, context);
    const reply: Reply = [];
    for (const { task, context } of batch.tasks) {
      if (task.kind === 'read' && context !== undefined) task.context = contexts.get(context);
      reply.push(await perform(task));
    }
    return reply;
  };
}
