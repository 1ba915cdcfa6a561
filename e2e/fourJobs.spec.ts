/** The four things that people come for, each done on the sample as a newcomer would. */
import { expect } from '@playwright/test';
import { test } from './app';

test.beforeEach(({ app }) => app.openSample());

test('a report is wrong: find the column, and read the expression and SQL at each hop upstream', async ({ app }) => {
  const expression = app.details.locator('.expression');
  const sources = app.details.getByRole('list', { name: 'Sources' });
  await app.search('net revnue');
  await expect(expression).toHaveText('s.revenue - nvl(c.refunded, 0)');

  await app.press(/^revenue/, sources);
  await expect(expression).toHaveText('sum(l.net_usd)');
  await expect(app.details.locator('.code-span')).toHaveText('sum(l.net_usd)');

  await app.press(/^net_usd/, sources);
  await expect(expression).toContainText('fx.usd_rate');
  await app.press('warehouse/dwd/order_line.sql:20');
  await expect(app.page.getByRole('region', { name: 'Source' }).locator('.code-span')).toBeInViewport();

  await app.press(/^usd_rate/, sources);
  await expect(app.details).toContainText('The trail starts here');
});

test('a column is to change: list everything downstream, and send the list', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // It is only ever filtered on.
  await app.search('products is_active');
  await app.press(/^Impact/, app.details);
  const list = page.getByRole('table', { name: 'Impact' });
  await expect(list.getByRole('row').nth(1)).toContainText(/dim\.product.*filter.*warehouse\/dim\/product\.sql:9/);

  await app.press('Table');
  await app.press('Name');
  await expect(list.getByRole('row').nth(1)).toContainText('ads.best_sellers');

  await app.press('Copy as Markdown');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\|.*ads\.revenue_report.*\|/);
  expect((await app.download(app.button('Save as CSV'))).text).toMatch(/ads\.restock_alert.*merchandising\.sql/);
});

test('a warehouse is inherited: see its layers, core tables, islands and cycles', async ({ app, page }) => {
  await app.view('Overview');
  await app.press('By schema');
  const left = async (name) => (await app.button(name).boundingBox()).x;
  const lefts = await Promise.all(['ods', 'dwd', 'dws', 'ads'].map(left));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  await app.press('dim');
  expect(Object.keys(await app.places()).sort()).toEqual(['dim.customer', 'dim.product']);

  await app.view('Inventory');
  await expect(page.getByRole('table', { name: 'Core tables' })).toContainText('dwd.order_line');
  await app.press(/Islands$/);
  await expect(page.getByRole('table')).toContainText('ods.survey_2019');
  await app.press(/Cycles$/);
  await app.press('dws.customer_value → dws.loyalty_tier → dws.customer_value');
  await expect(app.cards).toHaveCount(2);
});

test('a column is sensitive: see where it ends up, and have a tag follow it', async ({ app, page }) => {
  await app.search('ods.customers.email');
  expect(await app.columnsMarked('downstream')).toEqual(
    expect.arrayContaining([
      'dim.customer.email',
      'marketing.ad_audience.email_hash',
      'marketing.mailing_list.recipient',
    ]),
  );

  await app.press('Add a tag');
  await page.getByRole('textbox', { name: 'Tag' }).fill('PII');
  await app.press('Add');
  await expect(app.row('marketing.mailing_list', 'recipient')).toContainText('PII');

  await app.view('Review');
  await app.press('Tags');
  await expect(page.getByRole('row', { name: /marketing\.ad_audience\.email_hash/ })).toContainText(
    'Followed from upstream',
  );
  await expect(page.getByRole('table')).not.toContainText('greeting');
});
