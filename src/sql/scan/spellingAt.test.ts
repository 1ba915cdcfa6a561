import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spellingAt } from './spellingAt';

test('a name has its own spellings, whatever names came before', () => {
  // Pairs such as `ß` and `SS`, or `ı` and `I`, agree in one case and not in the other.
  const name = fc.string({ unit: fc.constantFrom(...'aAsSiIkKßıİK_1σΣ订'), maxLength: 3 });
  fc.assert(
    fc.property(name, (written) => {
      const spelling = spellingAt(`(${written})`, 1, written.length + 1);
      expect(spelling).toEqual({ upper: written.toUpperCase(), lower: written.toLowerCase() });
    }),
    { numRuns: 20_000, seed: 1 },
  );
});
