import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { fakeTerminal, folderWith, upriver, upriverOn } from '../testing/commandLine';
import { tableEdges } from '../testing/lineageOf';
import { writeWhole } from './writeWhole';

const SHOP = {
  'ods/orders.sql':
    'CREATE TABLE ods.orders (id INT, amount INT, state INT);\nINSERT INTO ods.orders VALUES (1, 2, 3);',
  'dw/sales.sql': 'CREATE TABLE dw.sales AS\nSELECT id, amount * 2 AS total FROM ods.orders WHERE state = 1;',
  'dw/report.sql': 'CREATE VIEW ads.report AS SELECT total FROM dw.sales;',
};
const settings = (fields) => JSON.stringify({ format: 'upriver-settings', version: 1, ...fields });
const lineage = async (...args) => JSON.parse((await upriver('export', ...args)).stdout);

describe('a wrong call gives status 2, one line on standard error and no result', () => {
  test.each([
    [['exprot', '.'], /Did you mean export\?/],
    [['export'], /Give the folders or files/],
    [['export', 'no/such/folder'], /no file or folder no\/such\/folder/],
    [['export', '@', '--fromat', 'csv'], /Did you mean --format\?/],
    [['export', '@', '--format', 'mermiad'], /Did you mean mermaid\?/],
    [['export', '@', '--format', 'png'], /from the page/],
    [['export', '@', '--table'], /--table/],
    [['export', '@', '--dialect', 'hvie'], /Did you mean hive\?/],
    [['export', '@', '--var', 'db'], /NAME=VALUE/],
    [['export', '@', '--schema', '@/dw/sales.sql'], /sales.sql is neither JSON/],
    [['export', '@', '--settings', '@/absent.json'], /absent.json/],
    [['export', '@', '--upstream'], /need --table/],
    [['export', '@', '-o', '@/no/folder.json'], /its folder does not exist/],
    [['export', '@', '--table', 'dw.slaes'], /Did you mean dw.sales\?/],
    [['impact', 'ordres.amount', '@'], /Did you mean ods.orders\?/],
    [['impact', 'orders.amuont', '@'], /Did you mean ods.orders.amount\?/],
    [['impact', 'orders', '@', '--depth', 'x'], /whole number/],
    [['impact', '@'], /Give a table/],
    [['diff', '@'], /Give the old side/],
    [['--port', '70000'], /up to 65535/],
  ])('%j', async (args, reason) => {
    const folder = folderWith(SHOP);
    const { status, stdout, stderr } = await upriver(...args.map((arg) => arg.replace('@', folder)));
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
    expect(stderr).toMatch(reason);
  });
});

test.each([['--help'], ['help', 'diff'], ['impact', '-h']])('%s prints examples', async (...args) => {
  expect(await upriver(...args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Examples:\n {2}upriver /) });
});

