import { itTraces } from '../../testing/itTraces';

itTraces('postgresql', [
  [
    'RETURN QUERY fills the columns of RETURNS TABLE by position',
    `CREATE FUNCTION f(p int) RETURNS TABLE (k int, v text) AS $$ BEGIN RETURN QUERY SELECT id, name FROM s; END $$
     LANGUAGE plpgsql;
     INSERT INTO t (a, b) SELECT v, k FROM f(1);`,
    's.id -> t.b, s.name -> t.a',
  ],
  [
    'RETURN NEXT gives the variables that RETURNS TABLE declares',
    `CREATE FUNCTION f() RETURNS TABLE (k int) LANGUAGE plpgsql AS $$
     DECLARE r record; BEGIN FOR r IN SELECT * FROM s LOOP k := r.id; RETURN NEXT; END LOOP; END $$;
     INSERT INTO t (a) SELECT k FROM f();`,
    's.id -> t.a',
  ],
  [
    'a SQL function in plain quotes returns its last SELECT',
    `CREATE FUNCTION f() RETURNS SETOF s AS 'SELECT id, name || ''!'' AS name FROM s' LANGUAGE sql;
     INSERT INTO t (a) SELECT x.name FROM f() x;`,
    's.name -> t.a',
  ],
  [
    'unnamed parameters, ALIAS FOR and RETURNING INTO carry values',
    `CREATE FUNCTION f(int, character varying) RETURNS int LANGUAGE plpgsql AS $$
     DECLARE n ALIAS FOR $2; v int; BEGIN INSERT INTO o (nm) VALUES (n) RETURNING id INTO v; RETURN v; END $$;
     DO $$ DECLARE x text; BEGIN SELECT name INTO STRICT x FROM s; UPDATE t SET k = f(1, x); END $$;`,
    'o.id -> t.k, s.name -> o.nm',
  ],
  [
    'cursors take arguments, and may be opened on a string',
    `DO $$ DECLARE c CURSOR (k int) FOR SELECT a, b FROM s WHERE id = k; rc refcursor; r record; x int; y int; BEGIN
       OPEN c(1); FETCH c INTO x, y; UPDATE t SET a = y WHERE CURRENT OF c;
       OPEN rc FOR EXECUTE 'SELECT q FROM ' || 's2'; FETCH NEXT FROM rc INTO r; INSERT INTO u (a) VALUES (r.q);
     END $$;`,
    's.b -> t.a, s2.q -> u.a',
  ],
  [
    'a loop may fill several variables, and a label may qualify them',
    `DO $$ <<main>> DECLARE x int; y int; BEGIN
       FOR x, y IN SELECT m, n FROM s LOOP INSERT INTO t (a, b) SELECT main.y, z FROM u; END LOOP;
     END main $$;`,
    's.n -> t.a, u.z -> t.b',
  ],
  [
    'a trigger function sets NEW and knows its table',
    `CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
       NEW.label := NEW.code; EXECUTE format('INSERT INTO %I (a) VALUES ($1.id)', TG_TABLE_NAME || '_log') USING NEW;
       RETURN NEW;
     END $$;
     CREATE TRIGGER g BEFORE UPDATE OF code ON s FOR EACH ROW WHEN (NEW.id > 0) EXECUTE PROCEDURE f();`,
    's.code -> s.label, s.id -> s_log.a',
  ],
  [
    'VALUES may spread NEW',
    `CREATE TABLE s (x int, y int);
     CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO t (op, a, b) VALUES ('I', NEW.*); END $$;
     CREATE TRIGGER g AFTER INSERT ON s FOR EACH ROW EXECUTE FUNCTION f();`,
    's.x -> t.a, s.y -> t.b',
  ],
  [
    'a function that a SELECT calls for each row is given its columns, and may have its own search path',
    `CREATE FUNCTION save(v int) RETURNS void LANGUAGE plpgsql SET search_path = mart, pg_temp AS $$
     BEGIN INSERT INTO t (a) VALUES (v); END $$;
     DO $$ BEGIN PERFORM save(x) FROM s; END $$;`,
    's.x -> mart.t.a',
  ],
  [
    'a transition table is the table of the trigger',
    `CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO t (a) SELECT id FROM fresh; END $$;
     CREATE TRIGGER g AFTER INSERT ON s REFERENCING NEW TABLE AS fresh FOR EACH STATEMENT EXECUTE FUNCTION f();`,
    's.id -> t.a',
  ],
  [
    'a rule is a trigger',
    'CREATE RULE r AS ON INSERT TO s DO INSTEAD (INSERT INTO t (a) VALUES (NEW.x); UPDATE u SET b = NEW.y);',
    's.x -> t.a, s.y -> u.b',
  ],
  [
    'BEGIN ATOMIC and PREPARE hold plain statements',
    `BEGIN; CREATE PROCEDURE p(v int) LANGUAGE sql BEGIN ATOMIC INSERT INTO t (a) SELECT x + v FROM s; END;
     PREPARE q (int) AS INSERT INTO u (a) SELECT y FROM s WHERE x = $1; EXECUTE q(1); COMMIT;`,
    's.x -> t.a, s.y -> u.a',
  ],
]);
