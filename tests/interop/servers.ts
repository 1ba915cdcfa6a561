import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { vi } from 'vitest';

export interface Database {
  /** Runs a script through the server's own client, and returns rows with tabs between their values. */
  run(script: string): string;
  stop(): Promise<void>;
}

/** Debian keeps these servers off a user's PATH. */
const POSTGRES = '/usr/lib/postgresql';
const versions = existsSync(POSTGRES) ? readdirSync(POSTGRES).map((version) => join(POSTGRES, version, 'bin')) : [];
const PATH = [process.env.PATH, '/usr/sbin', ...versions].join(delimiter);

export async function startPostgres(): Promise<Database> {
  const { folder, port, options } = await scratch();
  const data = join(folder, 'data');
  execFileSync('initdb', ['-D', data, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'], options);
  const server = spawn('postgres', ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', folder, '-F'], options);
  const client = [
    '-XqAt',
    '-F',
    '\t',
    '-v',
    'ON_ERROR_STOP=1',
    '-h',
    '127.0.0.1',
    '-p',
    port,
    '-U',
    'test',
    'postgres',
  ];
  return whenReady(server, folder, (input) =>
    execFileSync('psql', client, { ...options, input, stdio: 'pipe' }).toString(),
  );
}

export async function startMariadb(): Promise<Database> {
  const { folder, port, options } = await scratch();
  const own = ['--no-defaults', `--datadir=${join(folder, 'data')}`];
  execFileSync('mariadb-install-db', [...own, '--auth-root-authentication-method=normal'], options);
  const address = ['--bind-address=127.0.0.1', `--port=${port}`, `--socket=${join(folder, 'socket')}`];
  const server = spawn('mariadbd', [...own, ...address], options);
  const client = ['--no-defaults', '-NBr', '--protocol=tcp', '-h', '127.0.0.1', '-P', port, '-u', 'root', 'test'];
  return whenReady(server, folder, (input) =>
    execFileSync('mariadb', client, { ...options, input, stdio: 'pipe' }).toString(),
  );
}

/** Neither server runs as root, so root runs them as nobody. */
async function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'upriver-db-'));
  const nobody = userInfo().uid === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String(probe.address().port);
  await once(probe.close(), 'close');
  return { folder, port, options: { ...nobody, cwd: folder, env: { PATH, HOME: folder }, stdio: 'ignore' } };
}

async function whenReady(server, folder: string, run: Database['run']): Promise<Database> {
  const ended = once(server, 'exit');
  async function stop() {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
  try {
    await vi.waitFor(() => run('SELECT 1;'), { timeout: 120_000, interval: 300 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { run, stop };
}
