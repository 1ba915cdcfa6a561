/** Takes the pictures in `docs/images` from the built app and its sample: `npm run screenshots`. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH,
  // Hinting spaces small letters unevenly on Linux.
  args: ['--font-render-hinting=none'],
});
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  locale: 'en-US',
  reducedMotion: 'reduce',
});
page.setDefaultTimeout(120_000);

const ready = () => page.locator('[data-status=ready]').waitFor();

async function press(name: string | RegExp, within = 'body'): Promise<void> {
  await page.locator(within).getByRole('button', { name, exact: true }).click();
  await ready();
}

async function search(text: string): Promise<void> {
  await page.getByTestId('search').fill(text);
  await page.keyboard.press('Enter');
  await ready();
}

async function take(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await ready();
  await page.screenshot({ path: `docs/images/${name}.png` });
}

try {
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  await press('Open the sample');
  await page.locator('[data-dataset="dwd.order_line"]').click();
  await take('tables');

  await page.setViewportSize({ width: 1580, height: 800 });
  await search('sales_daily.margin');
  await take('screenshot');
  await page.setViewportSize({ width: 1280, height: 720 });

  await search('net_revenue');
  await press(/^Root cause/);
  await press(/sales_daily\.sql/);
  await take('root-cause');
  await press('Close');

  await search('ods.order_items.discount');
  await press(/^Impact/, '.details');
  await take('impact');

  await press('Overview');
  await take('overview');

  await search('ods.customers.email');
  await press('Add a tag');
  await page.keyboard.type('PII');
  await press('Add');
  await press('Switch between light and dark');
  await take('sensitive-column');
  await press('Switch between light and dark');

  await press('Changes');
  await press('Track changes from now');
  await search('sales_daily.sql');
  const sql = readFileSync('public/sample/warehouse/dws/sales_daily.sql', 'utf8');
  await page
    .locator('.source-drawer .cm-content')
    .fill(sql.replace('margin ', 'units ').replace('l.net_usd - l.cost_usd', 'l.quantity'));
  await ready();
  await press('Close');
  await take('changes');
} finally {
  await browser.close();
  await server.close();
}
