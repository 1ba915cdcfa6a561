/** `tsx bench/writeWarehouse.ts FOLDER FILES [SEED]` writes a warehouse, and its answer to FOLDER.truth.json. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateWarehouse } from './generateWarehouse';

const [folder, count, seed = '1'] = process.argv.slice(2);
const { files, truth } = generateWarehouse(Number(count), Number(seed));
for (const { path, content } of files) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
writeFileSync(`${folder}.truth.json`, JSON.stringify(truth));
