import type { Lineage } from '../model/lineage';
import type { FileFinding, LinkedProject } from '../model/linked';

export interface Resolved extends Pick<Lineage, 'datasets' | 'jobs' | 'tableEdges' | 'columnEdges'> {
  findings: FileFinding[];
}

export function resolve(_project: LinkedProject, _schema: Record<string, string[]>): Resolved {
  return { datasets: [], jobs: [], tableEdges: [], columnEdges: [], findings: [] };
}
