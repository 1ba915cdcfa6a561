import { describe, expect, test } from 'vitest';
import { itTraces } from '../../testing/itTraces';
import { columnEdges, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const procedure = (head: string, body: string) => `CREATE PROCEDURE ${head} BEGIN ${body} END;\n`;
const inMysql = (sql: string | Record<string, string>) => lineageOf(sql, { dialect: 'mysql' });

describe('variables', () => {
  itTraces('mysql', [
    [
      'an assignment replaces a value, and a branch adds one',
      procedure(
        'p()',
        'DECLARE v INT; SELECT x INTO v FROM s; SELECT y INTO v FROM s; IF v THEN SELECT z INTO v FROM s; END IF; INSERT INTO t (a) VALUES (v);',
      ),
      's.y -> t.a, s.z -> t.a',
    ],
    [
      'a loop carries a value through several variables',
      procedure(
        'p()',
        'DECLARE a, b, c INT; LOOP INSERT INTO t (x) VALUES (c); SET c = b, b = a; SELECT x INTO a FROM s; END LOOP;',
      ),
      's.x -> t.x',
    ],
    [
      'an inner block has its own variables',
      procedure(
        'p()',
        'DECLARE v INT; SELECT x INTO v FROM s; BEGIN DECLARE v INT; SELECT y INTO v FROM s; END; INSERT INTO t (a) VALUES (v);',
      ),
      's.x -> t.a',
    ],
    [
      'each call of a function has its own result',
      `CREATE FUNCTION twice(v INT) RETURNS INT RETURN v * 2;
       SELECT x, y INTO @x, @y FROM s; INSERT INTO t (a, b) VALUES (twice(@x), twice(@y));`,
      's.x -> t.a, s.y -> t.b',
    ],
    [
      'procedures that call each other end',
      procedure('a(v INT)', 'INSERT INTO t (a) VALUES (v); CALL b((SELECT x FROM s));') +
        procedure('b(v INT)', 'CALL a(v);'),
      's.x -> t.a',
    ],
  ]);
});

describe('calls', () => {
  const copy = procedure(
    'copy(name TEXT)',
    "SET @q = CONCAT('INSERT INTO t (x) SELECT x FROM ', name); PREPARE s FROM @q; EXECUTE s;",
  );

  test('says so when it stops following the calls of a costly routine', async () => {
    const calls = Array.from({ length: 40 }, (_, n) => `CALL note('step ${n}');`).join('\n');
    const lineage = await lineageOf(
      `CREATE PROCEDURE note(INOUT line TEXT) BEGIN ${'INSERT INTO log VALUES (line);'.repeat(60)} END;
      CREATE PROCEDURE nightly() BEGIN ${calls} END;`,
      { dialect: 'mysql' },
    );
    expect(lineage.problems.map(({ code, params }) => [code, params])).toEqual([
      ['calls-summarised', { name: 'note' }],
    ]);
  });

  test('follows every call of a logger, whose messages go nowhere', async () => {
    const calls = Array.from({ length: 40 }, (_, n) => `CALL note('step ${n}');`).join('\n');
    const note = procedure('note(line TEXT)', 'INSERT INTO log VALUES (line);'.repeat(60));
    expect(problems(await inMysql(note + procedure('nightly()', calls)))).toEqual([]);
  });

  test.each([
    [
      'returns it',
      `CREATE FUNCTION named(n TEXT) RETURNS TEXT RETURN CONCAT('s', n);
       INSERT INTO u VALUES (named('0')); INSERT INTO u VALUES (named('0'));`,
      (n) => `CALL copy(named('${n}'));`,
    ],
    [
      'leaves it in a variable',
      procedure('pick(n TEXT)', "SET @name = CONCAT('s', n);"),
      (n) => `CALL pick('${n}'); CALL copy(@name);`,
    ],
  ])('gives each string to a routine that %s', async (_, routine, use) => {
    const lineage = await inMysql(copy + routine + [1, 2, 3].map(use).join(' '));
    expect(tableEdges(lineage)).toEqual(['s1 -> t', 's2 -> t', 's3 -> t']);
  });

  test('gives each string to a routine that has another put it in a temp table', async () => {
    const lineage = await lineageOf(
      `CREATE PROCEDURE inner_add @n SYSNAME AS INSERT INTO #names (n) VALUES (@n);\nGO
       CREATE PROCEDURE outer_add @n SYSNAME AS EXEC inner_add @n;\nGO
       CREATE TABLE #names (n SYSNAME);
       EXEC inner_add 's1'; EXEC outer_add 's1'; EXEC outer_add 's2'; EXEC inner_add 's2'; EXEC outer_add 's3';
       DECLARE @n SYSNAME; SELECT @n = n FROM #names; EXEC ('INSERT INTO t SELECT x FROM ' + @n);`,
      { dialect: 'tsql' },
    );
    expect(tableEdges(lineage)).toEqual(['s1 -> t', 's2 -> t', 's3 -> t']);
  });

  test('lists what each job calls, and makes one job of a statement however often it runs', async () => {
    const { jobs } = await inMysql({
      'a.sql':
        procedure('load()', 'INSERT INTO t (a) SELECT x FROM s;') + procedure('main()', 'CALL load(); CALL load();'),
      'b.sql': 'CALL main(); CALL load();',
    });
    const calls = Object.fromEntries(jobs.filter((job) => job.calls).map((job) => [job.id, job.calls]));
    expect(calls).toEqual({ 'a.sql#main': ['a.sql#load'], 'b.sql': ['a.sql#main', 'a.sql#load'] });
    expect(jobs.filter(({ kind }) => kind === 'insert').map(({ parent }) => parent)).toEqual(['a.sql#load']);
  });

  test('follows each of many calls through a wrapper, and leaves no placeholder', async () => {
    const names = Array.from({ length: 400 }, (_, n) => `s${n}`);
    const calls = names.map((name) => `CALL wrapper('${name}');`).join(' ');
    const lineage = await inMysql(
      copy + procedure('wrapper(name TEXT)', 'CALL copy(name);') + procedure('main()', calls),
    );
    expect(tableEdges(lineage)).toEqual(names.map((name) => `${name} -> t`).sort());
  });

  test('passes a value down sixty levels that each call the next twice', async () => {
    const levels = Array.from({ length: 60 }, (_, n) =>
      procedure(
        `p${n}(v INT, INOUT note TEXT)`,
        `CALL p${n + 1}(v, CONCAT(note, 'a')); CALL p${n + 1}(v + 1, CONCAT(note, 'b'));`,
      ),
    );
    const last = procedure('p60(v INT, note TEXT)', 'INSERT INTO t (a) VALUES (v);');
    const lineage = await inMysql(`${levels.join('')}${last} CALL p0((SELECT x FROM s), '');`);
    expect(columnEdges(lineage)).toEqual(['s.x -> t.a']);
    expect(new Set(lineage.problems.map(({ code }) => code))).toEqual(new Set(['calls-summarised']));
  });

  test('runs a long trigger function for each of many tables', async () => {
    const tables = Array.from({ length: 60 }, (_, n) => `s${n}`);
    const triggers = tables.map(
      (table) => `CREATE TRIGGER g AFTER DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION f();`,
    );
    const body = `DECLARE v int; BEGIN ${'v := 1; '.repeat(50)} INSERT INTO t (a) VALUES (OLD.x); END`;
    const sql = `CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ ${body} $$; ${triggers.join(' ')}`;
    expect(tableEdges(await lineageOf(sql))).toEqual(tables.map((table) => `${table} -> t`).sort());
  });

  test('follows a chain of thousands of assignments', async () => {
    const lineage = await inMysql(
      `SELECT x INTO @v FROM s; ${'SET @v = @v + 1; '.repeat(5000)} INSERT INTO t (a) VALUES (@v);`,
    );
    expect(columnEdges(lineage)).toEqual(['s.x -> t.a']);
  });
});

describe('includes', () => {
  const load = 'INSERT INTO t (a) SELECT x FROM ${source};';

  test('runs the closest match with the USE and variables in force, and not alone', async () => {
    const lineage = await lineageOf({
      'a/main.hql': 'USE db; SET hivevar:source=s;\nsource /opt/etl/sql/load.hql;',
      'a/sql/load.hql': load,
      'other/load.hql': 'INSERT INTO u (a) SELECT x FROM v;',
    });
    expect(tableEdges(lineage)).toEqual(['db.s -> db.t', 'v -> u']);
  });

  test('takes the variables that an included file sets', async () => {
    const lineage = await lineageOf({
      'main.hql': 'source settings.hql;\nsource load.hql;\nINSERT INTO u (a) SELECT x FROM ${source};',
      'settings.hql': 'SET hivevar:source=s;',
      'load.hql': load,
    });
    expect(tableEdges(lineage)).toEqual(['s -> t', 's -> u']);
  });

  test('ends a cycle, and reports a file that is missing', async () => {
    const lineage = await lineageOf({
      'a.sql': '\\i b.sql\n\\i gone.sql',
      'b.sql': 'INSERT INTO t (a) SELECT x FROM s;\n\\i a.sql',
    });
    expect(tableEdges(lineage)).toEqual(['s -> t']);
    expect(problems(lineage)).toEqual(['a.sql:2 include-not-found']);
  });
});
