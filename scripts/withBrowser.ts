/** Runs the command that follows with CHROMIUM_PATH set. */
import { spawnSync } from 'node:child_process';
import { ensureBrowser } from './findBrowser.ts';

const [command = '', ...args] = process.argv.slice(2);
const env = { ...process.env, CHROMIUM_PATH: ensureBrowser() };
console.error(`Using the browser at ${env.CHROMIUM_PATH}`);
process.exitCode = spawnSync(command, args, { env, stdio: 'inherit', shell: process.platform === 'win32' }).status ?? 1;
