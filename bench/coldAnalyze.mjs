/** Imports the built library and analyses one folder, in a process of its own. It fails if the answer is wrong. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.sql'))
  .map((path) => ({ path, content: readFileSync(join(folder, path)) }));

const started = performance.now();
const { analyze } = await import('../dist/node/index.js');
const { tableEdges, columnEdges, problems } = await analyze(files);
const ms = performance.now() - started;
const megabytes = process.resourceUsage().maxRSS / 1024;

const truth = JSON.parse(readFileSync(`${folder}.truth.json`, 'utf8'));
const end = ({ dataset, column }) => `${dataset}.${column}`;
const columns = columnEdges.filter(({ to }) => to.column !== null).map(({ from, to }) => `${end(from)} -> ${end(to)}`);
const sorted = (edges) => [...new Set(edges)].sort().join('\n');
assert(problems.length === 0, 'There are problems.');
assert(sorted(tableEdges.map(({ from, to }) => `${from} -> ${to}`)) === sorted(truth.tables), 'Table edges are wrong.');
assert(sorted(columns) === sorted(truth.columns), 'Column edges are wrong.');
console.log(JSON.stringify({ ms, megabytes }));
