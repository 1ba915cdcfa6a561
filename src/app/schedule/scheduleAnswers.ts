import { scheduleReport } from '../../graph/schedule/scheduleReport';
import type { Analysis } from '../worker/Analysis';

export function schedule({ graph }: Analysis) {
  return scheduleReport(graph.lineage);
}
