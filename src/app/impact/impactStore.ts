import { create } from 'zustand';
import type { Direction } from '../../graph/place';
import { setRoute } from '../navigation/routeStore';

interface ImpactChoices {
  direction: Direction;
  /** Whether filters, joins and conditions count. */
  indirect: boolean;
  shape: 'tree' | 'table';
}

export const useImpact = create<ImpactChoices>(() => ({ direction: 'downstream', indirect: true, shape: 'tree' }));

/** Opens the report on whatever is selected. */
export function showImpact(direction: Direction, indirect: boolean): void {
  useImpact.setState({ direction, indirect });
  setRoute({ view: 'impact' });
}
