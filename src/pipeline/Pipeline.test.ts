import { expect, test } from 'vitest';
import { lineageOf, problems, tableEdges } from '../testing/lineageOf';
import { analyzeWith } from './analyzeWith';
import { inlineExecutor } from './inlineExecutor';
import { Pipeline } from './Pipeline';

const copy = (path, from, to) => ({ path, content: `INSERT INTO ${to} (a) SELECT a FROM ${from}` });

/** A pipeline, and the texts that it has read. */
function watched() {
  const read = [];
  const pipeline = new Pipeline({
    run(tasks, ...rest) {
      read.push(...tasks.flatMap(({ text }) => text ?? []));
      return inlineExecutor.run(tasks, ...rest);
    },
  });
  return { pipeline, read };
}

test('identical texts are read once, and a later run reads only what changed', async () => {
  const { pipeline, read } = watched();
  pipeline.setFiles([copy('a.sql', 'x', 'y'), copy('b.sql', 'x', 'y'), copy('c.sql', 'y', 'z')]);
  expect((await pipeline.run()).jobs).toHaveLength(3);
  expect(read.splice(0)).toHaveLength(2);

  pipeline.addFiles([copy('c.sql', 'y', 'w')]);
  expect(tableEdges(await pipeline.run())).toEqual(['x -> y', 'y -> w']);
  expect(read.splice(0)).toEqual([pipeline.textOf('c.sql')]);

  pipeline.setOptions({ dialects: { 'c.sql': 'oracle' } });
  await pipeline.run();
  expect(read).toEqual([pipeline.textOf('c.sql')]);
});

test('a folder can be removed', async () => {
  const pipeline = new Pipeline();
  pipeline.setFiles([copy('./old/a.sql', 'x', 'y'), copy('older\\b.sql', 'y', 'z')]);
  pipeline.removeFiles(['old/']);
  expect((await pipeline.run()).files.map(({ path }) => path)).toEqual(['older/b.sql']);
  expect(pipeline.textOf('old/a.sql')).toBeUndefined();
});

test('progress counts every file, and a cancelled run can be made again', async () => {
  const { pipeline, read } = watched();
  pipeline.setFiles([copy('a.sql', 'x', 'y'), copy('b.sql', 'y', 'z')]);
  const cancel = new AbortController();
  const cancelled = pipeline.run({ signal: cancel.signal, onProgress: ({ path }) => path && cancel.abort() });
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });

  const seen = [];
  read.length = 0;
  await pipeline.run({ onProgress: ({ stage, done, total }) => seen.push(`${stage} ${done}/${total}`) });
  expect(seen).toEqual(['reading 1/2', 'reading 2/2', 'resolving 0/2']);
  expect(read).toEqual([pipeline.textOf('b.sql')]);
});

test('a file takes its own dialect, else its folder’s, else the project’s', async () => {
  const files = { 'a/b/1.sql': 'SELECT a FROM x', 'a/b/2.sql': 'SELECT a FROM x', 'ab/3.sql': 'SELECT a FROM x' };
  const lineage = await lineageOf(files, { dialect: 'Hive', dialects: { a: 'mysql', 'a/b/2.sql': 'oracle' } });
  expect(lineage.files.map(({ dialect }) => dialect)).toEqual(['mysql', 'oracle', 'hive']);
});

test('an unknown dialect is detected instead, with a problem', async () => {
  const lineage = await lineageOf('INSERT INTO y SELECT a FROM x', { dialect: 'cobol' });
  expect(tableEdges(lineage)).toEqual(['x -> y']);
  expect(problems(lineage)).toEqual([':1 unknown-dialect']);
});

test('a reader that throws costs only its file', async () => {
  const pipeline = new Pipeline({
    run: (tasks, ...rest) =>
      inlineExecutor.run(
        tasks.map((task, index) => (index === 0 ? { ...task, text: null } : task)),
        ...rest,
      ),
  });
  pipeline.setFiles([copy('a.sql', 'x', 'y'), copy('b.sql', 'y', 'z')]);
  const lineage = await pipeline.run();
  expect(tableEdges(lineage)).toEqual(['y -> z']);
  expect(problems(lineage)).toEqual(['a.sql:1 reader-failed']);
});

test('lines count under every kind of line end', async () => {
  const { jobs } = await lineageOf('SELECT a FROM x;\r\nSELECT a FROM x;\rSELECT a FROM x;\nSELECT a FROM x');
  expect(jobs.map(({ line }) => line)).toEqual([1, 2, 3, 4]);
});

test('the document survives JSON unchanged', async () => {
  const lineage = await lineageOf('CREATE TABLE x (a INT); CREATE VIEW v AS SELECT a, z FROM x WHERE ${c}; oops (');
  expect(JSON.parse(JSON.stringify(lineage))).toStrictEqual(lineage);
  expect(lineage.placeholders).toEqual([{ name: 'c', files: ['test.sql'] }]);
});

test.each([
  ['SELECT 1', 'an array of { path, content }'],
  [['a.sql'], 'needs a path'],
  [[{ path: 'a.sql', content: new ArrayBuffer(1) }], 'content of a.sql must be'],
])('a wrong call with %j is refused in words', async (files, message) => {
  await expect(analyzeWith(inlineExecutor, files)).rejects.toThrow(message);
});
