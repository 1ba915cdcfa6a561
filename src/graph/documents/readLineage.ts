import type { Lineage } from '../../model/lineage';
import { endsOf } from '../place';
import { lineageSchema } from './lineageSchema';
import { invalidAt, readVersioned } from './readVersioned';

/** Opens an exported document, or throws a `DocumentError` that says why not. */
export function readLineage(text: string): Lineage {
  const lineage = readVersioned(text, 'upriver', 1, lineageSchema);
  const ids = new Set(lineage.datasets.map(({ id }) => id));
  for (const list of ['tableEdges', 'columnEdges'] as const) {
    lineage[list].forEach((edge, index) => {
      const { from, to } = endsOf(edge);
      const missing = [from, to].find(({ dataset }) => !ids.has(dataset));
      if (missing) throw invalidAt([list, index], `no dataset has the id "${missing.dataset}"`);
    });
  }
  return lineage;
}
