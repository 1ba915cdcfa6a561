import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { folderOf, test } from './app';
import { SHOP } from './warehouses';

/** An image's size, and the share of its pixels that differ from its corner in each of its four vertical strips. */
function inspect(page: Page, png: Buffer) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const [background] = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer);
    const inked = [0, 1, 2, 3].map((strip) => {
      const pixels = new Uint32Array(context.getImageData((strip * width) / 4, 0, width / 4, height).data.buffer);
      return pixels.filter((pixel) => pixel !== background).length / pixels.length;
    });
    return { width, height, leastInked: Math.min(...inked) };
  }, png.toString('base64'));
}

test('SVG and PNG hold the whole picture, off-screen cards and Chinese included', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await page.mouse.move(500, 200);
  await page.mouse.wheel(0, -2000);
  await expect(app.card('app.copy')).not.toBeInViewport();

  const svg = (await app.export('svg')).text;
  for (const text of ['data-dataset="app.copy"', '>orders<', '>订单明细<']) expect(svg).toContain(text);
  const png = await inspect(page, (await app.export('png')).bytes);
  expect(png.width).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));
  expect(png.leastInked).toBeGreaterThan(0.05);
});

test('a picture too large for a canvas is scaled, and never blank', async ({ app, page }) => {
  const chain = Array.from({ length: 150 }, (_, n) => `CREATE TABLE t${n + 1} AS SELECT x FROM t${n};`);
  await app.chooseFolder(folderOf('chain', { 'chain.sql': chain.join('\n') }));
  await app.press('All tables');
  const png = await inspect(page, (await app.export('png')).bytes);
  expect(png.width).toBeGreaterThan(16_000);
  expect(png.width).toBeLessThanOrEqual(16_384);
  expect(png.leastInked).toBeGreaterThan(0.05);
  await expect(page.getByRole('alert')).toContainText('scaled');
});

test('exported JSON reopens with its SQL and corrections, and exports the same again', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.view('Review');
  await app.click(app.button('Confirm').first());
  const first = await app.export('json');
  expect(JSON.parse(first.text).columnEdges).toContainEqual(
    expect.objectContaining({
      from: { dataset: 'raw.orders', column: 'price' },
      to: { dataset: 'mart.sales', column: 'amount' },
    }),
  );

  await app.press('shop');
  await app.button('New project').click();
  await expect(page.locator('#root')).toHaveAttribute('data-status', 'empty');
  await app.drop(first.path);
  await expect(app.cards).toHaveCount(5);
  await app.reload();
  await app.search('amount');
  await expect(app.details.locator('.code-span')).toHaveText('price * quantity');
  expect((await app.export('json')).text).toBe(first.text);
});

test('exported JSON reopens after Windows has saved it as UTF-16', async ({ app }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  const { text } = await app.export('json');
  const saved = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  await app.drop(join(folderOf('mail', { 'sent.json': saved }), 'sent.json'));
  await expect(app.button('sent')).toBeVisible();
  await expect(app.card('raw.orders')).toContainText('订单明细');
});

test('a document from a newer version is refused, and the open project stays', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  const { path, text } = await app.export('json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(text), version: 2 }));
  await app.drop(path);
  await expect(page.getByRole('alert')).toContainText(/shop\.json was not opened.*version 2/);
  await expect(app.cards).toHaveCount(5);
});

test('every format exports, for the project or one table, and none holds a password', async ({ app, page }) => {
  const flink = `CREATE TABLE src (id INT) WITH ('connector' = 'jdbc', 'url' = 'jdbc:mysql://db/crm', 'table-name' = 'people', 'password' = 'hunter2');
INSERT INTO people_copy SELECT id FROM src /*+ OPTIONS('password' = 'hunter2') */;`;
  await app.chooseFolder(folderOf('shop', { ...SHOP, 'flink.sql': flink }));
  const formats = [
    'json',
    'html',
    'csv',
    'lineage-svg',
    'dot',
    'mermaid',
    'tree',
    'text',
    'nodes-edges',
    'openlineage',
    'sql',
    'cypher',
    'graphml',
  ];
  for (const format of formats) {
    const { text } = await app.export(format);
    expect(text, format).toContain('people_copy');
    expect(text, format).not.toContain('hunter2');
  }
  expect((await app.export('neo4j')).text).toMatch(/^PK/);

  await app.search('mart.sales');
  await page.getByTestId('export').click();
  await app.press('Lineage of mart.sales');
  const { text } = await app.download(page.getByTestId('export-dot'));
  expect(text).toContain('raw.orders');
  expect(text).not.toContain('people_copy');
});

test('a comparison with an older folder colours the graph, and says what breaks', async ({ app, page }) => {
  const sales = 'CREATE TABLE mart.sales AS SELECT id, status FROM raw.orders;';
  await app.chooseFolder(folderOf('new', { ...SHOP, 'load/sales.sql': sales }));
  await app.view('Changes');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.button('Choose the older folder').click(),
  ]);
  await chooser.setFiles(folderOf('old', SHOP));

  await expect(app.row('mart.sales', 'amount')).toHaveAttribute('data-change', 'removed');
  await expect(app.row('mart.sales', 'status')).toHaveAttribute('data-change', 'added');
  await expect(app.card('mart.sales')).toContainText('breaking');
  await expect(page.getByRole('list', { name: 'Changes' })).toContainText('Still read by load/report.sql:1');
});
