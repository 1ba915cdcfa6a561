import { itTraces } from '../../testing/itTraces';

itTraces('oracle', [
  [
    'a declared record takes a row by position',
    `DECLARE
       TYPE pair IS RECORD (k NUMBER, label VARCHAR2(10)); TYPE pairs IS TABLE OF pair; l pairs;
       CURSOR c(p NUMBER) IS SELECT id, name FROM s WHERE x = p FOR UPDATE;
     BEGIN
       OPEN c(1); FETCH c BULK COLLECT INTO l LIMIT 100;
       FORALL i IN 1..l.COUNT SAVE EXCEPTIONS INSERT INTO t (a, b, c) VALUES (l(i).k, l(i).label, l.COUNT);
     END;`,
    's.id -> t.a, s.name -> t.b',
  ],
  [
    'a record that is filled field by field is inserted by name',
    `CREATE TABLE t (a NUMBER, b NUMBER);
     DECLARE r t%ROWTYPE; BEGIN
       FOR x IN (SELECT m, n FROM s) LOOP r.b := x.m; r.a := x.n; INSERT INTO t VALUES r; END LOOP;
     END;`,
    's.m -> t.b, s.n -> t.a',
  ],
  [
    'a %ROWTYPE record takes a row by position, and SET ROW stores it',
    `CREATE TABLE t (a NUMBER, b NUMBER);
     DECLARE r t%ROWTYPE; BEGIN SELECT m, n INTO r FROM s; UPDATE t SET ROW = r; INSERT INTO u (x) VALUES (r.b); END;`,
    's.m -> t.a, s.n -> t.b, s.n -> u.x',
  ],
  [
    'a record of a declared type is inserted in its declared order',
    `DECLARE TYPE pair IS RECORD (k NUMBER, v NUMBER); r pair; BEGIN
       SELECT m, n INTO r.v, r.k FROM s; INSERT INTO t (a, b) VALUES r;
     END;`,
    's.m -> t.b, s.n -> t.a',
  ],
  [
    'a package shares its constants, cursors and state, across files',
    {
      'k.pks': "CREATE PACKAGE k AS target CONSTANT VARCHAR2(30) := 't'; CURSOR c IS SELECT z FROM s; END;",
      'k.pkb': `CREATE PACKAGE BODY k AS g NUMBER;
        PROCEDURE p IS BEGIN INSERT INTO u (a) VALUES (g); END;
        BEGIN SELECT m INTO g FROM settings; END k;`,
      'run.sql': `BEGIN
        FOR r IN k.c LOOP EXECUTE IMMEDIATE 'INSERT INTO ' || k.target || ' (a) VALUES (:1)' USING r.z; END LOOP;
      END;`,
    },
    's.z -> t.a, settings.m -> u.a',
  ],
  [
    'nested procedures see the variables around them, and a function needs no brackets',
    `CREATE FUNCTION today RETURN DATE IS d DATE; BEGIN SELECT max(day) INTO d FROM calendar; RETURN d; END;
/
     CREATE PROCEDURE p IS v NUMBER;
       PROCEDURE put(d DATE) IS BEGIN INSERT INTO t (a, b) VALUES (v, d); END;
     BEGIN SELECT x INTO v FROM s; put(today); END;`,
    'calendar.day -> t.b, s.x -> t.a',
  ],
  [
    'a nested function needs no brackets either',
    `DECLARE v NUMBER; FUNCTION f RETURN NUMBER IS n NUMBER; BEGIN SELECT x INTO n FROM s; RETURN n; END;
     BEGIN v := f; INSERT INTO t (a) VALUES (v); END;`,
    's.x -> t.a',
  ],
  [
    'a pipelined function is a table',
    `CREATE FUNCTION f RETURN t_rows PIPELINED IS BEGIN FOR r IN (SELECT x, y FROM s) LOOP PIPE ROW (r); END LOOP; END;
/
     INSERT INTO t (a) SELECT y FROM TABLE(f());`,
    's.y -> t.a',
  ],
  [
    'a statement binds by position, and a block gives its OUT binds back',
    `DECLARE a NUMBER; b NUMBER; BEGIN
       EXECUTE IMMEDIATE 'SELECT x FROM s' INTO a;
       EXECUTE IMMEDIATE 'BEGIN SELECT y INTO :o FROM s; END;' USING OUT b;
       EXECUTE IMMEDIATE 'INSERT INTO t (a, b) VALUES (:a, :b)' USING b, a;
     END;`,
    's.x -> t.b, s.y -> t.a',
  ],
  [
    'a trigger may rename NEW and fetch into it',
    `CREATE TRIGGER g BEFORE INSERT ON o REFERENCING NEW AS n FOR EACH ROW WHEN (n.id IS NULL)
     BEGIN SELECT rate INTO :n.rate FROM r; SELECT ids.NEXTVAL INTO :n.id FROM dual; END;`,
    'r.rate -> o.rate',
  ],
  [
    'the parts of a compound trigger share variables',
    `CREATE TRIGGER g FOR INSERT ON s COMPOUND TRIGGER v NUMBER;
       AFTER EACH ROW IS BEGIN v := :NEW.x; END AFTER EACH ROW;
       AFTER STATEMENT IS BEGIN INSERT INTO t (a) VALUES (v); END AFTER STATEMENT;
     END g;`,
    's.x -> t.a',
  ],
  [
    'methods, deep paths and conditional compilation are passed',
    `BEGIN
       book.sheets(1).cells(2) := 0; book.sheets(1).extend;
       $IF dbms_db_version.version < 12 $THEN INSERT INTO t (a) SELECT x FROM s;
       $ELSE INSERT INTO t (a) SELECT y FROM s; $END
     END;`,
    's.x -> t.a, s.y -> t.a',
  ],
]);
