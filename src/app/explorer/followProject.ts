import { HOME_VIEW, parseRoute } from '../navigation/route';
import { setRoute, useRoute } from '../navigation/routeStore';
import { useProject } from '../project/projectStore';
import type { Move } from './exploration';
import { restage, useExplorer, type Visit } from './explorerStore';
import { prepareFor } from './select';

function rememberedMove(): Move | undefined {
  const visit: Visit | null = history.state;
  return visit && visit.project === useProject.getState().project?.id ? { kind: 'set', stage: visit.stage } : undefined;
}

/** Keeps the lineage view in step with the project and with the address bar. */
export function followProject(): void {
  useProject.subscribe(({ project, opening, revision }, before) => {
    if (opening !== before.opening) {
      useExplorer.setState(useExplorer.getInitialState(), true);
      // The address that the page was opened with belongs to the first project, and to no later one.
      if (before.project) setRoute({ view: HOME_VIEW, selection: undefined }, true);
      prepareFor(useRoute.getState().selection);
      if (project) restage(rememberedMove() ?? { kind: 'start' }, { kind: 'fresh' });
    } else if (project && revision !== before.revision) {
      restage({ kind: 'stay' }, { kind: 'hold' });
    }
  });

  window.addEventListener('popstate', () => {
    const route = parseRoute(location.hash);
    useRoute.setState(route, true);
    prepareFor(route.selection);
    if (useProject.getState().project) restage(rememberedMove() ?? { kind: 'visit' }, { kind: 'frame' });
  });
}
