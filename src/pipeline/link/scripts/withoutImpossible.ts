import { cached } from '../../../model/cached';
import type { MappedText } from '../../../model/mappedText';
import { severityOf } from '../../../model/messages/catalog';
import type { Reading } from '../../../model/reading';
import type { Root } from '../Root';
import type { Run } from '../Run';

/** Where the pieces of the strings that have parsed are written. */
const parsedPieces = new WeakMap<Root, Set<number>>();

/**
 * Branches are combined without knowing which go together, so some strings can never be built, such as one with AND
 * and no WHERE. A script runs them one at a time, so the errors of such a string wait for the end of the run. They
 * count unless each of its pieces is also part of a string that has parsed.
 */
export function withoutImpossible(at: Run, { pieces }: MappedText, reading: Reading): Reading {
  if (at.path.length === 0 || pieces.length < 2) return reading;
  const parsed = cached(parsedPieces, at.root, () => new Set<number>());
  const errors = reading.findings.filter(({ code }) => severityOf(code) === 'error');
  if (errors.length === 0) {
    for (const { origin } of pieces) parsed.add(origin[0]);
    return reading;
  }
  const session = { ...at.session };
  const recovered = reading.steps.filter((step) => step.kind === 'recovered' && step.writes.length > 0);
  at.root.last.push(async () => {
    if (!pieces.every(({ origin }) => parsed.has(origin[0])))
      await at.with({ session }).reading({ steps: recovered, findings: errors });
  });
  const steps = reading.steps.filter((step) => !recovered.includes(step));
  return { ...reading, steps, findings: reading.findings.filter((finding) => !errors.includes(finding)) };
}
