import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Warehouse } from './generateWarehouse';

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs one of the scripts beside this file, which prints what it measured. */
export function inNewProcess(script: string, ...args: string[]): { ms: number; megabytes: number } {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [path, ...args]).toString());
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function medianOf(times: number, measure: (round: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return median(values);
}

/** One line of the report: two times from this run, and their ratio. */
export function report(what: string, base: number, measured: number): void {
  const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`.padStart(11);
  console.log(`  ${what.padEnd(44)}${ms(base)}${ms(measured)}${`${(measured / base).toFixed(2)}×`.padStart(9)}`);
}

/** Columns in the middle of a saved warehouse, which have both sources and consumers. */
export function writtenColumns(folder: string): string[] {
  const { columns }: Warehouse['truth'] = JSON.parse(readFileSync(`${folder}.truth.json`, 'utf8'));
  return columns.map((edge) => edge.split(' -> ')[1]).filter((column) => column.startsWith('dwm.'));
}

/** Writes the files into a folder, and the answer beside it as `<folder>.truth.json`. */
export function saveWarehouse({ files, truth }: Warehouse, folder: string): void {
  for (const { path, content } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  writeFileSync(`${folder}.truth.json`, JSON.stringify(truth));
}
