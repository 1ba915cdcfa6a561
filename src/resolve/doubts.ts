import { because } from '../model/messages/catalog';
import type { Doubt } from '../model/query';

/** Every guess that the resolver makes, and how far it trusts each. */
export const guess = {
  shortName: (name: string, dataset: string) => doubt(0.8, 'joined-by-short-name', { name, dataset }),
  samePath: (path: string, dataset: string) => doubt(0.8, 'joined-by-path', { path, dataset }),
  ambiguousColumn: (column: string, candidates: number) =>
    doubt(Math.max(0.1, Math.round(100 / candidates) / 100), 'ambiguous-column', { column, count: `${candidates}` }),
  columnSeenElsewhere: (column: string, dataset: string) => doubt(0.9, 'column-seen-elsewhere', { column, dataset }),
  innermostTable: (column: string) => doubt(0.7, 'innermost-table', { column }),
  earlierAlias: (column: string) => doubt(0.8, 'earlier-alias', { column }),
  structField: (column: string) => doubt(0.9, 'struct-field', { column }),
  undeclaredColumn: (column: string, dataset: string) => doubt(0.5, 'undeclared-column', { column, dataset }),
  selectNames: (dataset: string) => doubt(0.7, 'mapped-by-select-names', { dataset }),
  countMismatch: () => doubt(0.5, 'mapped-despite-count'),
  unknownPosition: () => doubt(0.6, 'unknown-position'),
  unionByName: () => doubt(0.8, 'union-by-name'),
};

function doubt(confidence: number, ...reason: Parameters<typeof because>): Doubt {
  return { confidence, reason: because(...reason) };
}

/** A chain is as certain as its weakest link. */
export function weaker(a: Doubt | undefined, b: Doubt | undefined): Doubt | undefined {
  return a && (!b || a.confidence <= b.confidence) ? a : b;
}

export function confidenceOf(doubt: Doubt | undefined): number {
  return doubt?.confidence ?? 1;
}
