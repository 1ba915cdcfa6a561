import { anchorOf } from '../../graph/corrections/anchorOf';
import { reviewQueue } from '../../graph/corrections/reviewQueue';
import { jobsBehind } from '../../graph/jobRef';
import type { Place } from '../../graph/place';
import type { Annotations } from '../../model/lineage';
import type { Analysis } from '../worker/Analysis';

/** Nobody reads further, and the rest move up as these are dealt with. */
const MOST_GUESSES = 2000;

export function guesses(analysis: Analysis) {
  const queue = analysis.once(reviewQueue);
  const items = queue.slice(0, MOST_GUESSES).map(({ from, to, confidence, edges }) => ({
    from,
    to,
    confidence,
    reason: edges.find(({ reason }) => reason)?.reason,
    job: jobsBehind(analysis.graph, edges)[0],
  }));
  return { items, total: queue.length };
}

/** Positions, in the project's list, of the corrections whose subject has gone. */
export function orphans({ choices, orphans }: Analysis): number[] {
  const gone = new Set(orphans);
  return (choices.settings.corrections ?? []).flatMap((correction, index) => (gone.has(correction) ? index : []));
}

export function anchors({ graph }: Analysis, places: Place[]) {
  return places.map((place) => anchorOf(graph, place));
}

/** Every table and column that has a tag, of its own or from upstream. */
export function tagged({ graph }: Analysis) {
  const rowsOf = (place: Place, { tags = [], inheritedTags = [], owner }: Annotations, tableOwner?: string) =>
    [...tags, ...inheritedTags].map((tag) => ({
      tag,
      place,
      inherited: !tags.includes(tag),
      owner: owner ?? tableOwner,
    }));
  return graph.lineage.datasets.flatMap((dataset) => [
    ...rowsOf({ dataset: dataset.id, column: null }, dataset),
    ...dataset.columns.flatMap((column) => rowsOf({ dataset: dataset.id, column: column.name }, column, dataset.owner)),
  ]);
}
