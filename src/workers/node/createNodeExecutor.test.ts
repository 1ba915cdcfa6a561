import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

/** A thread cannot load TypeScript, so the test runs a bundle, in a process of its own. */
const PROGRAM = `
  import { Worker } from 'node:worker_threads';
  import { analyzeWith } from './analyzeWith.js';
  import { createNodeExecutor } from './createNodeExecutor.js';

  let sent = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (batch) {
    sent += batch.tasks.length;
    postMessage.call(this, batch);
  };
  const load = (n) => 'CREATE VIEW t' + n + ' AS SELECT ' + 'a + '.repeat(1000) + '1 AS a FROM t' + (n + 1) + ';';
  const files = Array.from({ length: 1500 }, (_, n) => ({ path: n + '.sql', content: load(n) }));
  const documents = [];
  // The executors are left open: idle threads must not keep the process alive.
  for (const cores of [3, 1]) documents.push(JSON.stringify(await analyzeWith(createNodeExecutor(cores), files)));
  const { tableEdges, problems } = JSON.parse(documents[0]);
  console.log(JSON.stringify({ same: documents[0] === documents[1], threaded: sent > 0, edges: tableEdges.length, problems }));
`;

test('threads give the same bytes as none, and let the process end', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'upriver-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const input = [
    'src/pipeline/analyzeWith.ts',
    'src/workers/node/createNodeExecutor.ts',
    'src/workers/node/readThread.ts',
  ];
  const output = { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { outDir, ssr: true, rolldownOptions: { input, output } },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(outDir, 'program.js'), PROGRAM);
  const printed = execFileSync(process.execPath, ['program.js'], { cwd: outDir, encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual({ same: true, threaded: true, edges: 1500, problems: [] });
});
