import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { folderOf, test } from './app';
import { SHOP } from './warehouses';

async function expectNothingSerious(page: Page, where: string) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      where,
    )
    .toEqual([]);
}

for (const [colorScheme, locale] of [
  ['light', 'en-US'],
  ['dark', 'zh-CN'],
] as const) {
  test.describe(`in ${colorScheme} and ${locale}`, () => {
    test.use({ colorScheme, locale });

    test('axe finds nothing serious in any view', async ({ app, page }) => {
      test.slow();
      await expectNothingSerious(page, 'welcome');
      await app.press(/^(Open the sample|打开示例)$/);
      await expectNothingSerious(page, 'first picture');
      await app.click(app.card('dwd.order_line'));
      await app.click(page.getByTestId('export'));
      await expectNothingSerious(page, 'table and export menu');
      await page.keyboard.press('Escape');

      await app.search('net_revenue');
      await app.click(page.locator('.source-link').first());
      await page.getByTestId('search').fill('order');
      await app.ready();
      await expectNothingSerious(page, 'column, source and search');

      for (const view of (await page.getByRole('navigation').getByRole('button').all()).slice(1)) {
        await app.click(view);
        await expectNothingSerious(page, await view.innerText());
      }
    });
  });
}

test('the keyboard alone reaches a card, its columns and their lineage', async ({ app, page }) => {
  await app.chooseFolder(folderOf('shop', SHOP));
  const tabTo = async (target) => {
    for (
      let presses = 0;
      presses < 100 && !(await target.evaluate((element) => element.matches(':focus')));
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    await app.ready();
  };
  await tabTo(app.button('2 cols of sales'));
  await tabTo(app.row('mart.sales', 'amount'));
  expect(await app.columnsMarked('selected')).toEqual(['mart.sales.amount']);

  const before = (await app.places())['mart.sales'];
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await app.places())['mart.sales'].x).toBeLessThan(before.x);
});

test('the language and the theme are remembered', async ({ app, page }) => {
  await app.button('Switch between light and dark').click();
  await app.button('中文').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(app.button('打开示例')).toBeVisible();
});
