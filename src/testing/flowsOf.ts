import { addToGroup } from '../model/groupBy';
import type { ColumnEdge, Lineage } from '../model/lineage';

const MARKS: Record<ColumnEdge['subtype'], string> = {
  IDENTITY: '',
  TRANSFORMATION: ':calc',
  AGGREGATION: ':agg',
  CONDITIONAL: ':if',
  WINDOW: ':window',
  JOIN: ':join',
  FILTER: ':filter',
  GROUP_BY: ':group',
  SORT: ':sort',
};

/**
 * All column edges on one line, by what they end on: `t.a < s.x s.y:if; t < s.z:filter`. An origin shows its subtype
 * unless that is IDENTITY, and `?` where it is a guess. A bare SELECT's output goes by `out`.
 */
export function flowsOf({ columnEdges }: Lineage): string {
  const short = (id: string) => (id.startsWith('result@') ? 'out' : id.replace(/(.)@.*$/, '$1'));
  const origins = new Map<string, string[]>();
  for (const { from, to, subtype, confidence } of columnEdges) {
    const end = to.column === null ? short(to.dataset) : `${short(to.dataset)}.${to.column}`;
    const origin = `${short(from.dataset)}.${from.column}${MARKS[subtype]}${confidence < 1 ? '?' : ''}`;
    addToGroup(origins, end, origin);
  }
  return [...origins].map(([end, all]) => `${end} < ${all.sort().join(' ')}`).join('; ');
}
