import { describe, test } from 'vitest';
import { traces } from '../../testing/traces';

describe('INSERT maps by position', () => {
  test.each([
    ['hive', 'INSERT INTO t (p, q) SELECT a, b FROM x', 't.p < x.a; t.q < x.b'],
    ['hive', 'INSERT INTO t SELECT a, b q FROM x', 't.a < x.a?; t.q < x.b?'],
    ['hive', 'INSERT INTO t SELECT * FROM x', 't.* < x.*'],
    ['hive', 'INSERT INTO t (p, q, r) SELECT a, x.*, b FROM x', 't.p < x.a; t.q < x.*?; t.r < x.b'],
    [
      'hive',
      'CREATE TABLE t (p INT) PARTITIONED BY (y INT, m INT); INSERT INTO t PARTITION (y = 1, m) SELECT a, b FROM x',
      't.p < x.a; t.m < x.b',
    ],
    ['hive', 'INSERT INTO t PARTITION (m) SELECT a, b FROM x', 't.a < x.a?; t.m < x.b'],
    [
      'spark',
      'CREATE TABLE t (m INT, p INT) USING parquet PARTITIONED BY (m); INSERT INTO t SELECT a, b FROM x',
      't.p < x.a; t.m < x.b',
    ],
    [
      'spark',
      'CREATE TABLE t (m INT, p INT) USING delta PARTITIONED BY (m); INSERT INTO t SELECT a, b FROM x',
      't.m < x.a; t.p < x.b',
    ],
    ['doris', 'INSERT INTO t PARTITION (p1) SELECT a FROM x', 't.a < x.a?'],
    ['tsql', 'CREATE TABLE t (id INT IDENTITY, p INT, q AS p + 1); INSERT t SELECT a FROM x', 't.p < x.a'],
    ['postgresql', 'CREATE TABLE t (p INT, q INT); INSERT INTO t SELECT a FROM x', 't.p < x.a'],
    ['duckdb', 'CREATE TABLE t (p INT, q INT); INSERT INTO t BY NAME SELECT a q FROM x', 't.q < x.a'],
  ])('%s: %s', traces);
});

describe('an upsert takes the inserted value, or the stored one', () => {
  test.each([
    [
      'postgresql',
      'INSERT INTO t (p) SELECT a FROM x ON CONFLICT (p) DO UPDATE SET q = excluded.p + t.q WHERE t.r',
      't.p < x.a; t.q < t.q:calc x.a:calc; t < t.r:filter',
    ],
    [
      'mysql',
      'INSERT INTO t (p) SELECT a FROM x ON DUPLICATE KEY UPDATE q = VALUES(p), r = x.b',
      't.p < x.a; t.q < x.a; t.r < x.b',
    ],
  ])('%s: %s', traces);
});

describe('UPDATE and MERGE find the table that they change', () => {
  test.each([
    ['postgresql', 'UPDATE t SET (p, q) = (SELECT a, b FROM x)', 't.p < x.a; t.q < x.b'],
    ['postgresql', 'UPDATE t SET (p, q) = (x.a, x.b) FROM x', 't.p < x.a; t.q < x.b'],
    ['tsql', 'UPDATE d SET p = x.a FROM t d JOIN x ON x.k = d.k', 't.p < x.a; t < t.k:join x.k:join'],
    ['mysql', 'UPDATE t, x SET t.p = x.a, x.b = t.q', 't.p < x.a; x.b < t.q'],
    ['tsql', 'WITH c AS (SELECT p AS r, q FROM t) UPDATE c SET r = q', 't.p < t.q'],
    ['oracle', 'UPDATE (SELECT t.p, x.a FROM t, x) SET p = a', 't.p < x.a'],
    ['tsql', 'UPDATE t SET p = 1 OUTPUT deleted.p INTO audit (was)', 'audit.was < t.p'],
    [
      'tsql',
      'MERGE t USING x ON t.k = x.k WHEN NOT MATCHED THEN INSERT (p) VALUES (a);',
      't.p < x.a; t < t.k:join x.k:join',
    ],
    [
      'spark',
      'CREATE TABLE t (p INT); MERGE INTO t USING x ON x.f WHEN MATCHED THEN UPDATE SET *',
      't.p < x.p; t < x.f:join',
    ],
    ['postgresql', 'DELETE FROM t USING x WHERE t.k = x.k', ''],
  ])('%s: %s', traces);
});
