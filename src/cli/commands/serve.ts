import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Call } from '../Call';
import { EXIT, type ExitStatus } from '../command';
import { ServedProject } from '../server/ServedProject';
import { startServer } from '../server/startServer';

/** The build puts the app beside the folder of this code. */
const APP_FOLDER = '../app/';

/** It returns once the server listens, and the server keeps the process alive. */
export async function serve(call: Call): Promise<ExitStatus> {
  const port = call.count('port', 65_535);
  const project = call.positionals.length > 0 ? await ServedProject.open(call) : undefined;
  const { url } = await startServer({ app: fileURLToPath(new URL(APP_FOLDER, import.meta.url)), project, port });
  call.terminal.stdout.write(`Upriver is at ${url}\n`);
  if (!call.has('quiet')) call.note(`${project ? 'It follows your files as they change. ' : ''}Press Ctrl+C to stop.`);
  if (!call.has('no-open')) openBrowser(url, call);
  return EXIT.ok;
}

function openBrowser(url: string, call: Call): void {
  const opener = process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => call.note('No browser could be started. Open the address above in one.'))
    .unref();
}
