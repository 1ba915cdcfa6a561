import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../../src/testing/commandLine';

const scratch = mkdtempSync(join(tmpdir(), 'upriver-package-'));
const clone = join(scratch, 'clone');
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });

const SALES = 'CREATE TABLE dw.sales AS SELECT amount * 2 AS total FROM ods.orders;';
const USE_LIBRARY = `import { analyze } from 'upriver';
const { tableEdges } = await analyze([{ path: 'a.sql', content: '${SALES}' }]);`;

/** A repository of the files as they are now, committed or not. */
beforeAll(() => {
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '--all');
  run(
    clone,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'All',
  );
});

afterAll(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
});

function packed() {
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'));
  run(clone, 'npm', 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (_, source) => {
  const home = mkdtempSync(join(scratch, 'user-'));
  const command = join(home, 'node_modules/.bin/upriver');

  beforeAll(() => {
    writeFiles(home, { 'package.json': '{"type": "module"}', 'sql/sales.sql': SALES });
    run(home, 'npm', 'install', '--no-audit', '--no-fund', source());
  });

  test('it brings no other package, and has the notices', () => {
    expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['upriver']);
    expect(existsSync(join(home, 'node_modules/upriver/node_modules'))).toBe(false);
    const notices = readFileSync(join(home, 'node_modules/upriver/dist/app/third-party-notices.txt'), 'utf8');
    expect(notices).toMatch(/^elkjs \S+, used under EPL-2.0$/m);
    expect(notices).toMatch(/^react-dom /m);
  });

  test('the command exports, with the layout engine too', () => {
    expect(run(home, command, 'export', 'sql', '--format', 'text')).toBe('dw.sales\n└── ods.orders\n');
    expect(run(home, command, 'export', 'sql', '--format', 'svg')).toContain('data-dataset="ods.orders"');
  });

  test('the command reads a large project on threads, and ends quietly when its reader leaves', () => {
    const load = (n) => `INSERT INTO t${n + 1} SELECT x FROM t${n}; -- ${'padding '.repeat(500)}`;
    writeFiles(home, Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`large/${n}.sql`, load(n)])));
    expect(run(home, command, 'check', 'large')).toBe('0 errors and 0 warnings in 1,000 files.\n');
    const piped = spawnSync('bash', ['-o', 'pipefail', '-c', '"$0" export large | head -1', command], {
      cwd: home,
      encoding: 'utf8',
    });
    expect(piped).toMatchObject({ status: 0, stdout: '{\n', stderr: '' });
  });

  test('the command serves the app, which follows the files', async () => {
    writeFiles(home, { 'live/sales.sql': SALES });
    const server = spawn(command, ['live', '--no-open', '--port', '0'], { cwd: home });
    onTestFinished(() => server.kill());
    const page = await browser.newPage();
    await page.goto(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
    await page.locator('[data-dataset="dw.sales"]').waitFor({ timeout: 120_000 });
    writeFiles(home, { 'live/report.sql': 'CREATE VIEW ads.report AS SELECT total FROM dw.sales;' });
    await page.locator('[data-dataset="ads.report"]').waitFor({ timeout: 120_000 });
    expect(await page.locator('[data-dataset="ods.orders"]').count()).toBe(1);
  });

  test('the html export works offline, and shows markup as text', async () => {
    const name = '</script><img src=x onerror=alert(1)>';
    writeFiles(home, { 'view.sql': `CREATE VIEW ads.report AS SELECT total AS \`${name}\` FROM dw.sales;` });
    run(home, command, 'export', 'sql', 'view.sql', '-o', 'lineage.html');
    const page = await browser.newPage({ offline: true });
    const noise = [];
    for (const event of ['pageerror', 'console', 'dialog']) page.on(event, (what) => noise.push(what));
    await page.goto(pathToFileURL(join(home, 'lineage.html')).href);
    await page.locator('[data-dataset="dw.sales"]').click();
    await page.locator('[data-column="total"]').click();
    await page.locator('[data-dataset="ods.orders"] [data-column="amount"]').waitFor();
    expect(await page.locator('#details').textContent()).toMatch(/amount \* 2.*<img src=x/s);
    await page.getByRole('searchbox').fill('amonut');
    expect(await page.locator('#hits a').allTextContents()).toEqual(['ods.orders.amount']);
    expect([noise, await page.locator('img').count()]).toEqual([[], 0]);
  });

  test('the library works in Node', () => {
    writeFiles(home, { 'use.js': `${USE_LIBRARY} console.log(tableEdges[0].from);` });
    expect(run(home, 'node', 'use.js')).toBe('ods.orders\n');
  });

  test.each(['nodenext', 'preserve'])('the library has types, with module set to %s', (module) => {
    writeFiles(home, {
      'use.ts': `${USE_LIBRARY}\nconst from: string = tableEdges[0].from;\n// @ts-expect-error\ntableEdges[0].absent;`,
    });
    const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module];
    expect(
      spawnSync(resolve('node_modules/.bin/tsc'), [...flags, 'use.ts'], { cwd: home, encoding: 'utf8' }),
    ).toMatchObject({ status: 0, stdout: '' });
  });

  test('the library works in a Vite app', async () => {
    writeFiles(home, {
      'site/index.html': '<script type="module" src="main.js"></script>',
      'site/use.js': `${USE_LIBRARY.replace('\n', '\nexport async function show() {')} document.body.innerHTML = '<p>' + tableEdges[0].from; }`,
      'site/main.js': "import { show } from './use.js'; show();",
    });
    const config = { root: join(home, 'site'), configFile: false, logLevel: 'error' };
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    expect(await page.locator('p').textContent({ timeout: 120_000 })).toBe('ods.orders');
  });
});
