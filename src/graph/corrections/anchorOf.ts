import type { Anchor } from '../../model/correction';
import { isLocal } from '../datasetNames';
import type { LineageGraph } from '../LineageGraph';
import { contentOf } from '../localDatasets';
import type { Place } from '../place';

/** How a correction refers to a place. */
export function anchorOf(graph: LineageGraph, { dataset: id, column }: Place): Anchor {
  const dataset = graph.dataset(id);
  return {
    dataset: id,
    ...(column !== null && { column }),
    ...(dataset && isLocal(dataset) && { content: contentOf(graph, id) }),
  };
}
