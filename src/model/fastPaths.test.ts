import { expect, test } from 'vitest';
import { rewritten } from '../../scripts/aroundSlowPaths';
import { flat, flatMap, NOTHING } from './fastPaths';

const run = (code) => new Function('_flat', '_flatMap', '_NOTHING', `return ${code}`)(flat, flatMap, NOTHING);

test.each([
  '[1, 2].flatMap((n, at, all) => [n, [at], all.length])',
  '(null ?? [[1], 2]).flat()\n  .flatMap((n) => (n > 1 ? [] : n))\n  .join("订")',
  '[[1, , 2], , 3].flat().flatMap((n) => [[n].flat()])',
  '[undefined?.a.flatMap(String), [[[1]]].flat(2), { ...{ a: 1, b: 2 }, a: 3 }]',
  '({ ...JSON.parse(\'{"__proto__": 1}\'), b: { ...null, c: 1 } })',
])('the build keeps the meaning of %s', (code) => {
  const changed = rewritten(code).replace(/^import .*?;/, '');
  expect(changed).not.toBe(code);
  expect(JSON.stringify(run(changed))).toBe(JSON.stringify(run(code)));
});
