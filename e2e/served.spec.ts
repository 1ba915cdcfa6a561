import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { App, folderOf } from './app';
import { SHOP } from './warehouses';

test('`upriver <paths>` loads the page, follows the files, and shares its settings file', async ({ page }) => {
  const folder = folderOf('shop', SHOP);
  const settingsFile = join(folder, 'upriver.json');
  const server = spawn(process.execPath, ['dist/node/upriver.js', folder, '--port', '0', '--no-open']);
  try {
    let output = '';
    for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
    await expect.poll(() => output).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
    const app = new App(page);
    await page.goto(/http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]);
    await expect(app.cards).toHaveCount(5);

    writeFileSync(join(folder, 'load/extra.sql'), 'CREATE TABLE ${db}.extra AS SELECT id FROM mart.sales;');
    await expect(app.card('${db}.extra')).toBeVisible();
    expect(existsSync(settingsFile)).toBe(false);

    writeFileSync(settingsFile, JSON.stringify({ format: 'upriver-settings', version: 1, variables: { db: 'prod' } }));
    await expect(app.card('prod.extra')).toBeVisible();
    rmSync(join(folder, 'load/extra.sql'));
    await expect(app.cards).toHaveCount(5);

    await app.view('Review');
    await app.click(app.button('Reject').first());
    expect(JSON.parse(readFileSync(settingsFile, 'utf8'))).toMatchObject({
      variables: { db: 'prod' },
      corrections: [{ kind: 'reject', from: { dataset: 'app.report' }, to: { dataset: 'app.copy' } }],
    });
  } finally {
    server.kill();
  }
});
