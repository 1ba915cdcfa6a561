import { expect } from '@playwright/test';
import { folderOf, test } from './app';
import { hub, SHOP } from './warehouses';

test('clicking a table colours both directions and moves nothing', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  const before = await app.places();
  await app.click(app.card('mart.sales'));

  expect(await app.tablesMarked('selected')).toEqual(['mart.sales']);
  expect(await app.tablesMarked('upstream')).toEqual(['raw.orders']);
  expect(await app.tablesMarked('downstream')).toEqual(['app.copy', 'app.report']);
  expect(await app.places()).toEqual(before);
  await expect(page).toHaveURL(/#table=mart\.sales$/);
});

test('clicking a column shows its whole path, its expression and its line', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await expect(page.locator('[data-column]')).toHaveCount(0);
  await app.press('2 cols of sales');
  const before = await app.places();
  await app.click(app.row('mart.sales', 'amount'));

  expect(await app.columnsMarked('upstream')).toEqual(['raw.orders.price', 'raw.orders.quantity']);
  expect(await app.columnsMarked('downstream')).toEqual(['app.copy.total', 'app.report.total']);
  await expect(app.row('raw.orders', 'id')).toHaveCount(0);
  await expect(app.details.locator('.expression')).toHaveText('price * quantity');
  await expect(app.button('load/sales.sql:2')).toBeVisible();
  expect((await app.places())['mart.sales']).toEqual(before['mart.sales']);

  await app.press('Show');
  await page.getByLabel('Indirect edges').check();
  await expect(app.row('raw.orders', 'status')).toHaveAttribute('data-trace', 'upstream');
  await expect(page.locator('.react-flow .wire[data-style=indirect]')).toHaveCount(1);
});

test('the address selects, and Back and Forward follow it', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.click(app.card('raw.orders'));
  await page.goto('./#table=app.report&column=total');
  await expect(app.row('app.report', 'total')).toHaveAttribute('data-trace', 'selected');
  await app.reload();
  await expect(app.row('app.report', 'total')).toHaveAttribute('data-trace', 'selected');
  await page.goBack();
  await expect(app.card('raw.orders')).toHaveAttribute('data-trace', 'selected');
  await page.goForward();
  await expect(app.card('app.report')).toHaveAttribute('data-trace', 'selected');
});

test('a hub’s neighbours come in pages, and expanding keeps what was there in order', async ({ app }) => {
  await app.chooseFolder(folderOf('hub', hub(45)));
  await expect(app.card('core.hub')).toContainText('20 of 45');
  const order = (places) =>
    Object.keys(before)
      .filter((id) => id.startsWith('mid.'))
      .sort((a, b) => places[a].y - places[b].y);
  const before = await app.places();

  await app.press(/^Show consumers of hub/);
  await expect(app.card('core.hub')).toContainText('40 of 45');
  const after = await app.places();
  expect(after['core.hub']).toEqual(before['core.hub']);
  expect(order(after)).toEqual(order(before));

  await app.press(/^Hide consumers of hub/);
  await expect(app.cards).toHaveCount(2);
});

test('clicking a table in a large project adds its lineage around it', async ({ app, page }) => {
  await app.chooseFolder(folderOf('hub', hub(45)));
  await page.getByLabel('Filter tables').fill('top t7');
  await app.press('t7', page.getByRole('list', { name: 'Tables by schema' }));
  await page.getByLabel('Depth').selectOption('1 hop');
  await expect(app.cards).toHaveCount(2);
  await app.ready();

  const before = await app.places();
  await app.click(app.card('mid.t7'));
  expect(await app.tablesMarked('upstream')).toEqual(['core.hub']);
  expect((await app.places())['mid.t7']).toEqual(before['mid.t7']);
});

test('a wide table has a filter', async ({ app }) => {
  await app.chooseFolder(folderOf('hub', hub(2)));
  await app.press('31 cols of hub');
  await expect(app.card('core.hub').locator('[data-column]')).toHaveCount(12);
  await app.card('core.hub').getByLabel('Filter columns').fill('_29');
  await expect(app.card('core.hub').locator('[data-column]')).toHaveText(['wide_29']);
});

test('a dragged card stays put, through a new layout and a reload', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  const gap = (places) => places['app.report'].y - places['mart.sales'].y;
  const laidOut = await app.places();
  const { x, y } = laidOut['app.report'];
  await page.mouse.move(x + 30, y + 25);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 175, { steps: 5 });
  await page.mouse.up();
  await app.ready();
  const dragged = await app.places();
  expect(gap(dragged) - gap(laidOut)).toBeGreaterThan(100);
  await expect(page).not.toHaveURL(/table=/);

  await app.press(/^Hide sources of sales/);
  expect((await app.places())['app.report']).toEqual(dragged['app.report']);
  await app.press('All tables');
  await app.reload();
  expect(gap(await app.places())).toBeGreaterThan(100);
  await app.press('Put dragged cards back');
  expect(gap(await app.places())).toBeLessThan(20);
});

test('switches hide a schema while tracing through it, drop guesses, and show jobs', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.click(app.card('raw.orders'));
  await app.press('Show');
  await page.getByLabel('Jobs as nodes').check();
  await expect(page.locator('.card[data-kind=job]')).toHaveCount(3);

  await page.getByLabel('mart', { exact: true }).check();
  await expect(app.card('mart.sales')).toHaveCount(0);
  expect(await app.tablesMarked('downstream')).toEqual(['app.copy', 'app.report']);

  await page.getByRole('slider').fill('1');
  await expect.poll(() => app.tablesMarked('downstream')).toEqual(['app.report']);
});

test('the paths between two tables are drawn alone', async ({ app }) => {
  await app.openSample();
  await app.search('ods.regions');
  await app.press('Paths to another table');
  await app.pick(/^Between/, 'region_ranking');
  await app.press('Show paths');
  expect(Object.keys(await app.places()).sort()).toEqual([
    'ads.region_ranking',
    'dim.customer',
    'dws.sales_daily',
    'ods.regions',
  ]);
});

test('editing SQL updates the graph, and can be reverted', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  await app.search('report.sql');
  const editor = page.getByRole('textbox', { name: 'load/report.sql' });
  await editor.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\nCREATE TABLE app.extra AS SELECT id FROM mart.sales;');
  await expect(app.card('app.extra')).toBeVisible();
  await app.press('Revert');
  await expect(app.card('app.extra')).toHaveCount(0);
  await expect(editor).not.toContainText('app.extra');
});

test('a procedure opens into its statements, with conditions and reconstructed SQL', async ({ app }) => {
  await app.chooseFolder(
    folderOf('routines', {
      'a.sql': `CREATE PROCEDURE fill(mode text) LANGUAGE plpgsql AS $$
BEGIN
  IF mode = 'full' THEN
    EXECUTE 'INSERT INTO target (x) ' || 'SELECT x FROM source';
  END IF;
END $$;
CREATE PROCEDURE nightly() LANGUAGE plpgsql AS $$ BEGIN CALL fill('full'); END $$;`,
    }),
  );
  await app.click(app.card('target'));
  await app.press('The edge with source');
  await expect(app.details).toContainText("Runs when mode = 'full'");
  await expect(app.details.getByRole('textbox', { name: 'The SQL that it builds' })).toHaveText(
    'INSERT INTO target (x) SELECT x FROM source',
  );

  await app.press('insert', app.details);
  await app.press('fill', app.details.getByRole('list', { name: 'Part of' }));
  await expect(app.details.getByRole('list', { name: 'Statements and steps' })).toContainText('insert');
  await expect(app.details.getByRole('list', { name: 'Called by' })).toContainText('nightly');
});
