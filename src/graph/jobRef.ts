import type { Job } from '../model/lineage';
import type { LineageGraph } from './LineageGraph';
import type { Edge } from './place';

/** Enough of a job to list it and to open it. */
export type JobRef = Pick<Job, 'id' | 'kind' | 'file' | 'line'>;

export function jobRef({ id, kind, file, line }: Job): JobRef {
  return { id, kind, file, line };
}

export function jobsBehind(graph: LineageGraph, edges: readonly Edge[]): JobRef[] {
  return [...new Set(edges.map((edge) => edge.job))].flatMap((id) => graph.job(id) ?? []).map(jobRef);
}
