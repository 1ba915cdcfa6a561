import { firstAfter, type RunHistory } from '../../graph/runs/RunHistory';
import type { Run } from '../../model/runs';

export interface Moment extends Pick<Run, 'id' | 'name' | 'time'> {
  what: 'overwrite' | 'append' | 'read' | 'failure';
}

/** One dataset's line on a timeline. */
export interface Lane {
  dataset: string;
  /** Oldest first. */
  moments: Moment[];
}

const MOST_ON_EACH_SIDE = 12;

/** The writes, reads and failures that are nearest to a time. */
export function laneOf(history: RunHistory, dataset: string, time: number): Lane {
  const { reads, writes, failures } = history.timeline(dataset);
  const near = (runs: Run[], what: (run: Run) => Moment['what']) => {
    const middle = firstAfter(runs, time);
    const nearest = runs.slice(Math.max(0, middle - MOST_ON_EACH_SIDE), middle + MOST_ON_EACH_SIDE);
    return nearest.map((run) => ({ id: run.id, name: run.name, time: run.time, what: what(run) }));
  };
  const overwrites = (run: Run) => run.writes.some((write) => write.dataset === dataset && write.overwrite);
  const moments = [
    ...near(reads, () => 'read'),
    ...near(writes, (run) => (overwrites(run) ? 'overwrite' : 'append')),
    ...near(failures, () => 'failure'),
  ];
  return { dataset, moments: moments.sort((a, b) => a.time - b.time) };
}
