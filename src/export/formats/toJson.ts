import type { LineageGraph } from '../../graph/LineageGraph';
import { jsonByLines } from '../jsonByLines';

export function toJson({ lineage }: LineageGraph): Iterable<string> {
  return jsonByLines(lineage);
}
