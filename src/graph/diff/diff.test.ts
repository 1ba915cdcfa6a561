import { describe, expect, test } from 'vitest';
import { lineageOf, tableEdges } from '../../testing/lineageOf';
import { names } from '../../testing/sketch';
import { LineageGraph } from '../LineageGraph';
import { diff } from './diff';
import { downstreamOf } from './downstreamOf';

const compare = async (before, after) =>
  diff(new LineageGraph(await lineageOf(before)), new LineageGraph(await lineageOf(after)));
const described = ({ changes }) =>
  changes.map(
    ({ kind, subject, from, place, breaking }) =>
      `${kind} ${subject === 'statement' ? 'statement ' : ''}${names(from ? [from, place] : [place]).join(' -> ')}${breaking ? '!' : ''}`,
  );

const SOURCE = 'CREATE TABLE s (x INT, y INT);';

describe('no change is', () => {
  const script =
    "CREATE TEMPORARY TABLE tmp AS SELECT x + 1 AS x FROM s WHERE y = 'A'; INSERT INTO t SELECT x FROM tmp; SELECT x FROM t;";
  const faulty = 'CREATE TEMPORARY TABLE tmp (x INT); INSERT INTO t SELECT y FROM tmp;';
  // biome-ignore format: a table
  test.each([
    ['reformatting', script, "-- new\ncreate temporary table TMP as\n  select X+1 /* one */ x\n  from S where `y`='A';\ninsert into t select x from tmp;\nselect x from t"],
    ['moving a file with a temp and a result', { 'a.sql': script }, { 'moved/b.sql': script }],
    ['moving a file that reads a column which its temp lacks', { 'a.sql': faulty }, { 'b.sql': faulty }],
    ['swapping two scripts that use one temp name', { 'a.sql': script, 'b.sql': script.replace('+', '-') }, { 'b.sql': script, 'a.sql': script.replace('+', '-') }],
    ['reordering queries', 'SELECT x FROM a; SELECT y FROM b;', 'SELECT y FROM b; SELECT x FROM a;'],
    ['renaming an alias', 'CREATE VIEW v AS SELECT a.x, a.x + a.y AS z FROM s a WHERE a.y > 0;', 'CREATE VIEW v AS SELECT b.x, b.x + b.y AS z FROM s b WHERE b.y > 0;'],
    ['renaming the aliases of a join', 'CREATE VIEW v AS SELECT a.x, b.y FROM s a JOIN u b USING (x) LIMIT 5;', 'CREATE VIEW v AS SELECT l.x, r.y FROM s AS l INNER JOIN u AS r USING (x) LIMIT 5;'],
    ['a MySQL comment', { 'a.sql': 'REPLACE INTO `t` SELECT x # one\nFROM s;' }, { 'a.sql': 'REPLACE INTO `t` SELECT x # two\nFROM s;' }],
    ['reordering the writers of a table', 'INSERT INTO t VALUES (1); DELETE FROM t;', 'delete from t; insert into t values(1);'],
    ['quoting a name', 'CREATE VIEW v AS SELECT sum(x) AS z FROM s; SELECT 1::int;', 'CREATE VIEW v AS SELECT sum("x") AS z FROM s; SELECT 1::int;'],
  ])('%s', async (_, before, after) => {
    expect(described(await compare(before, after))).toEqual([]);
  });
});

describe('a change is found in', () => {
  const view = (rest) => `${SOURCE} CREATE VIEW v AS SELECT ${rest};`;
  // biome-ignore format: a table
  test.each([
    ['a new table', SOURCE, view('x FROM s'), ['added v', 'added s -> v', 'added s.x -> v.x']],
    ['a new column', view('x FROM s'), view('x, y FROM s'), ['added v.y', 'added s.y -> v.y']],
    ['a type', SOURCE, SOURCE.replace('y INT', 'y DATE'), ['changed s.y']],
    ['an expression', view('x * 2 AS z FROM s'), view('x * 3 AS z FROM s'), ['changed s.x -> v.z']],
    ['the case of a literal', view("concat(x, 'a') AS z FROM s"), view("concat(x, 'A') AS z FROM s"), ['changed s.x -> v.z']],
    ['the order of two tables’ columns', view('a.x - b.x AS z FROM s a, s b'), view('b.x - a.x AS z FROM s a, s b'), ['changed s.x -> v.z']],
    ['a filter', view('x FROM s WHERE y > 1'), view('x FROM s WHERE y > 2'), ['changed s.y -> v']],
    ['a constant', view("x, 'a' AS z FROM s"), view("x, 'b' AS z FROM s"), ['changed statement v']],
    ['a limit', view('x FROM s LIMIT 5'), view('x FROM s LIMIT 6'), ['changed statement v']],
    ['a limit, beside an expression', view('x * 2 AS z FROM s LIMIT 5'), view('x * 3 AS z FROM s LIMIT 6'), ['changed s.x -> v.z', 'changed statement v']],
    ['a filter on no column', view('x FROM s WHERE 1 = 1'), view('x FROM s WHERE 1 = 0'), ['changed statement v']],
    ['the kind of a join', view('s.x FROM s JOIN u USING (x)'), view('s.x FROM s LEFT JOIN u USING (x)'), ['changed statement v']],
    ['the side of a self-join that is read', view('a.x FROM s a JOIN s b ON a.y = b.x'), view('b.x FROM s a JOIN s b ON a.y = b.x'), ['changed statement v']],
    ['the sides of a self-join', view('a.x FROM s a LEFT JOIN s b ON a.y = b.x'), view('a.x FROM s b LEFT JOIN s a ON a.y = b.x'), ['changed statement v']],
    ['a new DELETE', SOURCE, `${SOURCE} DELETE FROM s WHERE y = 1;`, ['added statement s']],
    ['a source', view('x AS z FROM s'), view('y AS z FROM s'), ['removed s.x -> v.z', 'added s.y -> v.z']],
    ['what is read of a table that nothing defines, as edges alone', 'CREATE VIEW v AS SELECT x AS z FROM u;', 'CREATE VIEW v AS SELECT y AS z FROM u;', ['removed u.x -> v.z', 'added u.y -> v.z']],
  ])('%s', async (_, before, after, expected) => {
    expect(described(await compare(before, after))).toEqual(expected);
  });
});

