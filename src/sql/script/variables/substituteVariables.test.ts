import { describe, expect, test } from 'vitest';
import { columnEdges, influences, lineageOf, problems, tableEdges } from '../../../testing/lineageOf';

const load = (source) => `INSERT INTO a SELECT x FROM ${source};`;

const FORMS = [
  '${db}.s',
  '${hivevar:db}.s',
  '${hiveconf:db}.s',
  '${var:db}.s',
  '{{ db }}.s',
  '{{ db | sqlsafe }}.s',
  "{{ var('db') }}.s",
  '{{.db}}.s',
  '$db.s',
  '$(db).s',
  '$[db].s',
  '&db..s',
  '&&db..s',
  ':db.s',
  ':"db".s',
  '@db@.s',
  '#{db}.s',
  '{db}.s',
  '%(db)s.s',
];

describe('a variable', () => {
  test.each(FORMS)('in the form %s takes a given value, or else stays in the name', async (form) => {
    expect(tableEdges(await lineageOf(load(form), { variables: { db: 'raw' } }))).toEqual(['raw.s -> a']);
    const unresolved = await lineageOf(load(form));
    expect([tableEdges(unresolved), problems(unresolved)]).toEqual([['${db}.s -> a'], []]);
    expect(unresolved.placeholders).toEqual([{ name: 'db', files: ['test.sql'] }]);
  });

  test.each([
    ['SET hivevar:db = raw;', '${db}.s'],
    ['SET db=raw; -- for now', '${hiveconf:db}.s'],
    ['SET hivevar:r=r;\nSET hivevar:db=${r}aw;', '${db}.s'],
    ['SET hivevar:db=raw;\nSET db=other;', '${db}.s'],
    ['SET var:db=raw;', '${var:db}.s'],
    ["\\set db 'r' aw", ':db.s'],
    ["DEFINE DB = 'raw'", '&db..s'],
    [':setvar Db "raw"', '$(DB).s'],
  ])('that the script sets with %s comes before a given one', async (definition, use) => {
    const lineage = await lineageOf(`${definition}\n${load(use)}`, { variables: { db: 'given' } });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([['raw.s -> a'], []]);
  });

  test('takes its default last', async () => {
    expect(tableEdges(await lineageOf(load('${db:-raw}.s')))).toEqual(['raw.s -> a']);
    expect(tableEdges(await lineageOf(load('${db:-raw}.s'), { variables: { db: 'x' } }))).toEqual(['x.s -> a']);
  });

  test('is not set by an UPDATE or in a comment', async () => {
    const sql = `UPDATE t\nSET db = 1;\n/*\nSET hivevar:db=no;\n*/\n${load('${db}.s')}`;
    expect(tableEdges(await lineageOf(sql))).toEqual(['${db}.s -> a']);
  });

  test('may be set by an included file, or be its argument', async () => {
    const lineage = await lineageOf({
      'main.sql': `source settings.sql;\n${load('${db}.s')}\n@part.sql dw`,
      'settings.sql': 'SET hivevar:db=raw;',
      'part.sql': 'INSERT INTO &1..b SELECT x FROM a;',
    });
    expect(tableEdges(lineage)).toEqual(['a -> dw.b', 'raw.s -> a']);
  });

  test("leaves spans in the user's own text", async () => {
    const sql = 'INSERT INTO ${db}.a SELECT ${n} + x AS y FROM s';
    const [{ span }] = (await lineageOf(sql, { variables: { db: 'warehouse', n: '1' } })).columnEdges;
    expect(sql.slice(...span)).toContain('${n} + x');
  });

  test('cannot grow without limit', async () => {
    const sql = `SET hivevar:a=xxxxxxxx;\n${'SET hivevar:a=${a}${a};\n'.repeat(60)}${load('s')}`;
    const lineage = await lineageOf(sql);
    expect([lineage.problems.map(({ code }) => code), tableEdges(lineage)]).toEqual([
      ['expansion-too-large'],
      ['s -> a'],
    ]);
  });
});

describe('what only looks like a variable is left alone', () => {
  test.each([
    "get_json_object(x, '$.a[0]')",
    "concat(x, 'R&D $5 $[0] a@b@c {y} :z')",
    "x || '{{1,2},{3,4}}'",
    'x &1',
    'x::int',
    'x -- ${old}\n',
  ])('%s', async (expression) => {
    const lineage = await lineageOf(`INSERT INTO a (y) SELECT ${expression} FROM s`, { variables: { int: 'no' } });
    expect([columnEdges(lineage), lineage.problems, lineage.placeholders]).toEqual([['s.x -> a.y'], [], []]);
  });
});

describe('a placeholder with no value', () => {
  test('may stand for a number, a string or a predicate', async () => {
    const lineage = await lineageOf(`
      CREATE TABLE a (x int) STORED AS ORC LOCATION \${path};
      INSERT INTO a SELECT x * \${rate} FROM s WHERE \${filter} AND d > now() - INTERVAL \${n} DAY LIMIT \${most}`);
    expect([columnEdges(lineage), influences(lineage), lineage.problems]).toEqual([['s.x -> a.x'], ['s.d -> a'], []]);
  });

  test("in a string's place is that string", async () => {
    const lineage = await lineageOf('LOAD DATA INPATH ${path} INTO TABLE a', { dialect: 'hive' });
    expect(tableEdges(lineage)).toEqual(['${path} -> a']);
  });

  test('that stands for a whole clause is left out, with a warning', async () => {
    const lineage = await lineageOf('${settings}\nINSERT INTO a SELECT x FROM s WHERE d = 1 ${more} GROUP BY x');
    expect(columnEdges(lineage)).toEqual(['s.x -> a.x']);
    expect(problems(lineage)).toEqual(['test.sql:1 placeholder-left-out', 'test.sql:2 placeholder-left-out']);
  });
});

test('every branch of a Jinja template counts, and what they share counts once', async () => {
  const lineage = await lineageOf(
    `INSERT INTO b SELECT x FROM a;\n${load('{% if full %} s {% else %} t {% endif %}')}`,
  );
  expect(tableEdges(lineage)).toEqual(['a -> b', 's -> a', 't -> a']);
  expect(lineage.jobs.filter(({ writes }) => writes.includes('b'))).toHaveLength(1);
});
