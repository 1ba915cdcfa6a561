import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { analyze } from '../index';
import { analyzeWith } from '../pipeline/analyzeWith';
import { problems, tableEdges } from '../testing/lineageOf';
import { batchHandler } from './batchHandler';
import { WorkerPool } from './WorkerPool';

const FILES = Array.from({ length: 200 }, (_, n) => ({
  path: `${n}.sql`,
  content: Buffer.from(`CREATE VIEW t${n} AS SELECT a + ${n} AS a FROM t${n + 1}`),
}));

/** A pool of stand-ins for threads, which copy their messages as real ones do. `fault` may take over a batch. */
function poolOf(size, fault = () => false, options = {}) {
  const log = { started: 0, stopped: 0, batches: [] };
  const start = (onReply, onCrash) => {
    const handle = batchHandler();
    log.started++;
    return {
      send(batch) {
        log.batches.push(batch);
        if (fault(batch, onCrash)) return;
        handle(structuredClone(batch)).then((reply) => setImmediate(onReply, structuredClone(reply)));
      },
      stop: () => log.stopped++,
    };
  };
  return { pool: new WorkerPool(start, { size, ...options }), log };
}

test.each([1, 3])('%i workers give the same bytes as none', async (size) => {
  const { pool, log } = poolOf(size);
  expect(JSON.stringify(await analyzeWith(pool, FILES))).toBe(JSON.stringify(await analyze(FILES)));
  pool.close();
  expect(log).toMatchObject({ started: size, stopped: size });
});

describe('a worker is replaced, and only its file is lost, when it', () => {
  const isPoisoned = ({ tasks }) => tasks.some(({ task }) => task.text?.includes('VIEW t7 '));
  test.each([
    [
      'crashes',
      (batch, crash) => isPoisoned(batch) && setImmediate(crash, new Error('out of memory')),
      'reader-failed',
    ],
    ['sticks', (batch) => isPoisoned(batch) && vi.advanceTimersByTime(100_000), 'reader-stuck'],
  ])('%s', async (_, fault, code) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const lineage = await analyzeWith(poolOf(1, fault).pool, FILES);
    expect(problems(lineage)).toEqual([`7.sql:1 ${code}`]);
    expect(tableEdges(lineage)).toHaveLength(199);
  });
});

test('the calling thread may take a share', async () => {
  const { pool, log } = poolOf(1, undefined, { pause: () => new Promise(setImmediate) });
  expect(JSON.stringify(await analyzeWith(pool, FILES))).toBe(JSON.stringify(await analyze(FILES)));
  expect(log.batches.flatMap(({ tasks }) => tasks).length).toBeLessThan(2 * FILES.length);
});

test('where no thread can start, the calling thread does it all', async () => {
  const { pool } = poolOf(2, (_, crash) => setTimeout(crash, 0, 'not found'));
  expect(tableEdges(await analyzeWith(pool, FILES))).toHaveLength(200);
});

test('cancelling ends the workers, and the pool can run again', async () => {
  const cancel = new AbortController();
  const { pool, log } = poolOf(1, () => !cancel.signal.aborted && setTimeout(() => cancel.abort()));
  await expect(analyzeWith(pool, FILES, { signal: cancel.signal })).rejects.toMatchObject({ name: 'AbortError' });
  expect(log.stopped).toBe(1);
  expect(tableEdges(await analyzeWith(pool, FILES))).toHaveLength(200);
});

test('a project’s context goes to a worker once', async () => {
  const { pool, log } = poolOf(1);
  const task = { kind: 'read', format: 'sql', text: '', options: { dialect: 'auto', variables: {} }, context: {} };
  await pool.run(new Array(200).fill(task), () => {});
  expect(log.batches.map(({ contexts }) => contexts.length)).toEqual([0, 1, 0, 0, 0]);
});
