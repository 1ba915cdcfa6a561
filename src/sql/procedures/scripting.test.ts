import { describe } from 'vitest';
import { itTraces } from '../../testing/itTraces';

describe('Snowflake', () => {
  itTraces('snowflake', [
    [
      'inside SQL only a name with a colon is a variable',
      `DECLARE amount NUMBER; BEGIN
         amount := (SELECT max(x) FROM s); INSERT INTO t (a, b) SELECT :amount, amount FROM u;
       END;`,
      's.x -> t.a, u.amount -> t.b',
    ],
    [
      'a cursor may read a result set',
      `CREATE PROCEDURE p() RETURNS TABLE() LANGUAGE SQL EXECUTE AS CALLER AS $$
       DECLARE found RESULTSET DEFAULT (SELECT x FROM s); BEGIN
         LET c CURSOR FOR found; FOR r IN c DO LET v := r.x; INSERT INTO t (a) VALUES (:v); END FOR;
         RETURN TABLE(found);
       END $$;`,
      's.x -> t.a',
    ],
    [
      'IDENTIFIER takes a parameter or a session variable',
      `CREATE PROCEDURE p(target VARCHAR) RETURNS INT AS BEGIN INSERT INTO IDENTIFIER(:target) (a) SELECT x FROM s; END;
       CALL p('t'); SET source = 's2'; INSERT INTO u (a) SELECT y FROM IDENTIFIER($source);`,
      's.x -> t.a, s2.y -> u.a',
    ],
    [
      'a task runs its statement, and a function is one expression',
      `CREATE FUNCTION f(v FLOAT) RETURNS FLOAT AS $$ v * (SELECT max(r) FROM rates) $$;
       CREATE TASK load WAREHOUSE = w AFTER other AS INSERT INTO t (a) SELECT f(x) FROM s;`,
      'rates.r -> t.a, s.x -> t.a',
    ],
  ]);
});

describe('BigQuery', () => {
  itTraces('bigquery', [
    [
      'SET takes a row, and FOR each row',
      `DECLARE a, b INT64; SET (a, b) = (SELECT AS STRUCT m, n FROM d.s);
       FOR r IN (SELECT q FROM d.s) DO IF a > 0 THEN INSERT INTO d.t (a, b) VALUES (r.q, b); END IF; END FOR;`,
      'd.s.n -> d.t.b, d.s.q -> d.t.a',
    ],
    [
      'a table function gives its query, and a JavaScript function passes its arguments on',
      `CREATE TEMP FUNCTION js(v INT64) RETURNS INT64 LANGUAGE js AS "return v";
       CREATE TABLE FUNCTION d.f(k INT64) AS SELECT x FROM d.s WHERE y = k;
       INSERT INTO d.t (a) SELECT js(x) FROM d.f(1);`,
      'd.s.x -> d.t.a',
    ],
    [
      'a block passes its variables to a procedure',
      `BEGIN DECLARE z INT64 DEFAULT (SELECT max(x) FROM d.s); CALL d.p(z); EXCEPTION WHEN ERROR THEN RAISE; END;
       CREATE PROCEDURE d.p(v INT64) OPTIONS (strict_mode = false) BEGIN INSERT INTO d.t (a) VALUES (v) END;`,
      'd.s.x -> d.t.a',
    ],
  ]);
});

describe('Hive', () => {
  itTraces('hive', [
    [
      'a function that names a class has no body',
      "CREATE FUNCTION db.f AS 'com.example.F' USING JAR 'f.jar'; INSERT INTO t (a) SELECT db.f(x) FROM s;",
      's.x -> t.a',
    ],
  ]);
});
