/** `tsx bench/writeWarehouse.ts FOLDER FILES [SEED]` writes a warehouse and its answer, for timing other engines. */
import { generateWarehouse } from './generateWarehouse';
import { saveWarehouse } from './measure';

const [folder, count, seed = '1'] = process.argv.slice(2);
saveWarehouse(generateWarehouse(Number(count), Number(seed)), folder);
