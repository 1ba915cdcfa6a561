import { create } from 'zustand';
import type { Direction } from '../../graph/place';
import { setRoute } from '../navigation/routeStore';

interface ImpactChoices {
  direction: Direction;
  /** Whether filters, joins and conditions count. */
  indirect: boolean;
  shape: 'tree' | 'table';
}

/** A change breaks a filter as surely as a value. A wrong value is first looked for among the values. */
export function facing(direction: Direction): Partial<ImpactChoices> {
  return { direction, indirect: direction === 'downstream' };
}

export const useImpact = create<ImpactChoices>(() => ({ direction: 'downstream', indirect: true, shape: 'tree' }));

/** Opens the report on whatever is selected. */
export function showImpact(direction: Direction): void {
  useImpact.setState(facing(direction));
  setRoute({ view: 'impact' });
}
