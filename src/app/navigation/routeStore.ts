import { create } from 'zustand';
import { formatRoute, parseRoute, type Route } from './route';

export const useRoute = create<Route>(() => parseRoute(location.hash));

/** Adds an entry to the browser's history, unless the address would stay the same or `replace` is set. */
export function setRoute(change: Partial<Route>, replace = false): void {
  useRoute.setState(change);
  const hash = formatRoute(useRoute.getState());
  const address = location.pathname + location.search + hash;
  if (replace) history.replaceState(null, '', address);
  else if (hash !== location.hash) history.pushState(history.state, '', address);
}
