import { describe, expect, test } from 'vitest';
import { verbatim } from '../../model/mappedText';
import { dialectNamed } from '../dialects/dialects';
import { GRAMMAR_NAMES } from '../grammars/automaton';
import { scanAll } from '../scan/Scanner';
import { loadParser } from './StatementParser';

async function parse(dialect, sql) {
  const tokens = scanAll(sql, dialectNamed(dialect).lexical);
  const parsed = (await loadParser(dialect)).statement(verbatim(sql), tokens);
  return parsed.ok ? parsed : { ...parsed, rest: sql.slice(tokens[parsed.stuckAt]?.start ?? sql.length) };
}

const times = (count, make, separator) => Array.from({ length: count }, (_, index) => make(index)).join(separator);

describe.each([...GRAMMAR_NAMES, 'ansi'])('%s', (dialect) => {
  test('lowers a query to the same IR as every other grammar', async () => {
    const sql = `INSERT INTO totals WITH recent AS (SELECT * FROM orders WHERE placed > 3)
      SELECT r.id, CASE WHEN r.net > 1 THEN 'big' ELSE r.size END AS band, sum(net) OVER (PARTITION BY shop ORDER BY id) run
      FROM recent r LEFT JOIN (SELECT id FROM shops UNION ALL SELECT id FROM stalls) s ON r.shop = s.id
      WHERE r.id IN (SELECT id FROM paid) GROUP BY 1, size HAVING count(*) > 1 ORDER BY band LIMIT 3`;
    const [[own], [reference]] = [(await parse(dialect, sql)).value, (await parse('hive', sql)).value];
    expect({ ...own, dialect: 'hive' }).toEqual(reference);
    expect(own.query.body).toMatchObject({
      items: [{ text: 'r.id' }, { alias: 'band', expr: { kind: 'case' } }, { alias: 'run', expr: { name: 'sum' } }],
      from: [{ alias: 'r' }, { alias: 's', join: { type: 'left', on: { text: 'r.shop = s.id' } } }],
      where: [{ expr: { operands: [{ parts: ['r', 'id'] }, { use: 'in' }] } }],
    });
  });

  test('says where it got stuck', async () => {
    expect(await parse(dialect, 'SELECT a FROM t WHERE a = 1 2 3')).toMatchObject({ ok: false, rest: '2 3' });
    expect(await parse(dialect, 'SELECT a FROM t WHERE')).toMatchObject({ ok: false, rest: '' });
  });

  test('does not take a broken query for a storage clause', async () => {
    expect((await parse(dialect, 'CREATE TABLE t AS SELEKT a FROM s')).ok).toBe(false);
    expect((await parse(dialect, 'CREATE TABLE t (a int) CREATE TABLE u (b int)')).ok).toBe(false);
  });

  test.each([
    ['2,000 UNION branches', times(2000, (n) => `SELECT a FROM t${n}`, ' UNION ALL ')],
    ['5,000 columns', `SELECT ${times(5000, (n) => `c${n} + 1 AS d${n}`, ', ')} FROM t`],
    ['10,000 OR terms', `SELECT a FROM t WHERE ${times(10_000, (n) => `a = ${n}`, ' OR ')}`],
    ['10,000 CASE arms', `SELECT CASE ${times(10_000, (n) => `WHEN a = ${n} THEN b`, ' ')} END FROM t`],
    ['200 nested subqueries', `${'SELECT a FROM ('.repeat(200)}SELECT a FROM t${') x'.repeat(200)}`],
    ['100 nested brackets and calls', `SELECT ${'(f('.repeat(100)}a${'))'.repeat(100)} FROM t`],
  ])('takes %s, and finds an error at their end', async (_, sql) => {
    expect((await parse(dialect, sql)).ok).toBe(true);
    expect(await parse(dialect, `${sql} ) oops`)).toMatchObject({ ok: false, rest: ') oops' });
  });

  test('refuses nesting beyond the limit', async () => {
    const sql = `SELECT ${'('.repeat(5000)}a${')'.repeat(5000)}`;
    expect(await parse(dialect, sql)).toMatchObject({ ok: false, tooComplex: true });
  });
});
