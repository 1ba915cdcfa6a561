/** Times the built library on the files in one JSON file, after warming it up on those in another. */
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { analyze } from '../dist/node/index.js';

const [warming, timed] = process.argv
  .slice(2)
  .map((path) => Object.entries(JSON.parse(readFileSync(path, 'utf8'))).map(([path, content]) => ({ path, content })));

await analyze(warming);
const started = performance.now();
const { datasets } = await analyze(timed);
const ms = performance.now() - started;
assert(datasets.length > 0, 'Nothing was found.');
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