describe('breaking is', () => {
  const project = (columns, reader) =>
    `CREATE TABLE s (${columns}); CREATE TABLE o (k INT, y INT); CREATE TABLE t (p INT, q INT); ${reader};`;
  const breaking = async (before, after) =>
    described(await compare(before, after)).filter((line) => line.endsWith('!'));

  test.each([
    'INSERT INTO t SELECT x, y FROM s',
    'INSERT INTO t SELECT x, 1 FROM s WHERE y > 0',
    'INSERT INTO t SELECT s.x, o.y FROM s JOIN o ON s.y = o.k',
    'INSERT INTO t SELECT * FROM s',
    'CREATE VIEW v AS WITH c AS (SELECT * FROM s) SELECT y FROM c',
    'INSERT INTO s (x, y) SELECT k, k FROM o',
    'DELETE FROM s WHERE y = 1',
    'INSERT INTO s (x, y) VALUES (1, 2)',
  ])('a removed column under %s', async (reader) => {
    expect(await breaking(project('x INT, y INT', reader), project('x INT', reader))).toEqual(['removed s.y!']);
  });

  test.each([
    ['INSERT INTO t SELECT x, y FROM s', 'INSERT INTO t SELECT x, 0 AS y FROM s'],
    ['INSERT INTO t SELECT x, y FROM s', 'INSERT INTO t SELECT s.x, o.y FROM s JOIN o ON s.x = o.k'],
    ['CREATE VIEW v AS SELECT * FROM s', 'CREATE VIEW v AS SELECT * FROM s'],
  ])('not a removed column where %s becomes %s', async (before, after) => {
    expect(await breaking(project('x INT, y INT', before), project('x INT', after))).toEqual([]);
  });

  test('a removed table that is still read', async () => {
    const reader = 'CREATE VIEW v AS SELECT x FROM s;';
    expect(await breaking(`${SOURCE} ${reader}`, reader)).toEqual(['removed s!']);
  });

  test('a column that a load no longer fills, in a table that nothing defines', async () => {
    const loading = (columns) => `INSERT INTO m SELECT ${columns} FROM s; CREATE VIEW v AS SELECT y FROM m;`;
    expect(await breaking(loading('x, y'), loading('x'))).toEqual(['removed m.y!']);
  });
});

test('the union holds both sides, so that what was downstream of a removal is found', async () => {
  const rest = 'CREATE VIEW w AS SELECT z FROM v;';
  const { changes, union } = await compare(
    `CREATE VIEW v AS SELECT x AS z FROM a; ${rest}`,
    `CREATE VIEW v AS SELECT x AS z FROM b; ${rest}`,
  );
  expect(tableEdges(union)).toEqual(['a -> v', 'b -> v', 'v -> w']);
  expect(names(downstreamOf([changes[0]], new LineageGraph(union)))).toEqual(['v', 'w']);
});

test('a changed statement is quoted where it differs, and affects all that is downstream of its table', async () => {
  const top = (rows) => `CREATE VIEW v AS SELECT x, y FROM s LIMIT ${rows}; CREATE VIEW w AS SELECT x FROM v;`;
  const { changes, union } = await compare(top(10), top(20));
  expect(changes).toMatchObject([{ before: 's LIMIT 10', after: 's LIMIT 20' }]);
  expect(names(downstreamOf(changes, new LineageGraph(union)))).toEqual(['w']);
});
