import { expect, test } from 'vitest';
import { filesOf, withArrivals } from './folders';

const pathsAfter = (...drops) => {
  const arrivals = drops.map(
    (drop) => new Map(Object.entries(drop).map(([name, paths]) => [name, new Map(paths.map((path) => [path, '']))])),
  );
  return [...filesOf(arrivals.reduce(withArrivals, [])).keys()].sort();
};

test.each([
  ['the only folder is the root', [{ dw: ['ods/a.sql'] }], ['ods/a.sql']],
  ['folders that come together keep their names', [{ dw: ['a.sql'], etl: ['a.sql'] }], ['dw/a.sql', 'etl/a.sql']],
  [
    'a later folder leaves the first one’s paths alone',
    [{ dw: ['a.sql'] }, { etl: ['a.sql'] }],
    ['a.sql', 'etl/a.sql'],
  ],
  [
    'a folder replaces the one of its name',
    [{ dw: ['a.sql'] }, { etl: ['e.sql'] }, { dw: ['b.sql'] }],
    ['b.sql', 'etl/e.sql'],
  ],
  ['loose files add up', [{ '': ['a.sql'] }, { '': ['b.sql'] }], ['a.sql', 'b.sql']],
])('%s', (_, drops, paths) => {
  expect(pathsAfter(...drops)).toEqual(paths);
});
