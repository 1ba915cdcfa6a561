import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const SQL = 'CREATE VIEW v AS SELECT total AS 金额 FROM x';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const GBK_WORD = Buffer.from([0xbd, 0xf0, 0xb6, 0xee]);
const [BEFORE, AFTER] = SQL.split('金额').map((part) => Buffer.from(part));

describe('bytes become text', () => {
  test.each([
    ['UTF-8', Buffer.from(SQL)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${SQL}`)],
    ['UTF-16', utf16(SQL)],
    ['UTF-16 with a mark', utf16(`\uFEFF${SQL}`)],
    ['big-endian UTF-16', utf16(SQL).swap16()],
    ['big-endian UTF-16 with a mark', utf16(`\uFEFF${SQL}`).swap16()],
    ['GBK', Buffer.concat([BEFORE, GBK_WORD, AFTER])],
    [
      'GBK that starts far into the file',
      Buffer.concat([Buffer.from('-- padding\n'.repeat(10_000)), BEFORE, GBK_WORD, AFTER]),
    ],
  ])('%s', async (_, bytes) => {
    expect(columnEdges(await lineageOf({ 'a.sql': bytes }))).toEqual(['x.total -> v.金额']);
  });
});

test('every file is listed, with why it was skipped', async () => {
  const { files } = await lineageOf({
    '.git/hooks/a.sql': SQL,
    'LOAD.HQL': SQL,
    'blob.sql': new Uint8Array([0, 1, 2, 3, 0, 0, 255]),
    'logo.png': new Uint8Array(1),
    noextension: SQL,
    'style.css': 'a {}',
    'web/node_modules/a.sql': SQL,
  });
  expect(files.map(({ path, format, skipped }) => `${path} ${format ?? skipped.code}`)).toEqual([
    '.git/hooks/a.sql skipped-folder',
    'LOAD.HQL sql',
    'blob.sql skipped-binary',
    'logo.png skipped-binary',
    'noextension sql',
    'style.css skipped-format',
    'web/node_modules/a.sql skipped-folder',
  ]);
});

test('an SQL file that is not text is a problem', async () => {
  const lineage = await lineageOf({
    'a.sql': new Uint8Array([0, 1, 2, 3, 0, 0, 255]),
    data: new Uint8Array([0, 1, 2, 0]),
  });
  expect(problems(lineage)).toEqual(['a.sql:1 not-text']);
});

describe('an archive', () => {
  const archive = (files) => zipSync({ ...files }, { level: 1 });
  const one = archive({ 'dw/a.sql': strToU8(SQL) });

  test('is read as a folder, and so is one inside it', async () => {
    const { files } = await lineageOf({ 'all.ZIP': archive({ 'inner.zip': one, '__MACOSX/._a.sql': strToU8('x') }) });
    expect(files.map(({ path, format }) => [path, format])).toEqual([
      ['all.ZIP/__MACOSX/._a.sql', undefined],
      ['all.ZIP/inner.zip/dw/a.sql', 'sql'],
    ]);
  });

  test.each([
    ['GBK', GBK_WORD],
    ['UTF-8', Buffer.from('金额')],
  ])('may name its files in %s without saying so', async (_, name) => {
    const standIn = 'n'.repeat(name.length);
    const bytes = Buffer.from(archive({ [`${standIn}.sql`]: strToU8(SQL) }));
    for (let at = bytes.indexOf(standIn); at >= 0; at = bytes.indexOf(standIn)) name.copy(bytes, at);
    expect((await lineageOf({ 'a.zip': bytes })).files[0].path).toBe('a.zip/金额.sql');
  });

  /** Overwrites the size that the archive's directory states for each file. */
  function claiming(bytes, size) {
    const copy = Buffer.from(bytes);
    for (let at = copy.indexOf('PK\x01\x02'); at >= 0; at = copy.indexOf('PK\x01\x02', at + 1))
      copy.writeUInt32LE(size, at + 24);
    return copy;
  }
  // The stated size must be one that so many compressed bytes could have.
  const noise = randomBytes(1e6);
  const three = archive({ 'a.sql': noise, 'b.sql': noise, 'c.sql': noise });

  test.each([
    ['that is damaged', one.slice(0, 40), 'a.zip:1 archive-unreadable'],
    ['that expands too far', claiming(three, 400e6), 'a.zip:1 archive-too-large'],
    ['that holds too large a file', claiming(archive({ 'dw/a.sql': noise }), 900e6), 'a.zip/dw/a.sql:1 file-too-large'],
    [
      'nested too deep',
      archive({ 'b.zip': archive({ 'c.zip': archive({ 'd.zip': one }) }) }),
      'a.zip/b.zip/c.zip/d.zip:1 archive-too-deep',
    ],
  ])('%s is refused, and costs nothing else', async (_, bytes, problem) => {
    const lineage = await lineageOf({ 'a.zip': bytes, 'b.sql': 'INSERT INTO t SELECT a FROM s' });
    expect(problems(lineage)).toEqual([problem]);
    expect(tableEdges(lineage)).toEqual(['s -> t']);
  });
});
