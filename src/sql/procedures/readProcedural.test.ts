import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnEdges, lineageOf, problems } from '../../testing/lineageOf';

test('lets a statement that does not parse cost only itself', async () => {
  const lineage = await lineageOf(
    `CREATE PROCEDURE p IS BEGIN
       IF 1 = 1 THEN
         UPDATE SET WHERE;
         INSERT INTO t (a) SELECT x FROM s;
       END IF;
     END;`,
    { dialect: 'oracle' },
  );
  expect(problems(lineage)).toEqual(['test.sql:3 syntax-error']);
  expect(columnEdges(lineage)).toEqual(['s.x -> t.a']);
});

test('ends a procedure that lacks its END at the next one', async () => {
  const lineage = await lineageOf(
    `CREATE PROCEDURE p() BEGIN INSERT INTO t (a) SELECT x FROM s;
     CREATE PROCEDURE q() BEGIN INSERT INTO u (a) SELECT x FROM s; END;`,
    { dialect: 'mysql' },
  );
  expect(problems(lineage)).toEqual(['test.sql:1 block-never-closed']);
  expect(lineage.jobs.filter(({ kind }) => kind === 'procedure').map(({ writes }) => writes)).toEqual([['t'], ['u']]);
});

test('says so when a routine runs SQL from a language that is not read', async () => {
  const sql = "CREATE PROCEDURE p() RETURNS INT LANGUAGE JAVASCRIPT AS $$ run('INSERT INTO t SELECT 1') $$;";
  expect(problems(await lineageOf(sql, { dialect: 'snowflake' }))).toEqual(['test.sql:1 routine-language-not-read']);
});

test('refuses blocks that are nested without end, and reads the next batch', async () => {
  const lineage = await lineageOf(`${'BEGIN '.repeat(5000)}\nGO\nINSERT t (a) SELECT x FROM s`, { dialect: 'tsql' });
  expect(problems(lineage).filter((problem) => !problem.endsWith('never-closed'))).toEqual([
    'test.sql:1 blocks-too-deep',
  ]);
  expect(columnEdges(lineage)).toEqual(['s.x -> t.a']);
});

const WORDS = `CREATE PROCEDURE FUNCTION TRIGGER PACKAGE BODY p ( ) , ; ; ; AS IS BEGIN END IF THEN ELSE LOOP FOR IN WHILE
  DECLARE CURSOR SET @v v := = 'x' || SELECT INTO FROM t EXEC EXECUTE IMMEDIATE CASE WHEN RETURN OPEN FETCH . $$ ON`;

test('neither fails nor points outside the file, whatever the order of the words', async () => {
  const words = fc.array(fc.constantFrom(...WORDS.split(/\s+/)), { minLength: 5, maxLength: 40 });
  const start = fc.constantFrom('BEGIN', 'DECLARE', 'CREATE PROCEDURE p() AS', 'CREATE TRIGGER g', 'CREATE FUNCTION f');
  const dialects = fc.constantFrom('mysql', 'postgresql', 'oracle', 'tsql', 'snowflake', 'bigquery');
  const property = fc.asyncProperty(start, words, dialects, async (first, rest, dialect) => {
    const sql = [first, ...rest].join(' ');
    const lineage = await lineageOf(sql, { dialect });
    expect(lineage.problems.filter(({ code }) => code.endsWith('failed'))).toEqual([]);
    for (const { span } of lineage.jobs) expect(span[0] >= 0 && span[1] <= sql.length).toBe(true);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
}, 60_000);
