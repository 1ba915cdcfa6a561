import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { App, folderOf, test } from './app';
import { SHOP } from './warehouses';

const SHOP_EDGES = ['app.report -> app.copy', 'mart.sales -> app.report', 'raw.orders -> mart.sales'];

/** How many records each of the database's stores holds. */
function storedRecords(page: Page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const db = await result(indexedDB.open('upriver'));
    return Promise.all([...db.objectStoreNames].map((name) => result(db.transaction(name).objectStore(name).count())));
  });
}

async function setOwner(app: App, table: string, owner: string) {
  await app.search(table);
  await app.page.getByRole('textbox', { name: 'Owner' }).fill(owner);
  await app.page.keyboard.press('Enter');
  await app.ready();
}

test('a guess can be rejected, and that can be undone and redone', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.view('Review');
  await app.click(app.button('Reject').first());
  await expect(page.getByText('Nothing to review')).toBeVisible();
  expect(await app.exportedEdges()).toEqual(SHOP_EDGES.slice(1));
  await page.keyboard.press('Control+z');
  await app.ready();
  expect(await app.exportedEdges()).toEqual(SHOP_EDGES);
  await app.press('Redo');
  expect(await app.exportedEdges()).toEqual(SHOP_EDGES.slice(1));
});

test('an edge can be added by hand, and two names merged', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.search('app.report.total');
  await app.press('Add an edge');
  await app.pick('From', 'notes body');
  await app.press('Add');
  await expect(app.row('raw.notes', 'body')).toHaveAttribute('data-trace', 'upstream');
  await expect(page.locator('.react-flow .wire[data-style=manual]')).toHaveCount(1);

  await app.search('raw.notes');
  await app.press('Merge with another name');
  await app.pick(/another name for$/, 'raw.orders');
  await app.press('Merge');
  expect(await app.exportedEdges()).toContain('raw.orders -> app.report');
});

test('dropping a folder again replaces it, and corrections outlive their subjects', async ({ app, page }) => {
  const folder = folderOf('shop', SHOP);
  await app.chooseFolder(folder);
  await setOwner(app, 'app.copy', 'growth');
  await setOwner(app, 'mart.sales', 'finance');
  rmSync(join(folder, 'load/copy.sql'));
  await app.chooseFolder(folder);
  await app.reload();

  expect(await app.exportedEdges()).toEqual(SHOP_EDGES.slice(1));
  await app.view('Review');
  await app.press(/^Corrections/);
  await expect(page.getByRole('row', { name: /growth/ })).toContainText('its subject has gone');
  await expect(page.getByRole('row', { name: /finance/ })).toContainText('applied');
});

test('a saved project reopens without reading its files again', async ({ app, page, context }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await expect.poll(() => storedRecords(page)).toEqual([1, 1, 1]);
  await context.route(/readWorker/, (route) => route.abort());
  await app.reload();
  await app.search('amount');
  await expect(app.details.locator('.code-span')).toHaveText('price * quantity');
});

test('files can be excluded, brought back and removed', async ({ app }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.view('Files');
  await app.press('Exclude load');
  expect(await app.exportedEdges()).toEqual([]);
  await app.press('Include load');
  await app.press('Remove load/copy.sql');
  await app.press('Remove');
  await app.reload();
  expect(await app.exportedEdges()).toEqual(SHOP_EDGES.slice(1));
});

test('projects keep their names, and deleting one deletes its data', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.press('shop');
  await app.press('Rename project');
  await page.getByRole('textbox', { name: 'Name' }).fill('Storefront');
  await app.press('Rename');
  await app.press('Storefront');
  await app.button('New project').click();
  await app.press(/^Storefront/, page.getByRole('list', { name: 'Recent projects' }));
  await expect(app.cards).toHaveCount(5);

  await app.press('Storefront');
  await app.press('Delete project');
  await app.button('Delete').click();
  await expect(page.locator('#root')).toHaveAttribute('data-status', 'empty');
  expect(await storedRecords(page)).toEqual([0, 0, 0]);
});

test('a second tab is told so, and neither tab’s changes are lost', async ({ app, context }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  const second = new App(await context.newPage());
  await second.page.goto('./');
  await expect(second.page.getByRole('alert')).toContainText('also open in another tab');

  await setOwner(app, 'mart.sales', 'first tab');
  await setOwner(second, 'mart.sales', 'second tab');
  await expect(second.page.getByText('saved as “shop (2)”')).toBeVisible();
  await second.reload();
  await expect(second.details).toContainText('second tab');
  await second.press('shop (2)');
  await second.press('shop');
  await second.search('mart.sales');
  await expect(second.details).toContainText('first tab');
});

test('full storage gets a message, and work goes on', async ({ app, page, context, baseURL }) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  await app.chooseFolder(folderOf('shop', SHOP));
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await app.exportedEdges()).toEqual(SHOP_EDGES);
});

test('blocked storage gets a message, and work goes on', async ({ app, page, context }) => {
  const refuse = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); };\n";
  await context.route(/projectWorker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: refuse + (await response.text()) });
  });
  await page.reload();
  await app.chooseFolder(folderOf('shop', SHOP));
  await expect(page.getByRole('alert')).toContainText('does not let Upriver save');
  expect(await app.exportedEdges()).toEqual(SHOP_EDGES);
});
