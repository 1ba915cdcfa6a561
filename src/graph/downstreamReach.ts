import { components, consumersOf } from './components';
import type { LineageGraph } from './LineageGraph';

/** How many datasets are counted in one pass, in words of 32. It bounds the memory. */
const WORDS = 64;

/**
 * For every dataset, the number of others downstream of it. A walk from each would take minutes in a large project.
 * Here each component unites the bit sets of those it feeds, for one block of datasets at a time.
 */
export function downstreamReach(graph: LineageGraph, groups = components(graph)): Map<string, number> {
  const groupOf = new Map(groups.flatMap((group, index) => group.map((id) => [id, index] as const)));
  const feeds = groups.map((group) => [
    ...new Set(group.flatMap((id) => consumersOf(graph, id)).flatMap((id) => groupOf.get(id) ?? [])),
  ]);
  // Datasets are numbered in the order of their components, so none reaches a higher number than its own.
  const owners = [...groupOf.values()];
  const counts = groups.map(() => 0);
  const bits = new Int32Array(groups.length * WORDS);

  for (let first = 0; first < owners.length; first += WORDS * 32) {
    bits.fill(0);
    const reachesBlock = new Uint8Array(groups.length);
    owners.slice(first, first + WORDS * 32).forEach((group, bit) => {
      (bits[group * WORDS + (bit >> 5)] as number) |= 1 << bit;
      reachesBlock[group] = 1;
    });
    for (let group = owners[first] as number; group < groups.length; group++) {
      for (const fed of feeds[group] as number[]) {
        if (!reachesBlock[fed]) continue;
        reachesBlock[group] = 1;
        for (let word = 0; word < WORDS; word++) {
          (bits[group * WORDS + word] as number) |= bits[fed * WORDS + word] as number;
        }
      }
      if (reachesBlock[group]) (counts[group] as number) += countBits(bits, group * WORDS);
    }
  }
  return new Map([...groupOf].map(([id, group]) => [id, (counts[group] as number) - 1]));
}

function countBits(bits: Int32Array, start: number): number {
  let count = 0;
  for (let index = start; index < start + WORDS; index++) {
    let word = bits[index] as number;
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
