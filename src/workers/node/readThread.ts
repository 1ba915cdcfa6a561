import { parentPort } from 'node:worker_threads';
import { batchHandler } from '../batchHandler';
import type { Batch } from '../protocol';

const handle = batchHandler();

parentPort?.on('message', async (batch: Batch) => parentPort?.postMessage(await handle(batch)));
