import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { medianOf, millisecondsOf, report, writtenColumns } from './measure';

const COMMAND = 'dist/node/upriver.js';

/** The built command and its server, each size against the one before. */
export async function benchCommands(folders: Map<number, string>, scratch: string): Promise<void> {
  let smaller: Map<string, number> | undefined;
  for (const [size, folder] of folders) {
    const times = new Map([...(await timeCommands(folder, scratch)), ...(await timeServer(folder))]);
    console.log(`The command line and HTTP, ${size} files against a tenth of them`);
    for (const [name, ms] of times) report(name, smaller?.get(name) ?? ms, ms);
    smaller = times;
  }
}

async function timeCommands(folder: string, scratch: string): Promise<Map<string, number>> {
  const document = join(scratch, 'lineage.json');
  const commands = {
    'export json': ['export', folder, '-o', document],
    'export html': ['export', folder, '--format', 'html', '-o', join(scratch, 'lineage.html')],
    check: ['check', folder],
    impact: ['impact', writtenColumns(folder)[0], folder],
    'impact, from a document': ['impact', writtenColumns(folder)[0], document],
    'diff, a document with a folder': ['diff', document, folder],
  };
  const times = new Map<string, number>();
  for (const [name, args] of Object.entries(commands)) {
    const run = () => execFileSync(process.execPath, [COMMAND, ...args, '--quiet'], { stdio: 'ignore' });
    times.set(name, await millisecondsOf(run));
  }
  return times;
}

async function timeServer(folder: string): Promise<Map<string, number>> {
  const server = spawn(process.execPath, [COMMAND, folder, '--no-open', '--port', '0']);
  try {
    const [line] = await once(createInterface({ input: server.stdout }), 'line');
    const get = (path: string) =>
      millisecondsOf(async () => {
        const response = await fetch(new URL(path, /http\S+/.exec(line)?.[0]));
        if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
        await response.arrayBuffer();
      });
    const columns = writtenColumns(folder);
    const ask = (route: string) => (round: number) => get(`/api/${route}?table=${columns[round * 7]}`);
    return new Map([
      ['GET /api/files', await get('/api/files')],
      ['the first question, which analyses', await ask('impact')(0)],
      ['GET /api/impact', await medianOf(21, ask('impact'))],
      ['GET /api/lineage', await medianOf(21, ask('lineage'))],
    ]);
  } finally {
    server.kill();
  }
}
