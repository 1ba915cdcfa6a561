import { expect, test } from 'vitest';
import { sketch } from '../../testing/sketch';
import { packLineage, unpackLineage } from './packLineage';

test('a lineage of several slices comes back as the same bytes', async () => {
  const { lineage } = sketch(Array.from({ length: 4500 }, (_, n) => `t${n}:订单 -> t${n + 1}:x`));
  const parts = await packLineage(lineage, new AbortController().signal);
  expect(JSON.stringify(await unpackLineage(parts))).toBe(JSON.stringify(lineage));
});