describe('export', () => {
  test('names files from the folder that holds all the paths, whatever their order', async () => {
    const folder = folderWith(SHOP);
    const parts = await upriver('export', join(folder, 'ods/orders.sql'), join(folder, 'dw'));
    expect(parts).toEqual(await upriver('export', folder));
    expect(JSON.parse(parts.stdout).files.map(({ path }) => path)).toEqual(Object.keys(SHOP).sort());
  });

  test('reopens its own JSON, also as a Windows shell saves it', async () => {
    const { stdout } = await upriver('export', folderWith(SHOP));
    const saved = folderWith({ 'a.json': stdout, 'b.json': Buffer.from(`\ufeff${stdout}`, 'utf16le') });
    for (const name of ['a.json', 'b.json']) expect((await upriver('export', join(saved, name))).stdout).toBe(stdout);
  });

  test('reads standard input', async () => {
    const { stdout } = await upriverOn(fakeTerminal(SHOP['dw/report.sql']), ['export', '-', '-f', 'text']);
    expect(stdout).toBe('ads.report\n└── dw.sales\n');
  });

  test('keeps problems out of the result, and shows progress on a terminal alone', async () => {
    const folder = folderWith({ ...SHOP, 'bad.sql': 'SELECT 1;\nINSERT INTO t SELECT FROM WHERE;' });
    const piped = await upriver('export', folder);
    expect([piped.status, JSON.parse(piped.stdout).format]).toEqual([0, 'upriver']);
    expect(piped.stderr).toMatch(/^\S*bad.sql:2:\d+: error: /);
    const terminal = fakeTerminal();
    terminal.stderr.isTTY = true;
    expect((await upriverOn(terminal, ['export', folder])).stderr).toContain('Reading 0 of 4 files');
  });

  test('takes settings from upriver.json, under those on the command line', async () => {
    const folder = folderWith({
      'a.sql': 'INSERT INTO ${to}.t SELECT * FROM ${from}.s; INSERT INTO wrong SELECT * FROM ${from}.s;',
      'old/b.sql': 'INSERT INTO old SELECT 1 FROM older;',
      'columns.json': '{"ods.s": ["x"]}',
      'upriver.json': settings({
        variables: { from: 'ods', to: 'test' },
        ignore: ['old/'],
        corrections: [{ kind: 'reject', from: { dataset: 'ods.s' }, to: { dataset: 'wrong' } }],
      }),
    });
    const result = await lineage(folder, '--var', 'to=prod', '--schema', join(folder, 'columns.json'));
    expect(tableEdges(result)).toEqual(['ods.s -> prod.t']);
    expect(result.columnEdges).toMatchObject([{ from: { column: 'x' } }]);
  });

  test('follows no link, and tells of one that leaves the given paths', async () => {
    const folder = folderWith(SHOP);
    symlinkSync(join(folder, 'ods'), join(folder, 'dw/outside'));
    symlinkSync(join(folder, 'dw'), join(folder, 'dw/loop'));
    const { stdout, stderr } = await upriver('export', join(folder, 'dw'));
    expect(JSON.parse(stdout).files).toHaveLength(2);
    expect(stderr).toMatch(/^\S*outside: not read[^\n]*\n$/);
  });
});

describe('--output', () => {
  test('takes the format from the extension, and replaces an earlier export in the folder', async () => {
    const folder = folderWith(SHOP);
    for (const name of ['out.json', 'out.csv', 'out.html', 'out.json', 'out.csv', 'out.html']) {
      expect(await upriver('export', folder, '-o', join(folder, name))).toEqual({ status: 0, stdout: '', stderr: '' });
    }
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain('source_table');
  });

  test('never overwrites an input, under any name', async () => {
    const inputs = { ...SHOP, 'empty.sql': '', 'upriver.json': settings() };
    const folder = folderWith(inputs);
    const link = join(folderWith({}), 'link.json');
    symlinkSync(join(folder, 'dw/sales.sql'), link);
    for (const target of [link, ...Object.keys(inputs).map((name) => `${folder}/dw/../${name}`)]) {
      expect((await upriver('export', folder, '-o', target)).stderr).toContain('is one of the inputs');
    }
    expect(Object.keys(inputs).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(Object.values(inputs));
  });

  test.each(['lineage.sql', 'lineage.jsonl'])('replaces an earlier %s in the project', async (name) => {
    const folder = folderWith({ 'load.sql': 'INSERT INTO b SELECT x FROM a;' });
    const call = ['export', folder, '-f', name.endsWith('sql') ? 'sql' : 'openlineage', '-o', join(folder, name)];
    expect([(await upriver(...call)).status, (await upriver(...call)).status]).toEqual([0, 0]);
  });

  test('leaves the old file, and nothing else, when writing fails halfway', async () => {
    const folder = folderWith({ 'out.json': 'old' });
    function* failing() {
      yield 'half';
      throw new Error('disk full');
    }
    await expect(writeWhole(join(folder, 'out.json'), failing())).rejects.toThrow('disk full');
    expect([readdirSync(folder), readFileSync(join(folder, 'out.json'), 'utf8')]).toEqual([['out.json'], 'old']);
  });

  test('keeps a link a link, and a private file private', async () => {
    const folder = folderWith({ real: 'old' });
    const [real, link] = [join(folder, 'real'), join(folder, 'link')];
    chmodSync(real, 0o600);
    symlinkSync(real, link);
    await writeWhole(link, ['new']);
    expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777, readFileSync(real, 'utf8')]).toEqual([
      true,
      0o600,
      'new',
    ]);
  });
});

