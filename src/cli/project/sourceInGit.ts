import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { SETTINGS_FILE } from '../../model/settings';
import type { Call } from '../Call';
import { UsageError } from '../command';
import { parseSettings, settingsOnDisk, wantedUnder } from './settings';
import type { Source } from './source';

interface Blob {
  path: string;
  hash: string;
}

/**
 * A folder or file as it was at `REV` or `REV:path`, without touching the work tree. As on disk, a path is relative
 * to the current folder. Where there is none, it is `fallbackPath`.
 */
export async function sourceInGit(call: Call, typed: string, fallbackPath: string): Promise<Source> {
  const [, revision = '', path = fallbackPath] = /^((?:\{[^}]*\}|[^:])*)(?::(.*))?$/s.exec(typed) ?? [];
  const place = resolve(path);
  // The repository is the one that holds the path, which may no longer exist in the work tree.
  let folder = place;
  while (!existsSync(`${folder}${sep}.`)) folder = dirname(folder);
  const git = (args: string[], input?: string) => {
    const { status, stdout, error } = spawnSync('git', args, { cwd: folder, input, maxBuffer: Infinity });
    if (error) throw new UsageError(`${typed} is no file or folder, and git could not be run: ${error.message}`);
    return status === 0 ? stdout : undefined;
  };

  const tree = git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{tree}`])
    ?.toString()
    .trim();
  if (!tree) throw new UsageError(`${typed} is neither a file, a folder nor a git revision.`);
  const all = blobsIn(git(['ls-tree', '-r', '-z', tree, '--', '.']));
  const inner = relative(folder, place).replaceAll(sep, '/');
  const lone = all.find((blob) => blob.path === inner);
  const prefix = lone ? inner.slice(0, -basename(inner).length) : inner && `${inner}/`;
  const blobs = all.filter((blob) => blob.path.startsWith(prefix));
  if (blobs.length === 0 && typed.includes(':')) throw new UsageError(`There is no ${path} in ${revision}.`);

  const read = (wanted: Blob[]) =>
    contentsIn(git(['cat-file', '--batch'], wanted.map(({ hash }) => `${hash}\n`).join('')), wanted, typed);
  const shown = (name: string) => `${revision}:${relative('.', resolve(folder, prefix, name))}`;
  const [committed] = call.has('settings') ? [] : read(blobs.filter((blob) => blob.path === prefix + SETTINGS_FILE));
  const settings = call.has('settings')
    ? await settingsOnDisk(call, folder)
    : committed
      ? await parseSettings(committed.content, shown(SETTINGS_FILE))
      : {};
  const isWanted = wantedUnder(settings);
  const files = read(lone ? [lone] : blobs.filter((blob) => isWanted(blob.path.slice(prefix.length))));
  return {
    files: files.map((file) => ({ ...file, path: file.path.slice(prefix.length) })),
    settings,
    isLone: Boolean(lone),
    shown,
    places: new Map(files.map((file) => [file.path.slice(prefix.length), resolve(folder, file.path)])),
    named: [resolve(folder, prefix, SETTINGS_FILE), ...call.texts('settings'), ...call.texts('schema')],
  };
}

/** Ordinary files alone: no links and no submodules. */
function blobsIn(listing: Buffer | undefined): Blob[] {
  return (listing?.toString() ?? '').split('\0').flatMap((line) => {
    const [, hash, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
    return hash && path ? [{ hash, path }] : [];
  });
}

/** `git cat-file --batch` answers each hash with a line that ends in the size, then the bytes, then a newline. */
function contentsIn(output: Buffer = Buffer.alloc(0), blobs: Blob[], typed: string): Source['files'] {
  let at = 0;
  return blobs.map(({ path }) => {
    const start = output.indexOf('\n', at) + 1;
    const size = / blob (\d+)\n$/.exec(output.toString('latin1', at, start))?.[1];
    if (size === undefined) throw new UsageError(`git could not read ${path} in ${typed}.`);
    at = start + Number(size) + 1;
    // A copy, since a view would take the whole output with it to a worker.
    return { path, content: new Uint8Array(output.subarray(start, at - 1)) };
  });
}
