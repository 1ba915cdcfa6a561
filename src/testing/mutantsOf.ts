import fc from 'fast-check';

/** Damaged copies of some samples: in a few places, text is cut out and a splinter may be put in. */
export function mutantsOf(samples: string[], splinters: string[], longestCut = 12): fc.Arbitrary<string> {
  const edit = fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.nat(longestCut),
    insert: fc.constantFrom('', ...splinters),
  });
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 5 })).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, insert }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + cut);
    }, sample),
  );
}
