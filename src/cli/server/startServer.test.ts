import { once } from 'node:events';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fakeTerminal, folderWith, writeFiles } from '../../testing/commandLine';
import { Call } from '../Call';
import { COMMON_OPTIONS } from '../commands';
import { ServedProject } from './ServedProject';
import { startServer } from './startServer';

const soon = (check) => vi.waitFor(check, { timeout: 60_000 });

async function serving(files, ...flags) {
  const folder = folderWith({ 'app/index.html': '<head></head>', 'secret.sql': 'secret', 'sql/a.sql': 'a', ...files });
  const project = await ServedProject.open(new Call([join(folder, 'sql'), ...flags], COMMON_OPTIONS, fakeTerminal()));
  const { url, close } = await startServer({ app: join(folder, 'app'), project, port: 0 });
  onTestFinished(close);
  return {
    folder,
    url,
    project,
    async files(since = '') {
      const form = await (await fetch(`${url}api/files?since=${since}`)).formData();
      const changes = JSON.parse(form.get('changes'));
      const texts = await Promise.all(form.getAll('file').map((file) => file.text()));
      return { ...changes, texts: Object.fromEntries(changes.paths.map((path, index) => [path, texts[index]])) };
    },
    /** Unlike fetch, this sends the path and the Host as they are given. */
    async status(path, headers) {
      const [response] = await once(get(url, { path, headers }), 'response');
      return response.resume().statusCode;
    },
    settings: async () => (await fetch(`${url}api/settings`)).json(),
    save: (body, headers) => fetch(`${url}api/settings`, { method: 'PUT', body: JSON.stringify(body), headers }),
  };
}

describe('the server', () => {
  test('listens on loopback, and tells the page that it has a project', async () => {
    const { url } = await serving();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await (await fetch(url)).text()).toContain('<meta name="upriver-server"');
  });

  test('refuses a port that is taken', async () => {
    const { url, folder } = await serving();
    await expect(startServer({ app: join(folder, 'app'), port: Number(new URL(url).port) })).rejects.toThrow(
      'is in use',
    );
  });

  test('refuses foreign hosts and origins', async () => {
    const { status, save } = await serving();
    const foreign = [
      { host: 'example.com' },
      { host: 'localhost.example.com' },
      { origin: 'http://example.com' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1:1' },
      { 'sec-fetch-site': 'cross-site' },
    ];
    for (const headers of foreign) expect(await status('/api/files', headers)).toBe(403);
    expect(await status('/api/files', { host: 'localhost:9000', origin: 'http://localhost:9000' })).toBe(200);
    expect((await save({ settings: {}, revision: 'none' }, { origin: 'http://example.com' })).status).toBe(403);
  });

  test('serves nothing beyond the app and the given paths', async () => {
    const { status, files, folder } = await serving({ 'sql/.git/config': 'token', 'sql/订单 "1".sql': '--\r\n' });
    for (const path of ['/../secret.sql', '/%2e%2e/secret.sql', `/${folder}/secret.sql`, '/a.sql', '/%']) {
      expect(await status(path)).toBe(404);
    }
    expect((await files()).texts).toEqual({ 'a.sql': 'a', '订单 "1".sql': '--\r\n' });
    rmSync(join(folder, 'sql/a.sql'));
    symlinkSync(join(folder, 'secret.sql'), join(folder, 'sql/a.sql'));
    expect((await files()).paths).toEqual(['订单 "1".sql']);
  });

  test('announces changes, in new folders too, and sends only those', async () => {
    const { files, folder, url } = await serving({ 'sql/same.sql': 'same', 'sql/gone.sql': 'gone' });
    const { revision } = await files();
    const events = (await fetch(`${url}api/events`)).body.pipeThrough(new TextDecoderStream());
    writeFiles(folder, { 'sql/a.sql': 'edited', 'sql/new/b.sql': 'b' });
    rmSync(join(folder, 'sql/gone.sql'));
    for await (const text of events) if (text.includes('event: files')) break;
    const changes = await files(revision);
    expect([changes.complete, changes.removed, changes.texts]).toEqual([
      false,
      ['gone.sql'],
      { 'a.sql': 'edited', 'new/b.sql': 'b' },
    ]);
    writeFiles(folder, { 'sql/new/b.sql': 'again' });
    await soon(async () => expect((await files(changes.revision)).texts).toEqual({ 'new/b.sql': 'again' }));
  });

  test('analyses again after a change', async () => {
    const { project, folder } = await serving({ 'sql/a.sql': 'CREATE VIEW v AS SELECT x FROM one;' });
    expect((await project.graph()).dataset('one')).toBeDefined();
    writeFiles(folder, { 'sql/a.sql': 'CREATE VIEW v AS SELECT x FROM two;' });
    await soon(async () => expect((await project.graph()).dataset('two')).toBeDefined());
  });
});

describe('the settings file', () => {
  test('is saved by the page without the flags, and takes effect', async () => {
    const { settings, save, folder, files } = await serving({}, '--var', 'password=x');
    const { revision, overrides } = await settings();
    expect(overrides.variables).toEqual({ password: 'x' });
    expect((await save({ settings: { ignore: ['a.sql'] }, revision })).status).toBe(200);
    const saved = JSON.parse(readFileSync(join(folder, 'sql/upriver.json'), 'utf8'));
    expect(saved).toEqual({ format: 'upriver-settings', version: 1, ignore: ['a.sql'] });
    await soon(async () => expect((await files()).paths).toEqual([]));
  });

  test("is not overwritten by an outdated page, by nonsense, or when it is a newer release's", async () => {
    const { settings, save, folder, project } = await serving();
    const { revision } = await settings();
    const both = await Promise.all(['hive', 'spark'].map((dialect) => save({ settings: { dialect }, revision })));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await save({ settings: { dialect: 7 }, revision: project.settingsRevision() })).status).toBe(400);
    writeFiles(folder, { 'sql/upriver.json': '{"format": "upriver-settings", "version": 2}' });
    expect((await settings()).error).toContain('Upgrade Upriver');
    expect((await save({ settings: {}, revision: project.settingsRevision() })).status).toBe(422);
  });
});
