import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, upriver, writeFiles } from '../../testing/commandLine';

const OLD = {
  'sql/订单.sql': 'CREATE TABLE sales AS SELECT id, tax FROM orders;',
  'sql/report.sql': 'CREATE VIEW report AS SELECT sum(tax) AS due FROM sales;',
};
const BREAK = { 'sql/订单.sql': 'CREATE TABLE sales AS SELECT id FROM orders;' };

function repository(...commits) {
  const folder = folderWith({});
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd: folder });
  git('init', '--quiet');
  for (const files of commits) {
    writeFiles(folder, files);
    git('add', '--all');
    git('commit', '--quiet', '--no-gpg-sign', '--message', 'Change');
  }
  return folder;
}

test('a folder is no different from its export', async () => {
  const folder = folderWith(OLD);
  const document = join(folderWith({}), 'old.json');
  await upriver('export', folder, '-o', document);
  expect(await upriver('diff', document, folder)).toEqual({ status: 0, stdout: 'No change in lineage.\n', stderr: '' });
});

test('an empty export is refused, and not taken for an empty project', async () => {
  const { status, stderr } = await upriver('diff', join(folderWith({ 'old.json': '' }), 'old.json'), folderWith(OLD));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/old.json: It is /)]);
});

test('Markdown puts what breaks first, and JSON lists what is downstream', async () => {
  const sides = [folderWith(OLD), folderWith({ ...OLD, ...BREAK })];
  const { status, stdout } = await upriver('diff', ...sides, '--format', 'markdown');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^## Lineage changes\n\n.*1 breaking.\n\n### Breaking\n\n- `sales.tax` is gone, and still read at `sql\/report.sql:1`/,
  );
  const { changes } = JSON.parse((await upriver('diff', ...sides, '--format', 'json')).stdout);
  expect(changes.find((change) => change.breaking).downstream).toEqual([{ dataset: 'report', column: 'due' }]);
});

test('--fail-on breaking lets a harmless change pass', async () => {
  const status = async (files) =>
    (await upriver('diff', folderWith(OLD), folderWith({ ...OLD, ...files }), '--fail-on', 'breaking')).status;
  expect([await status({ 'new.sql': 'CREATE VIEW v AS SELECT id FROM sales;' }), await status(BREAK)]).toEqual([0, 1]);
});

test('two revisions compare as their folders do, even if the folder has gone since', async () => {
  const expected = (
    await upriver('diff', ...[OLD, { ...OLD, ...BREAK }].map((files) => join(folderWith(files), 'sql')))
  ).stdout;
  const sql = join(repository({ ...OLD, 'other.sql': 'CREATE VIEW other AS SELECT tax FROM sales;' }, BREAK), 'sql');
  expect((await upriver('diff', 'HEAD~1', sql)).stdout).toBe(expected);
  expect((await upriver('diff', 'HEAD', join(sql, 'report.sql'))).status).toBe(0);
  rmSync(sql, { recursive: true });
  expect((await upriver('diff', `HEAD~1:${sql}`, `HEAD:${sql}`)).stdout).toBe(expected);
});

test('each revision is read with the settings that it was committed with', async () => {
  const settings = (db) => ({
    'upriver.json': JSON.stringify({ format: 'upriver-settings', version: 1, variables: { db } }),
  });
  const folder = repository({ 'a.sql': 'INSERT INTO t SELECT x FROM ${db}.s;', ...settings('old') }, settings('new'));
  expect((await upriver('diff', 'HEAD~1', folder)).stdout).toContain('- edge old.s → t');
});

test('a side that is neither a path nor a revision is refused', async () => {
  const folder = repository(OLD);
  for (const side of ['nowhere', '--output=x', `HEAD:${folder}/nowhere`]) {
    expect(await upriver('diff', '--', side, folder)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/neither|There is no/),
    });
  }
});
