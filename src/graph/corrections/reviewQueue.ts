import type { LineageGraph } from '../LineageGraph';
import { type Link, linksFromEdges } from '../link';

/** The guesses that nobody has confirmed or rejected, the least sure first and tables before their columns. */
export function reviewQueue({ lineage }: LineageGraph): Link[] {
  const guesses = [lineage.tableEdges, lineage.columnEdges].flat().filter((edge) => edge.confidence < 1);
  return linksFromEdges(guesses).sort((a, b) => a.confidence - b.confidence);
}
