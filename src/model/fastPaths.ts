/** For the code that `scripts/aroundSlowPaths.ts` writes. The source never needs these. */

export const NOTHING = {};

export function flatMap<T>(
  items: readonly T[],
  map: (item: T, index: number, all: readonly T[]) => unknown,
): unknown[] {
  const flattened: unknown[] = [];
  for (let index = 0; index < items.length; index++) {
    if (!(index in items)) continue;
    const mapped = map(items[index] as T, index, items);
    if (!Array.isArray(mapped)) flattened.push(mapped);
    else for (let inner = 0; inner < mapped.length; inner++) if (inner in mapped) flattened.push(mapped[inner]);
  }
  return flattened;
}

export function flat(items: readonly unknown[]): unknown[] {
  return flatMap(items, itself);
}

const itself = (item: unknown) => item;
