import { describe, expect, test } from 'vitest';
import { itTraces } from '../../testing/itTraces';
import { columnEdges, lineageOf, problems } from '../../testing/lineageOf';

const block = (body: string) => `DO $$ DECLARE q text; a text; b text; r record; i int := 1; BEGIN ${body} END $$;`;
const copy = (from: string, to = "'t'") => `EXECUTE 'INSERT INTO ' || ${to} || ' (x) SELECT x FROM ' || ${from};`;
const inPostgres = (sql: string | Record<string, string>) => lineageOf(sql, { dialect: 'postgresql' });

describe('strings', () => {
  itTraces('postgresql', [
    [
      'functions build names',
      block(copy("lower(replace('S-1', '-', '_')) || concat_ws('_', '', 'a', NULL)")),
      's_1_a.x -> t.x',
    ],
    [
      'format takes positions',
      block("EXECUTE format('INSERT INTO %2$I (x) SELECT x FROM %1$s', 's', 't');"),
      's.x -> t.x',
    ],
    ['each arm of a CASE counts', block(copy("CASE WHEN i > 1 THEN 's1' ELSE 's2' END")), 's1.x -> t.x, s2.x -> t.x'],
    [
      'what one arm sets stays together',
      block(`IF now() > '2020' THEN a := 's1'; b := 't1'; ELSE a := 's2'; b := 't2'; END IF; ${copy('a', 'b')}`),
      's1.x -> t1.x, s2.x -> t2.x',
    ],
    [
      'two IFs with one test go the same way',
      block(
        `IF i = 1 THEN a := 's1'; ELSE a := 's2'; END IF; IF i = 1 THEN b := 't1'; ELSE b := 't2'; END IF; ${copy('a', 'b')}`,
      ),
      's1.x -> t1.x, s2.x -> t2.x',
    ],
    [
      'a value is not two constants at once',
      block(
        `q := mode(); IF q = 'one' THEN a := 's1'; END IF; IF q = 'two' THEN a := 's2'; END IF; IF q = 'one' THEN ${copy('a')} END IF;`,
      ),
      's1.x -> t.x',
    ],
    [
      'an arm that raises leaves nothing behind',
      block(`a := 's'; IF i > 1 THEN a := 'wrong'; RAISE EXCEPTION 'no'; END IF; ${copy('a')}`),
      's.x -> t.x',
    ],
    [
      'each element of an array counts',
      block(`FOREACH a IN ARRAY ARRAY['s1', 's2'] LOOP ${copy('a')} END LOOP;`),
      's1.x -> t.x, s2.x -> t.x',
    ],
    [
      'an array may be written as a string',
      block(`FOREACH a IN ARRAY '{s1, s2}'::text[] LOOP ${copy('a')} END LOOP;`),
      's1.x -> t.x, s2.x -> t.x',
    ],
    [
      'an element that is used twice is the same both times',
      block(`FOREACH a IN ARRAY ARRAY['s1', 's2'] LOOP ${copy('a', "a || '_t'")} END LOOP;`),
      's1.x -> s1_t.x, s2.x -> s2_t.x',
    ],
    [
      'arrays with one index go together',
      block(
        `a := ARRAY['s1', 's2']; b := ARRAY['t1', 't2']; FOR i IN 1..cardinality(a) LOOP ${copy('a[i]', 'b[i]')} END LOOP;`,
      ),
      's1.x -> t1.x, s2.x -> t2.x',
    ],
    ['a known index picks one element', block(`a := ARRAY['s1', 's2']; ${copy('a[2]')}`), 's2.x -> t.x'],
    [
      'each value of a short range counts',
      block(`FOR i IN 1..2 LOOP ${copy("'s' || i::text")} END LOOP;`),
      's1.x -> t.x, s2.x -> t.x',
    ],
    [
      'a WHILE that counts to a known end takes each value',
      block(`WHILE i < 3 LOOP ${copy("'s' || i")} i := i + 1; END LOOP;`),
      's1.x -> t.x, s2.x -> t.x',
    ],
    [
      'any other counter is unknown',
      block(`WHILE i < days() LOOP ${copy("'s' || i")} i := i + 1; END LOOP;`),
      's${i}.x -> t.x',
    ],
    [
      'the strings of one row stay together',
      block(`FOR r IN SELECT * FROM (VALUES ('s1', 't1'), ('s2', 't2')) v (f, t) LOOP ${copy('r.f', 'r.t')} END LOOP;`),
      's1.x -> t1.x, s2.x -> t2.x',
    ],
    [
      'a temp table may hold the names',
      block(
        `CREATE TEMP TABLE todo (n text); INSERT INTO todo VALUES ('s1'), ('s2'); FOR a IN SELECT n FROM todo LOOP ${copy('a')} END LOOP;`,
      ),
      's1.x -> t.x, s2.x -> t.x',
    ],
    [
      'a value that is spliced in keeps its column',
      block(
        "SELECT m, n INTO a, b FROM s; EXECUTE 'INSERT INTO t (x, y) VALUES (' || a || ', ' || quote_literal(b) || ')';",
      ),
      's.m -> t.x, s.n -> t.y',
    ],
    ['a name that is fetched does not', block(`SELECT n INTO a FROM names; ${copy('a')}`), '${a}.x -> t.x'],
  ]);
});

