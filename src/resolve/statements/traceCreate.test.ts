import { describe, test } from 'vitest';
import { traces } from '../../testing/traces';

describe('CREATE names the columns of its query', () => {
  test.each([
    ['hive', 'CREATE VIEW v (p, q) AS SELECT a, b FROM x', 'v.p < x.a; v.q < x.b'],
    ['mysql', 'CREATE TABLE t (id INT, q INT) AS SELECT a q, b FROM x', 't.q < x.a; t.b < x.b'],
    [
      'postgresql',
      'CREATE TABLE t (q INT) INHERITS (base); CREATE TABLE base (p INT); INSERT INTO t SELECT a, b FROM x',
      't.p < x.a; t.q < x.b',
    ],
    ['spark', "CREATE TEMPORARY VIEW v USING parquet OPTIONS (path '/lake/v')", 'v.* < /lake/v.*'],
  ])('%s: %s', traces);
});

describe('a move takes every column with it', () => {
  test.each([
    ['mysql', 'CREATE TABLE x (a INT); RENAME TABLE x TO t', 't.a < x.a'],
    ['postgresql', 'ALTER TABLE s.x RENAME TO t', 's.t.* < s.x.*'],
    ['snowflake', 'CREATE TABLE x (a INT); CREATE TABLE t (p INT); ALTER TABLE t SWAP WITH x', 't.p < x.a; x.a < t.p'],
    ['snowflake', 'CREATE TABLE x (a INT); CREATE TABLE t CLONE x; SELECT * FROM t', 't.a < x.a; out.a < t.a'],
  ])('%s: %s', traces);
});

describe('a Flink table is a name for what its connector reaches', () => {
  test.each([
    [
      'flink',
      "CREATE TABLE k (a INT, b AS a + 1) WITH ('connector' = 'kafka', 'topic' = 'x;y'); SELECT b FROM k",
      'out.b < kafka:x.a:calc kafka:y.a:calc',
    ],
    [
      'flink',
      "CREATE TABLE k (a INT) WITH ('connector' = 'kafka', 'topic' = 'x'); CREATE TABLE l WITH ('topic' = 'y') LIKE k; INSERT INTO l SELECT * FROM k",
      'kafka:y.a < kafka:x.a',
    ],
    [
      'flink',
      "CREATE TABLE c (a INT) WITH ('connector' = 'mysql-cdc', 'database-name' = 'd', 'table-name' = 'X'); SELECT a FROM c",
      'out.a < d.x.a',
    ],
    [
      'flink',
      "CREATE TABLE f (p INT) WITH ('connector' = 'filesystem', 'path' = 's3://b/f/'); INSERT INTO f SELECT a FROM x",
      's3://b/f.p < x.a',
    ],
  ])('%s: %s', traces);
});
