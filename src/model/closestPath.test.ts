import { expect, test } from 'vitest';
import { closestPath } from './closestPath';

const NAMESAKES = ['a/load.sql', 'b/load.sql', 'b/sql/load.sql', 'c/sql/load.sql', 'load.sql'];

test.each([
  ['load.sql', 'b/run.sh', 'b/load.sql'],
  ['../load.sql', 'b/run.sh', 'load.sql'],
  ['sql/load.sql', 'c/run.sh', 'c/sql/load.sql'],
  ['/opt/etl/b/sql/load.sql', 'c/run.sh', 'b/sql/load.sql'],
  ['/opt/SQL/load.sql', 'c/bin/run.sh', 'c/sql/load.sql'],
  ['/elsewhere/load.sql', 'c/bin/run.sh', 'c/sql/load.sql'],
  ['load.sql', 'b/load.sql', 'b/sql/load.sql'],
])('%s, written in %s, is %s', (written, from, meant) => {
  expect(closestPath(written, from, NAMESAKES)).toBe(meant);
});
