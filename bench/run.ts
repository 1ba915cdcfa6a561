/** `npm run bench [-- engine growth features commands page runs]`. Each line gives two times from this run, and their ratio. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCommands } from './benchCommands';
import { benchEngine } from './benchEngine';
import { benchFeatures } from './benchFeatures';
import { benchGrowth } from './benchGrowth';
import { benchPage } from './benchPage';
import { benchRuns } from './benchRuns';
import { generateWarehouse } from './generateWarehouse';
import { saveWarehouse } from './measure';

const SIZES = (process.env.BENCH_SIZES ?? '200,2000,20000').split(',').map(Number);
const parts = {
  engine: benchEngine,
  growth: benchGrowth,
  features: benchFeatures,
  commands: benchCommands,
  page: benchPage,
  runs: benchRuns,
};
const asked = process.argv.slice(2);

const scratch = mkdtempSync(join(tmpdir(), 'upriver-bench-'));
try {
  const folders = new Map(SIZES.map((size) => [size, join(scratch, String(size))]));
  for (const [size, folder] of folders) saveWarehouse(generateWarehouse(size), folder);
  for (const [name, bench] of Object.entries(parts)) {
    if (asked.length === 0 || asked.includes(name)) await bench(folders, scratch);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
