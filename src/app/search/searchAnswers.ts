import type { LineageGraph } from '../../graph/LineageGraph';
import { type SearchHit, SearchIndex } from '../../graph/search/SearchIndex';
import type { DatasetKind } from '../../model/lineage';
import type { Analysis } from '../worker/Analysis';

export interface Hit extends SearchHit {
  datasetKind?: DatasetKind;
}

const MOST_HITS = 40;

const indexOf = (graph: LineageGraph) => new SearchIndex(graph);

/** An empty text finds nothing, and has the index built by the time the user has typed. */
export function search(analysis: Analysis, text: string, kinds: SearchHit['kind'][]): Hit[] {
  return analysis
    .once(indexOf)
    .search(text, MOST_HITS * 5)
    .filter(({ kind }) => kinds.includes(kind))
    .slice(0, MOST_HITS)
    .map((hit) => ({ ...hit, datasetKind: analysis.graph.dataset(hit.dataset ?? '')?.kind }));
}
