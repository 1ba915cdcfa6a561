import type { Run } from '../../model/runs';
import { components } from '../components';
import { firstAfter, type RunHistory } from './RunHistory';

export interface RunMark {
  state: 'failed' | 'stale';
  /** The failed run behind it. For a table that is stale for several reasons, the latest. */
  cause: Run;
}

/** How a failure stands with one dataset. */
interface Trouble {
  cause: Run;
  /** When the dataset was next sound: Infinity until it is. */
  over: number;
}

/**
 * The datasets that failures have left wrong, each after those that feed it. One is failed while the latest run that
 * was meant to write it has failed. It is stale until that is put right and it has been written again itself.
 */
export function runMarks(history: RunHistory): Map<string, RunMark> {
  const marks = new Map<string, RunMark>();
  if (!history.runs.some(({ status }) => status === 'failed')) return marks;
  const troubles = new Map<string, Trouble>();
  for (const members of components(history.graph).reverse()) {
    const own = new Map(members.map((id) => [id, ownTrouble(history, id)]));
    const inputs = members.flatMap((id) =>
      history.graph.tableEdges(id, 'upstream').map(({ from }) => troubles.get(from)),
    );
    // Within a cycle no table comes first, so only a failure that still stands spreads there.
    const inherited = worstOf([...inputs, ...[...own.values()].filter((trouble) => trouble?.over === Infinity)]);
    const hasFailed = (id: string) => Number(own.get(id)?.over === Infinity);
    for (const id of members.toSorted((a, b) => hasFailed(b) - hasFailed(a))) {
      const trouble = worstOf([own.get(id), inherited && passedOn(history, id, inherited)]);
      if (trouble) troubles.set(id, trouble);
      const failure = own.get(id);
      if (failure?.over === Infinity) marks.set(id, { state: 'failed', cause: failure.cause });
      else if (trouble?.over === Infinity) marks.set(id, { state: 'stale', cause: trouble.cause });
    }
  }
  return marks;
}

/** A failure is put right by a later success of the same job, or by anything that replaces the table. */
function ownTrouble(history: RunHistory, dataset: string): Trouble | undefined {
  const { failures, writes, overwrites } = history.timeline(dataset);
  const latestOfEachJob = new Map(failures.map((run) => [run.series, run]));
  return worstOf(
    [...latestOfEachJob.values()].map((cause) => {
      const rerun = writes.slice(firstAfter(writes, cause.time)).find(({ name }) => name === cause.name);
      const replacement = overwrites[firstAfter(overwrites, cause.time)];
      return { cause, over: Math.min(rerun?.time ?? Infinity, replacement?.time ?? Infinity) };
    }),
  );
}

/** A view, or a table whose runs nobody records, is taken to follow its inputs at once. */
function passedOn(history: RunHistory, dataset: string, { cause, over }: Trouble): Trouble {
  const { writes } = history.timeline(dataset);
  if (writes.length === 0) return { cause, over };
  // One run may write both an input and the table that it feeds.
  return { cause, over: writes[firstAfter(writes, over - 1)]?.time ?? Infinity };
}

function worstOf(troubles: (Trouble | undefined)[]): Trouble | undefined {
  return troubles.reduce((worst, next) => {
    if (!worst || !next) return worst ?? next;
    return next.over > worst.over || (next.over === worst.over && next.cause.time > worst.cause.time) ? next : worst;
  }, undefined);
}