test('gives a rebuilt statement its doubt, its condition and the lines that it is written on', async () => {
  const lineage = await inPostgres(`CREATE PROCEDURE p(day text, whole bool) LANGUAGE plpgsql AS $$
    DECLARE q text; BEGIN
      q := 'INSERT INTO t (a) SELECT ''x'' || y FROM s';
      IF NOT whole THEN q := q || ' WHERE d = ''' || day || ''''; END IF;
      EXECUTE q;
    END $$;`);
  const inserts = lineage.jobs.filter(({ kind }) => kind === 'insert');
  expect(inserts.map(({ sql, condition }) => [sql, condition])).toEqual([
    ["INSERT INTO t (a) SELECT 'x' || y FROM s WHERE d = '${day}'", 'NOT whole'],
    ["INSERT INTO t (a) SELECT 'x' || y FROM s", 'NOT (NOT whole)'],
  ]);
  expect(inserts[0]).toMatchObject({ line: 3, dynamic: true, confidence: 0.9 });
  expect(lineage.tableEdges[0].reason).toEqual({ code: 'dynamic-sql' });
});

test('is about 80% sure of a rebuilt statement that selects unknown columns', async () => {
  const { columnEdges } = await inPostgres(block("EXECUTE 'INSERT INTO t SELECT * FROM s';"));
  expect(columnEdges[0].confidence).toBeCloseTo(0.8, 1);
});

test('gives the SQL that is handed to a helper to its caller', async () => {
  const lineage = await inPostgres({
    'helper.sql': 'CREATE PROCEDURE run(q text) LANGUAGE plpgsql AS $$ BEGIN EXECUTE q; END $$;',
    'load.sql':
      "CREATE PROCEDURE load() LANGUAGE plpgsql AS $$ BEGIN\nCALL run('INSERT INTO t (a) SELECT x FROM s'); END $$;",
  });
  expect(lineage.jobs.find(({ kind }) => kind === 'insert')).toMatchObject({
    file: 'load.sql',
    line: 2,
    parent: 'load.sql#load',
  });
  expect(problems(lineage)).toEqual([]);
});

test('reports a table or a whole statement that only the run knows', async () => {
  const lineage = await inPostgres(`CREATE PROCEDURE p(name text, q text) LANGUAGE plpgsql AS $$ BEGIN
    ${copy('name')}
    EXECUTE q; END $$;`);
  expect(problems(lineage)).toEqual(['test.sql:2 dynamic-table-unknown', 'test.sql:3 dynamic-sql-unknown']);
});

test("fills an unknown name from the user's variables", async () => {
  const sql = `CREATE PROCEDURE p(name text) LANGUAGE plpgsql AS $$ BEGIN ${copy('name')} END $$;`;
  expect(columnEdges(await lineageOf(sql, { variables: { name: 's' } }))).toEqual(['s.x -> t.x']);
});

test('follows each of forty IFs that append to one string, and says that it cut their combinations', async () => {
  const numbers = Array.from({ length: 40 }, (_, n) => n);
  const ifs = numbers.map((n) => `IF random() > 0.5 THEN q := q || ' + c${n}'; END IF;`);
  const lineage = await inPostgres(
    block(`q := 'INSERT INTO t (x) SELECT 0'; ${ifs.join(' ')} EXECUTE q || ' FROM s';`),
  );
  expect(columnEdges(lineage)).toEqual(numbers.map((n) => `s.c${n} -> t.x`).sort());
  expect(problems(lineage)).toEqual(['test.sql:1 branches-cut-off']);
  expect(lineage.jobs.length).toBeLessThan(20);
});

test('ends a string that doubles without end, and one that runs itself', async () => {
  const doubling = await inPostgres(block(`q := 'SELECT 1;'; ${'q := q || q; '.repeat(60)} EXECUTE q;`));
  expect(problems(doubling)).toEqual(['test.sql:1 dynamic-sql-unknown']);
  const itself = await lineageOf("SET @q = 'PREPARE s FROM @q; EXECUTE s'; PREPARE s FROM @q; EXECUTE s;");
  expect(itself.tableEdges).toEqual([]);
});
