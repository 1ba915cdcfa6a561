import { expect, onTestFinished, test } from 'vitest';
import openApi from '../../../schemas/openapi.json';
import { fakeTerminal, folderWith, writeFiles } from '../../testing/commandLine';
import { generateHistory, openLineageLines } from '../../testing/runHistories';
import { Call } from '../Call';
import { COMMON_OPTIONS } from '../commands';
import { ServedProject } from '../server/ServedProject';
import { startServer } from '../server/startServer';
import { QUERY_ROUTES } from './queryRoutes';

const chain = generateHistory('chain', 3);

async function serve() {
  const folder = folderWith({
    'events.jsonl': openLineageLines([...chain, { ...chain[0], id: 'broke', minute: 9, failed: true }]).join('\n'),
    'index.html': '<head></head>',
    'report.sql': 'INSERT INTO rpt (y) SELECT x FROM t3',
  });
  const project = await ServedProject.open(new Call([folder], COMMON_OPTIONS, fakeTerminal()));
  const server = await startServer({ app: folder, project, port: 0 });
  onTestFinished(server.close);
  const get = async (path) => {
    const response = await fetch(`${server.url}api/${path}`);
    return { status: response.status, body: await response.json() };
  };
  return { folder, get };
}

test('both overviews, static lineage, runs and failures are served', async () => {
  const { get } = await serve();
  expect((await get('impact-overview?eventId=t1-0')).body.graph).toMatchObject({ depthRequested: 5, depthComputed: 3 });
  expect((await get('lineage-overview?eventId=t2-0&maxDepth=1')).body.graph.edges).toEqual([
    { source: 't1', target: 't2-0' },
    { source: 't2-0', target: 't2' },
  ]);
  expect((await get('impact?table=T2')).body.rows.map(({ dataset }) => dataset)).toEqual(['t3', 'rpt']);
  expect((await get('lineage?table=rpt&column=y&maxDepth=1')).body.rows).toMatchObject([
    { dataset: 't3', column: 'x' },
  ]);
  expect((await get('runs?status=succeeded&limit=1')).body).toMatchObject({ total: 3, runs: [{ id: 't3-0' }] });
  expect((await get('failures')).body.failures).toMatchObject([{ eventId: 'broke' }]);
});

test('a wrong question gets a status and a reason', async () => {
  const { get } = await serve();
  const refusals = [
    ['impact-overview', 400, 'eventId'],
    ['impact-overview?eventId=t1-0&maxDepth=-1', 400, 'maxDepth'],
    ['lineage-overview?eventId=t1-0&maxDepth=two', 400, 'maxDepth'],
    ['runs?status=odd', 400, 'status'],
    ['impact-overview?eventId=__proto__', 404, 'no event'],
    ['lineage-overview?eventId=broke', 404, 'it failed'],
    ['impact?table=nowhere', 404, 'no table'],
  ];
  for (const [path, status, reason] of refusals) {
    expect(await get(path)).toEqual({ status, body: { error: expect.stringContaining(reason) } });
  }
});

test('events that arrive in a file are answered for', async () => {
  const { folder, get } = await serve();
  expect((await get('impact-overview?eventId=late')).status).toBe(404);
  writeFiles(folder, { 'more.jsonl': openLineageLines([{ ...chain[0], id: 'late', minute: 20 }]).join('\n') });
  await expect.poll(async () => (await get('impact-overview?eventId=late')).status, { timeout: 20_000 }).toBe(200);
}, 30_000);

test('the OpenAPI document lists every question', () => {
  expect([...Object.keys(openApi.paths), '/api/openapi.json']).toEqual(QUERY_ROUTES.map(({ path }) => path));
});
