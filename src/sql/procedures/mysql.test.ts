import { itTraces } from '../../testing/itTraces';

itTraces('mysql', [
  [
    'SELECT INTO may stand before or after FROM',
    `CREATE DEFINER=root@localhost PROCEDURE p() BEGIN
       DECLARE a, b INT DEFAULT 0;
       SELECT x INTO a FROM s; SELECT y FROM s INTO b;
       INSERT INTO t (a, b) VALUES (a, b);
     END`,
    's.x -> t.a, s.y -> t.b',
  ],
  [
    'OUT and INOUT parameters set the variables of the caller',
    `CREATE PROCEDURE p(IN k INT, OUT o INT, INOUT io INT) BEGIN
       SELECT x + k INTO o FROM s; SET io = io + (SELECT max(y) FROM s2);
     END;
     SELECT z INTO @z FROM s3; CALL p(1, @o, @z); INSERT INTO t (a, b) VALUES (@o, @z);`,
    's.x -> t.a, s2.y -> t.b, s3.z -> t.b',
  ],
  [
    'a function inside SQL brings the columns that it reads',
    `CREATE FUNCTION rate(c CHAR(3)) RETURNS DECIMAL(9, 2) READS SQL DATA RETURN (SELECT r FROM rates WHERE code = c);
     INSERT INTO t (a) SELECT amount * rate('EUR') FROM s;`,
    'rates.r -> t.a, s.amount -> t.a',
  ],
  [
    'labels, REPEAT and CASE are read',
    `CREATE PROCEDURE p() main: BEGIN
       DECLARE v INT;
       again: REPEAT SELECT x INTO v FROM s; UNTIL v > 1 END REPEAT again;
       CASE v WHEN 1 THEN INSERT INTO t (a) VALUES (v); ELSE BEGIN END; END CASE;
       IF(v > 1) THEN LEAVE main; END IF;
     END main`,
    's.x -> t.a',
  ],
  [
    'a cursor takes the values that variables have when it is opened',
    `CREATE PROCEDURE p() BEGIN
       DECLARE k, v INT;
       DECLARE c CURSOR FOR SELECT x * k FROM s;
       DECLARE CONTINUE HANDLER FOR SQLSTATE '02000', NOT FOUND SET @done = 1;
       SELECT f INTO k FROM factors; OPEN c; FETCH c INTO v; INSERT INTO t (a) VALUES (v);
     END`,
    'factors.f -> t.a, s.x -> t.a',
  ],
  [
    'a variable may have the name of the column that fills it',
    'CREATE PROCEDURE p() BEGIN DECLARE total INT; SELECT total INTO total FROM s; INSERT INTO t (a) VALUES (total); END',
    's.total -> t.a',
  ],
  [
    'a trigger that sets NEW writes its table',
    'CREATE TRIGGER g BEFORE INSERT ON o FOR EACH ROW SET NEW.total = NEW.qty * (SELECT price FROM p WHERE id = NEW.pid);',
    'o.qty -> o.total, p.price -> o.total',
  ],
  [
    'an event runs its statement',
    'CREATE EVENT e ON SCHEDULE EVERY 1 DAY DO INSERT INTO t (a) SELECT x FROM s;',
    's.x -> t.a',
  ],
  [
    'a temp table outlives the procedure that makes it',
    `CREATE PROCEDURE fill() BEGIN CREATE TEMPORARY TABLE tmp AS SELECT a FROM s; END;
     CREATE PROCEDURE main() BEGIN CALL fill(); INSERT INTO t SELECT * FROM tmp; END;`,
    's.a -> tmp.a, tmp.a -> t.a',
  ],
  [
    'question marks take the variables after USING in order',
    `SELECT x, y INTO @x, @y FROM s;
     PREPARE q FROM 'INSERT INTO t (a, b, c) VALUES (?, ''?'', ?)'; EXECUTE q USING @y, @x;`,
    's.x -> t.c, s.y -> t.a',
  ],
  ['SELECT @a := sets a variable', 'SELECT @m := max(x) FROM s; INSERT INTO t (a) VALUES (@m);', 's.x -> t.a'],
]);
