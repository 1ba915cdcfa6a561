import { expect } from '@playwright/test';
import { folderOf, test } from './app';

test('the schedule is compared with the SQL', async ({ app, page }) => {
  const task = (code, name, from, to) => ({
    code,
    name,
    taskType: 'SQL',
    taskParams: { type: 'HIVE', sql: `INSERT INTO ${to} SELECT x FROM ${from}` },
  });
  const workflow = {
    processDefinition: { code: 1, name: 'nightly' },
    taskDefinitionList: [
      task(2, 'clean', 'raw', 'cleaned'),
      task(3, 'report', 'cleaned', 'totals'),
      task(4, 'audit', 'log', 'audited'),
    ],
    processTaskRelationList: [{ preTaskCode: 4, postTaskCode: 3 }],
  };
  await app.chooseFolder(folderOf('workflows', { 'nightly.json': JSON.stringify([workflow], null, 2) }));
  await app.view('Schedule');
  await expect(page.getByRole('row').nth(1)).toContainText(/report.*cleaned.*clean.*may read before/);
  await app.press('Needless dependencies (1)');
  await app.press('audit');
  await expect(page.getByRole('region', { name: 'Source' })).toContainText('nightly.json');
});
