import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { run } from '../cli/run';

/** A temporary folder, which is removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'upriver-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function fakeTerminal(input = '') {
  return { stdin: Readable.from([input]), stdout: new PassThrough(), stderr: new PassThrough() };
}

/** Runs the command in this process. */
export function upriver(...args: string[]) {
  return upriverOn(fakeTerminal(), args);
}

export async function upriverOn(terminal: ReturnType<typeof fakeTerminal>, args: string[]) {
  const [stdout, stderr] = [text(terminal.stdout), text(terminal.stderr)];
  const status = await run(args, terminal);
  terminal.stdout.end();
  terminal.stderr.end();
  return { status, stdout: await stdout, stderr: await stderr };
}
