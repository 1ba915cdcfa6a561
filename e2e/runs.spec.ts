import { expect } from '@playwright/test';
import { folderOf, test } from './app';

test('a failure is marked on the graph, and leads to the jobs to rerun', async ({ app, page }) => {
  await app.openSample();
  await app.search('ads.revenue_report');
  await expect(app.card('dws.cash_daily')).toContainText('failed');
  await expect(app.card('ads.revenue_report')).toContainText('stale');
  await expect(app.card('dws.sales_daily')).not.toContainText('stale');

  await app.press(/^It is behind since load_cash_daily failed/, app.details);
  await expect(page.getByText('Container killed for exceeding memory limits')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Rerun in this order' }).locator('b')).toHaveText([
    'load_cash_daily',
    'load_revenue_report',
    'finance.accrue_commission',
  ]);
  expect(await app.tablesMarked('downstream')).toEqual([
    'ads.revenue_report',
    'dws.cash_daily',
    'finance.commission',
    'finance.month_end',
  ]);
});

test("a run's impact and lineage are drawn, and its timeline leads to other runs", async ({ app, page }) => {
  await app.openSample();
  await app.view('Runs');
  await app.press('All runs');
  await page.getByRole('searchbox', { name: 'Filter by job, table or event' }).fill('load_stock_level');
  await app.press(/^load_stock_level succeeded/, page.getByRole('list', { name: 'All runs' }));
  expect(await app.tablesMarked('downstream')).toEqual(['ads.restock_alert', 'dwd.stock_level']);

  await app.press(/read, find_restocks$/, page.getByRole('region', { name: 'Writes and reads' }));
  await expect(page.getByRole('heading', { name: 'find_restocks' })).toBeVisible();
  await app.press('What it was built from');
  expect(await app.tablesMarked('upstream')).toContain('ods.order_items');
  await page.getByRole('combobox', { name: 'Depth in jobs' }).selectOption('1');
  await expect
    .poll(() => app.tablesMarked('upstream'))
    .toEqual(['ads.restock_alert', 'dwd.stock_level', 'dws.product_sales']);
});

test('an edge says where it was seen', async ({ app, page }) => {
  await app.openSample();
  await page.evaluate(() => location.assign('#table=dws.cash_daily&from=dwd.payment'));
  await expect(app.details).toContainText('seen in code and at run time');
  await page.evaluate(() => location.assign('#table=kafka:product_feed&from=dws.product_sales'));
  await expect(app.details).toContainText('seen only at run time');
});

test('a log is read like any other file, and its names stay text', async ({ app, page }) => {
  const log = 'job,table,time,status\n<img src=x onerror=alert(1)>,b,2025-03-01 02:00,failed\n';
  await app.chooseFolder(folderOf('night', { 'load.sql': 'INSERT INTO b SELECT x FROM a', 'log.csv': log }));
  await expect(app.card('b')).toContainText('failed');
  await app.view('Runs');
  await expect(page.getByRole('heading', { name: '<img src=x onerror=alert(1)>' })).toBeVisible();
});
