import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { folderOf, test } from './app';
import { SHOP } from './warehouses';

test('a dropped folder is drawn whole, with paths relative to it', async ({ app }) => {
  await app.drop(folderOf('shop', { ...SHOP, '.git/config': '[core]', 'logo.png': 'x' }));
  await app.ready();
  await expect(app.cards).toHaveCount(5);
  await expect(app.card('raw.orders')).toContainText('订单明细');

  const { jobs } = JSON.parse((await app.export('json')).text);
  expect(jobs.map(({ file }) => file)).toContain('load/sales.sql');

  await app.view('Files');
  await app.press('Skipped (2)');
  await expect(app.page.getByRole('row', { name: /\.git/ })).toContainText('It is in a .git folder.');
  await expect(app.page.getByRole('row', { name: /logo\.png/ })).toContainText('It is not a text file.');
});

test('a file over the size limit costs only itself, and its project is saved', async ({ app, page }) => {
  const folder = folderOf('shop', { ...SHOP, 'huge.sql': '' });
  truncateSync(join(folder, 'huge.sql'), 600 * 1024 * 1024);
  await app.chooseFolder(folder);
  await expect(app.card('app.report')).toBeVisible();
  await app.ready();

  await page.reload();
  await expect(app.card('app.report')).toBeVisible();
  await app.view('Problems');
  await expect(page.getByRole('row', { name: /huge\.sql/ })).toContainText('over the limit of 500 MB');
});

test('pasted SQL and a zip archive join one project', async ({ app, page }) => {
  await app.button('Paste SQL').click();
  await page.getByRole('textbox', { name: 'SQL' }).fill('INSERT INTO b SELECT x FROM a');
  await app.press('Show lineage');
  const buffer = Buffer.from(zipSync({ 'more/c.sql': strToU8('INSERT INTO c SELECT x FROM b') }));
  await page.getByTestId('file-input').setInputFiles({ name: 'more.zip', mimeType: 'application/zip', buffer });
  await app.ready();
  expect(await app.exportedEdges()).toEqual(['a -> b', 'b -> c']);
});

test('a broken statement is listed with its place, and the rest is still analysed', async ({ app, page }) => {
  await app.chooseFolder(
    folderOf('shop', { ...SHOP, 'bad.sql': 'SELECT 1 FROM raw.notes;\r\n\r\nINSERT INTO t SELECT a,, b FROM s;' }),
  );
  await expect(app.card('app.report')).toBeVisible();

  await app.view('Problems');
  expect((await app.download(app.button('Save as CSV'))).text).toMatch(/^bad\.sql,3,\d+,error,/m);
  await app.press(/^bad\.sql:3:\d+$/);
  await expect(page.getByRole('region', { name: 'Source' }).locator('.code-span').last()).toContainText('b FROM s;');

  await app.press('中文');
  await expect(page.getByRole('table')).toContainText('无法');
});

test('a variable takes a value, and a folder takes a dialect', async ({ app, page }) => {
  await app.chooseFolder(folderOf('jobs', { 'load/a.sql': 'INSERT OVERWRITE TABLE ${db}.t SELECT x FROM s;' }));
  await expect(app.card('${db}.t')).toBeVisible();

  await app.view('Files');
  await page.getByLabel('Dialect of load', { exact: true }).selectOption('spark');
  await expect(page.getByLabel('Dialect of load/a.sql')).toContainText('spark (auto)');
  await app.press('Variables (1 unset)');
  await page.getByLabel('Value of db').fill('prod');
  await page.keyboard.press('Enter');
  await app.ready();

  expect(await app.exportedEdges()).toEqual(['s -> prod.t']);
  const settings = await app.download(app.button('Save upriver.json'));
  expect(JSON.parse(settings.text)).toMatchObject({ dialects: { load: 'spark' }, variables: { db: 'prod' } });
});

test('a settings file in the folder is followed', async ({ app }) => {
  const settings = { format: 'upriver-settings', version: 1, variables: { db: 'prod' }, ignore: ['old/'] };
  await app.chooseFolder(
    folderOf('jobs', {
      'upriver.json': JSON.stringify(settings),
      'a.sql': 'INSERT INTO ${db}.t SELECT x FROM s;',
      'old/b.sql': 'INSERT INTO gone SELECT x FROM s;',
    }),
  );
  expect(await app.exportedEdges()).toEqual(['s -> prod.t']);
});

test('loading shows progress, and cancelling leaves the project as it was', async ({ app, page, context }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  // The shell reader never arrives, so the work is still going on when Cancel is pressed.
  await context.route(/readShell/, () => {});
  await page
    .getByTestId('folder-input')
    .setInputFiles(folderOf('more', { 'a.sh': 'hive -e "INSERT INTO z SELECT 1 FROM y"' }));
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('Reading');
  await app.press('Cancel');
  await expect(app.cards).toHaveCount(5);
  await app.reload();
  await expect(app.cards).toHaveCount(5);
});

test('names are only ever text', async ({ app, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await app.chooseFolder(
    folderOf('odd', { 'a.sql': `CREATE TABLE __proto__ AS SELECT constructor FROM \`${name}\`;` }),
  );
  await app.click(app.card('__proto__'));
  await app.press(/^constructor/, app.details);
  expect(await app.columnsMarked('upstream')).toEqual([`${name}.constructor`]);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('the first screen needs under 250 KB of script, and forbids other origins', async ({ page, context }) => {
  const scripts: Promise<Buffer>[] = [];
  context.on('request', (request) => {
    if (request.url().endsWith('.js'))
      scripts.push(context.request.get(request.url()).then((response) => response.body()));
  });
  await page.goto('./');
  await expect(page.locator('#root')).toHaveAttribute('data-status', 'empty');
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self';/,
  );
});

test.describe('once loaded', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it works offline, even after a reload', async ({ app, page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.reload();
    await app.openSample();
    await app.search('net_revenue');
    await expect(app.details.getByRole('textbox', { name: 'SQL' })).toContainText('net_revenue');
  });
});
