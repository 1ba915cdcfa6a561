import { expect, test } from 'vitest';
import { lineageOf, tableEdges } from '../../../testing/lineageOf';

const copy = (from, to) => `spark.sql(f"INSERT INTO ${to} SELECT a FROM ${from}")`;

/** The jobs run in the order of their names, and each imports `lib`. */
async function edgesOf(lib, ...jobs) {
  const files = jobs.map((job, n) => [`job${n}.py`, `from lib import *\n${job}`]);
  return tableEdges(await lineageOf({ 'lib.py': lib, ...Object.fromEntries(files) }));
}

test('one job’s change to a module’s list is not another’s', async () => {
  const load = (to) => `for name in TABLES:\n  ${copy('{name}', to)}`;
  expect(await edgesOf('TABLES = ["s"]', `TABLES.append("x")\n${load('a')}`, load('b'), load('c'))).toEqual([
    's -> a',
    's -> b',
    's -> c',
    'x -> a',
  ]);
});

test('nor is its change to a class’s dict', async () => {
  const load = (to) => copy("{Config.names['from']}", to);
  const lib = 'class Config:\n  names = {"from": "s"}';
  expect(await edgesOf(lib, load('a'), `Config.names["from"] = "x"\n${load('b')}`, load('c'))).toEqual([
    's -> a',
    's -> c',
    'x -> b',
  ]);
});

test('nor is the global that it has the module set', async () => {
  const lib = `DB = "main"\ndef use(db):\n  global DB\n  DB = db\ndef load(to):\n  ${copy('{DB}.s', '{to}')}`;
  expect(await edgesOf(lib, 'use("x")\nload("a")', 'use("y")\nload("b")', 'load("c")')).toEqual([
    'main.s -> c',
    'x.s -> a',
    'y.s -> b',
  ]);
});

test('every job takes both arms of a branch in a shared, decorated function', async () => {
  const lib = `def loader():
  def load(to):
    name = "full"
    if is_monday():
      name = "delta"
    ${copy('{name}', '{to}')}
  return load
load = loader()`;
  expect(await edgesOf(lib, 'load("a")', 'load("b")')).toEqual(['delta -> a', 'delta -> b', 'full -> a', 'full -> b']);
});

test('a module that runs SQL does so for every job', async () => {
  const lib = 'spark.sql("USE dw")';
  expect(await edgesOf(lib, copy('s', 'a'), copy('s', 'b'))).toEqual(['dw.s -> dw.a', 'dw.s -> dw.b']);
});

test('a function that nothing calls still finds its SQL after checks that never seem to end', async () => {
  const checks = Array.from({ length: 30 }, (_, n) => `def check${n}(v):\n  check${n + 1}(v)\n  check${n + 1}(v)\n`);
  const source = `${checks.join('')}def load(to):\n  ${copy('s', '{to}')}\ndef main(v):\n  check0(v)\n  load("a")\n  load("b")`;
  const lineage = await lineageOf({ 'job.py': source });
  expect([tableEdges(lineage), lineage.problems]).toEqual([['s -> a', 's -> b'], []]);
});