describe('impact', () => {
  const impact = async (...args) => (await upriver('impact', args[0], folderWith(SHOP), ...args.slice(1))).stdout;

  test('is a tree with expressions and places, and lists the statements that make no edge', async () => {
    expect(await impact('ODS.`Orders`.amount')).toBe(`ods.orders.amount
└── dw.sales.total  amount * 2  dw/sales.sql:1
    └── ads.report.total  dw/report.sql:1

Other statements that touch these tables:
  ods/orders.sql:2  insert  ods.orders

2 columns and 2 tables downstream.
`);
  });

  test('counts a column that is only in a filter, unless told not to', async () => {
    const rows = async (...flags) => JSON.parse(await impact('orders.state', '-f', 'json', ...flags)).rows;
    expect(await rows()).toMatchObject([
      { dataset: 'dw.sales', column: null, subtype: 'FILTER' },
      { dataset: 'ads.report', hops: 2 },
    ]);
    expect(await rows('--direct')).toEqual([]);
  });

  test('goes upstream to a depth, as CSV or Markdown', async () => {
    const args = ['report', '--upstream', '--depth', '1', '--format'];
    expect(parseCsv(await impact(...args, 'csv'), { bom: true, columns: true })).toMatchObject([
      { table: 'dw.sales', hops: '1' },
    ]);
    expect(await impact(...args, 'markdown')).toContain('| 1 | `dw.sales` |  | `dw/report.sql:1` |');
  });

  test('does not choose between two tables of one name', async () => {
    const { stderr } = await upriver('impact', 't', folderWith({ 'a.sql': 'CREATE TABLE a.t AS SELECT x FROM b.t;' }));
    expect(stderr).toContain('Did you mean a.t or b.t?');
  });
});

describe('check', () => {
  test('passes a sound project, and fails on an error, saying where', async () => {
    expect(await upriver('check', folderWith(SHOP))).toMatchObject({
      status: 0,
      stdout: '0 errors and 0 warnings in 3 files.\n',
    });
    const folder = folderWith({ 'x/bad.sql': 'SELECT 1;\nINSERT INTO t SELECT a FROM s WHERE ) ;' });
    const { status, stdout } = await upriver('check', folder);
    expect([status, stdout.split(' error: ')[0]]).toEqual([1, `${folder}/x/bad.sql:2:37:`]);
  });

  test('fails on a cycle only when asked, and never on a self-loop', async () => {
    const selfLoop = 'INSERT INTO a SELECT x FROM a;\n';
    const folder = folderWith({ 'a.sql': `${selfLoop}INSERT INTO a SELECT x FROM b;\nINSERT INTO b SELECT x FROM a;` });
    expect((await upriver('check', folder)).status).toBe(0);
    expect(await upriver('check', folder, '--cycles')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/a.sql:2:1: error: .*a → b → a/),
    });
    expect((await upriver('check', folderWith({ 'a.sql': selfLoop }), '--cycles')).status).toBe(0);
  });

  test('warns of a correction that matches nothing, which fails under --strict', async () => {
    const corrections = [{ kind: 'owner', on: { dataset: 'gone' }, text: 'Finance' }];
    const folder = folderWith({ ...SHOP, 'upriver.json': settings({ corrections }) });
    expect(await upriver('check', folder)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('orphan-correction'),
    });
    expect((await upriver('check', folder, '--strict')).status).toBe(1);
  });

  test('does not pass a folder with nothing to check', async () => {
    expect((await upriver('check', folderWith({ 'notes.md': '# Notes' }))).status).toBe(2);
  });
});
