import { itTraces } from '../../testing/itTraces';

itTraces('tsql', [
  [
    'an UPDATE sets variables along with columns',
    'DECLARE @v int, @w int UPDATE s SET @v = x, @w = y = z + 1 WHERE k = 1 INSERT t (a, b) VALUES (@v, @w)',
    's.x -> t.a, s.z -> s.y, s.z -> t.b',
  ],
  [
    'a bare word is a string argument',
    `CREATE PROC p @from sysname AS EXEC ('INSERT t (a) SELECT x FROM ' + @from)
     GO
     EXEC p fees`,
    'fees.x -> t.a',
  ],
  [
    'inline, multi-statement and scalar functions give their columns',
    `CREATE FUNCTION dbo.f(@p int) RETURNS TABLE AS RETURN (SELECT a FROM s WHERE c = @p)
     GO
     CREATE FUNCTION dbo.g(@p AS int = 1) RETURNS @r TABLE (y int) AS BEGIN INSERT @r SELECT n FROM s2 RETURN END
     GO
     CREATE FUNCTION dbo.h() RETURNS int AS BEGIN DECLARE @v int SELECT TOP 1 @v = z FROM s3 ORDER BY q RETURN @v END
     GO
     INSERT t (a, b, c) SELECT f.a, g.y, dbo.h() FROM dbo.f(1) f CROSS APPLY dbo.g(2) g`,
    '@r.y -> t.b, s.a -> t.a, s2.n -> @r.y, s3.z -> t.c',
  ],
  [
    'inserted and deleted are the table of the trigger',
    `CREATE TRIGGER g ON s AFTER UPDATE AS IF UPDATE(x)
     INSERT t (a, b) SELECT i.x, d.y FROM inserted i JOIN deleted d ON i.id = d.id`,
    's.x -> t.a, s.y -> t.b',
  ],
  [
    'a table parameter is the table variable of the caller',
    `CREATE PROC p @rows dbo.Rows READONLY, @most int OUTPUT AS INSERT t (a) SELECT a FROM @rows SELECT @most = max(y) FROM s
     GO
     DECLARE @r dbo.Rows, @m int INSERT @r (a) SELECT x FROM s EXEC p @r, @most = @m OUT INSERT u (a) VALUES (@m)`,
    '@r.a -> t.a, s.x -> @r.a, s.y -> u.a',
  ],
  [
    'a called procedure sees the temp tables of its caller, also after a label',
    `CREATE PROC a AS CREATE TABLE #t (x int) INSERT #t SELECT x FROM s EXEC b
     GO
     CREATE PROC b AS BEGIN
       WHILE 1 = 1 BEGIN IF @@ERROR = 2 CONTINUE ELSE IF @@ERROR = 3 GOTO done ELSE BREAK END
       RETURN
       done: INSERT t (a) SELECT * FROM #t
     END`,
    '#t.x -> t.a, s.x -> #t.x',
  ],
  [
    'INSERT … EXEC inserts what a procedure or a string selects',
    `CREATE PROC p AS SELECT x, y FROM s
     GO
     INSERT t (a, b) EXEC p INSERT u (a) EXEC ('SELECT z FROM ' + 's2')`,
    's.x -> @result.x, s.x -> t.a, s.y -> @result.y, s.y -> t.b, s2.z -> u.a',
  ],
  [
    'sp_executesql takes its parameters in declared order',
    `DECLARE @x int, @y int SELECT @x = x, @y += y FROM s
     EXEC sp_executesql N'INSERT t (a, b) VALUES (@q, @p)', N'@p int, @q int', @x, @y`,
    's.x -> t.b, s.y -> t.a',
  ],
  [
    'a GOTO may jump over an assignment',
    `CREATE PROC p AS DECLARE @v int = (SELECT x FROM s) IF @v IS NULL GOTO done SET @v = (SELECT y FROM s)
     done: INSERT t (a) SELECT @v`,
    's.x -> t.a, s.y -> t.a',
  ],
  [
    'DEFAULT asks for the default',
    `CREATE PROC p @name sysname = 's' AS EXEC ('INSERT t (a) SELECT x FROM ' + @name)
     GO
     EXEC p DEFAULT`,
    's.x -> t.a',
  ],
  [
    'a variable may name the procedure',
    `CREATE PROC p @a int AS INSERT t (a) VALUES (@a)
     GO
     DECLARE @name sysname = 'p', @x int = (SELECT x FROM s) EXEC @name @x`,
    's.x -> t.a',
  ],
  ['sp_rename moves a table', "CREATE TABLE dbo.s (x int) EXEC sp_rename 'dbo.s', 't'", 'dbo.s.x -> dbo.t.x'],
]);
