import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith, upriver } from '../../testing/commandLine';
import { generateHistory, openLineageLines } from '../../testing/runHistories';

const chain = generateHistory('chain', 3);
const failure = { ...chain[1], id: 'broke', job: 'load "<!channel>"', minute: 9, failed: true };
const project = (runs = [...chain, failure]) =>
  folderWith({
    'events.jsonl': openLineageLines(runs).join('\n'),
    'upriver.json': JSON.stringify({
      format: 'upriver-settings',
      version: 1,
      corrections: [{ kind: 'owner', on: { dataset: 't3' }, text: 'reporting' }],
    }),
  });

async function mockWebhook(status = 200, answer = 'ok', headers = {}) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(JSON.parse(await text(request)));
    response.writeHead(status, headers).end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise((done) => server.close(done).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/hook?access_token=hunter2`, bodies, close };
}

describe('impact --event', () => {
  test('lists the runs that a write reached, or with --upstream those behind it', async () => {
    const { status, stdout } = await upriver('impact', '--event', 't2-0', project());
    expect([status, stdout.match(/load_\w+/g)]).toEqual([0, ['load_t2', 'load_t3']]);
    const upstream = await upriver('impact', '--event', 't3-0', '--upstream', '--depth', '2', '-f', 'json', project());
    expect(JSON.parse(upstream.stdout).graph).toMatchObject({ depthRequested: 2, depthComputed: 2 });
  });

  test('says why an event has no overview', async () => {
    const { status, stderr } = await upriver('impact', '--event', 'broke', project());
    expect([status, stderr]).toEqual([2, expect.stringContaining('wrote nothing: it failed')]);
  });
});

describe('impact --failed', () => {
  test('reports what is affected, who owns it and what to rerun', async () => {
    expect((await upriver('impact', '--failed', project())).stdout).toBe(`1 failed run, 2 tables affected.

load "<!channel>" failed at 2025-03-01T00:09:00.000Z  broke
  failed  t2
  stale   t3  (owner: reporting)

Rerun in this order:
  1. load "<!channel>"
  2. load_t3  (owner: reporting)
`);
  });

  test('refuses paths that hold no runs', async () => {
    expect((await upriver('impact', '--failed', folderWith({ 'a.sql': 'SELECT x FROM t' }))).status).toBe(2);
  });

  test('posts the report as JSON, and nothing when all is well', async () => {
    const { url, bodies } = await mockWebhook();
    expect((await upriver('impact', '--failed', '--notify', url, project(chain))).status).toBe(0);
    expect((await upriver('impact', '--failed', '--notify', url, project())).status).toBe(0);
    expect(bodies).toMatchObject([{ failures: [{ eventId: 'broke' }], owners: ['reporting'] }]);
  });

  test('fills the templates for Slack and DingTalk, and keeps names as text', async () => {
    const { url, bodies } = await mockWebhook(200, '{"errcode":0}');
    for (const service of ['slack', 'dingtalk']) {
      await upriver('impact', '--failed', '--notify', url, '--template', `docs/webhooks/${service}.json`, project());
    }
    expect(bodies[0].text).toContain('load "&lt;!channel&gt;" failed');
    expect(bodies[1].text.content).toContain('load "<!channel>" failed');
  });

  test.each([
    [500, 'down', {}],
    [200, '{"errcode":310000,"errmsg":"keywords not in content"}', {}],
    [302, '', { location: '/elsewhere' }],
  ])('fails loudly on the answer %i %s, without showing the token', async (code, answer, headers) => {
    const { url } = await mockWebhook(code, answer, headers);
    const { status, stderr } = await upriver('impact', '--failed', '--notify', url, project());
    expect([status, stderr]).toEqual([2, expect.stringContaining(`it answered ${code} ${answer}`.trim())]);
    expect(stderr).not.toContain('hunter2');
  });

  test('fails loudly when the webhook has gone', async () => {
    const { url, close } = await mockWebhook();
    await close();
    const { status, stderr } = await upriver('impact', '--failed', '--notify', url, project());
    expect([status, stderr]).toEqual([2, expect.stringContaining('not delivered')]);
  });

  test('refuses a template with an unknown field', async () => {
    const { url, bodies } = await mockWebhook();
    const template = `${folderWith({ 't.json': '{"text": "{{txt}}"}' })}/t.json`;
    const { stderr } = await upriver('impact', '--failed', '--notify', url, '--template', template, project());
    expect([stderr, bodies]).toEqual([expect.stringContaining('The template has {{txt}}'), []]);
  });
});
