import { schemaOf } from './datasetNames';
import type { LineageGraph } from './LineageGraph';
import { type Edge, isColumnEdge } from './place';

export interface Filter {
  /** Whether filters, joins, conditions and windows are followed. They are unless this is false. */
  indirect?: boolean;
  minConfidence?: number;
  /** Hidden datasets are traced through, and count as no hop. */
  hideTemps?: boolean;
  hideSchemas?: string[];
}

export function isIndirect(edge: Edge): boolean {
  return isColumnEdge(edge) && edge.type === 'INDIRECT';
}

export function admits({ indirect = true, minConfidence = 0 }: Filter, edge: Edge): boolean {
  return edge.confidence >= minConfidence && (indirect || !isIndirect(edge));
}

export function hides({ hideTemps, hideSchemas }: Filter, graph: LineageGraph, id: string): boolean {
  if (!hideTemps && !hideSchemas?.length) return false;
  const dataset = graph.dataset(id);
  if (!dataset) return false;
  return dataset.kind === 'temp' ? Boolean(hideTemps) : Boolean(hideSchemas?.includes(schemaOf(dataset)));
}
