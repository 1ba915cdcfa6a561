import type { Run } from '../../model/runs';
import { consumersOf } from '../components';
import { isLocal } from '../datasetNames';
import type { RunHistory } from './RunHistory';
import { type Rerun, rerunOrder } from './rerunOrder';
import { type RunMark, runMarks } from './runMarks';

export interface Affected {
  dataset: string;
  state: RunMark['state'];
  /** From the tables that the run was meant to write, which are at 0. */
  hops: number;
  owner?: string;
}

export interface Failure extends Pick<Run, 'name' | 'time' | 'error' | 'owner'> {
  eventId: string;
  /** Nearest first. */
  affected: Affected[];
}

export interface FailureReport {
  /** The failed runs whose effects still stand, oldest first. */
  failures: Failure[];
  rerun: Rerun[];
  /** Everyone who owns a failed job, a job to rerun or an affected dataset. */
  owners: string[];
}

export function failureReport(history: RunHistory, marks = runMarks(history)): FailureReport {
  const causes = new Set([...marks.values()].map(({ cause }) => cause));
  // A job's latest failure counts even where nothing tells what it writes, or another failure overshadows it.
  const finished = history.runs.filter(({ status }) => status !== 'unfinished');
  for (const run of new Map(finished.map((each) => [each.series, each])).values()) {
    const stands = run.writes.length === 0 || run.writes.some(({ dataset }) => marks.get(dataset)?.state === 'failed');
    if (run.status === 'failed' && stands) causes.add(run);
  }
  const failures = [...causes]
    .sort((a, b) => a.time - b.time)
    .map((run) => {
      const { id: eventId, name, time, error, owner } = run;
      return { eventId, name, time, error, owner, affected: affectedBy(run, history, marks) };
    });

  const rerun = rerunOrder(history, marks);
  const owners = [
    ...failures.flatMap(({ owner, affected }) => [owner, ...affected.map((each) => each.owner)]),
    ...rerun.flatMap((job) => job.owners),
  ];
  return { failures, rerun, owners: [...new Set(owners.filter((owner) => owner !== undefined))].sort() };
}

export function affectedBy(run: Run, history: RunHistory, marks: Map<string, RunMark>): Affected[] {
  const { graph } = history;
  const hopsTo = new Map(run.writes.map(({ dataset }) => [dataset, 0]));
  const affected: Affected[] = [];
  for (const [id, hops] of hopsTo) {
    for (const consumer of consumersOf(graph, id)) if (!hopsTo.has(consumer)) hopsTo.set(consumer, hops + 1);
    const dataset = graph.dataset(id);
    const mark = marks.get(id);
    if (!mark || !dataset || isLocal(dataset)) continue;
    const owner = dataset.owner ?? history.timeline(id).writes.at(-1)?.owner ?? (hops === 0 ? run.owner : undefined);
    affected.push({ dataset: id, state: mark.state, hops, owner });
  }
  return affected;
}
