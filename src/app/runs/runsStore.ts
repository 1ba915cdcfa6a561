import { create } from 'zustand';
import { DEFAULT_DEPTH, type OverviewKind } from '../../graph/runs/runOverview';
import { setRoute } from '../navigation/routeStore';

interface RunsState {
  /** An event id. Without one, or with another project's, the view starts from a failure or the latest run. */
  chosen?: string;
  kind: OverviewKind;
  depth: number;
}

export const useRuns = create<RunsState>(() => ({ kind: 'impact', depth: DEFAULT_DEPTH }));

export function showRun(id: string): void {
  useRuns.setState({ chosen: id });
  setRoute({ view: 'runs' });
}
