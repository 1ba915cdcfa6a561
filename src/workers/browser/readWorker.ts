import { batchHandler } from '../batchHandler';
import type { Batch } from '../protocol';

const handle = batchHandler();

self.onmessage = ({ data }: MessageEvent<Batch>) => {
  // In a browser, a rejected promise does not reach the pool's error handler by itself.
  handle(data).then(self.postMessage.bind(self)).catch(reportError);
};
