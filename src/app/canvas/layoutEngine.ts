import type { ELK } from 'elkjs/lib/elk-api';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';

let engine: Promise<ELK> | undefined;

/** ELK, in a worker of its own. */
export function layoutEngine(): Promise<ELK> {
  engine ??= import('elkjs/lib/elk-api').then(
    ({ default: Elk }) => new Elk({ algorithms: ['layered'], workerFactory: () => new Worker(workerUrl) }),
  );
  return engine;
}
