/** The ways in which the rest of the app moves about the lineage view. */
import type { Place } from '../../graph/place';
import type { Camera } from '../canvas/scene';
import { HOME_VIEW, type Selection } from '../navigation/route';
import { setRoute } from '../navigation/routeStore';
import type { Move, Switches } from './exploration';
import { restage, useExplorer } from './explorerStore';

/** While a column is selected, the other cards show only the columns on its path. */
export function prepareFor(selection: Selection | undefined): void {
  const { open } = useExplorer.getState();
  const { dataset, column = null } = selection?.place ?? {};
  useExplorer.setState({
    panel: selection ? 'details' : 'tables',
    open: column === null ? open : new Map([...open].filter(([id]) => id === dataset)),
  });
}

function go(selection: Selection | undefined, move: Move, camera: Camera, view = HOME_VIEW): void {
  setRoute({ view, selection });
  prepareFor(selection);
  restage(move, camera);
}

/** For a click on the canvas: what was clicked stays where it is. */
export function selectInPlace(selection: Selection | undefined, card?: string, row?: string): void {
  go(selection, { kind: 'grow' }, { kind: 'hold', card, row });
}

/** For a step from one thing to the next: the picture stays if it already holds the next. */
export function stepTo(selection: Selection): void {
  go(selection, { kind: 'visit' }, { kind: 'frame' });
}

/** For search, lists and reports: draws the selection's lineage and nothing else. */
export function jumpTo(selection: Selection, view = HOME_VIEW): void {
  useExplorer.setState({ open: new Map() });
  go(selection, { kind: 'focus' }, { kind: 'fresh' }, view);
}

export function jumpToPlace(place: Place): void {
  jumpTo({ kind: 'place', place });
}

/** Draws exactly these tables. `name` is what dragged cards are remembered under. */
export function showTables(shown: string[] | 'all', name = ''): void {
  go(undefined, { kind: 'set', stage: { shown, focus: name } }, { kind: 'fresh' });
}

export function setSwitches(change: Partial<Switches>): void {
  useExplorer.setState(({ switches }) => ({ switches: { ...switches, ...change } }));
  if ('hops' in change || 'direction' in change) restage({ kind: 'focus' }, { kind: 'fresh' });
  else restage({ kind: 'grow' }, { kind: 'jobs' in change ? 'frame' : 'hold' });
}
