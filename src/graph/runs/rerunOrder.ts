import { addToGroup } from '../../model/groupBy';
import type { Job } from '../../model/lineage';
import type { RunHistory } from './RunHistory';
import type { RunMark } from './runMarks';

export interface Rerun {
  /** The job's name in the run events or, where it has none, its task, procedure or file. */
  name: string;
  /** Jobs with the same step may run side by side. It counts from 1. */
  step: number;
  writes: string[];
  owners: string[];
}

interface Pending extends Rerun {
  waitsFor: Set<Pending>;
}

/** The jobs that would put the marked datasets right, each after those whose output it reads. */
export function rerunOrder(history: RunHistory, marks: Map<string, RunMark>): Rerun[] {
  const { graph } = history;
  const jobs = new Map<string, Pending>();
  /** For a view or a temp, which no job of its own fills, the jobs behind its inputs. */
  const jobsBehind = new Map<string, Pending[]>();
  for (const [id, mark] of marks) {
    const inputs = new Set(graph.tableEdges(id, 'upstream').flatMap(({ from }) => jobsBehind.get(from) ?? []));
    const writers = writersOf(history, id, mark, marks).map(({ name, owner }) => {
      const job: Pending = jobs.get(name) ?? { name, step: 1, writes: [], owners: [], waitsFor: new Set() };
      jobs.set(name, job);
      job.writes.push(id);
      for (const each of [owner, graph.dataset(id)?.owner])
        if (each && !job.owners.includes(each)) job.owners.push(each);
      for (const input of inputs) if (input !== job) job.waitsFor.add(input);
      return job;
    });
    jobsBehind.set(id, writers.length > 0 ? writers : [...inputs]);
  }
  return inSteps([...jobs.values()]);
}

function writersOf(history: RunHistory, id: string, mark: RunMark, marks: Map<string, RunMark>) {
  const { graph } = history;
  if (mark.state === 'failed') return [mark.cause];
  const kind = graph.dataset(id)?.kind;
  if (kind === 'view' || kind === 'temp' || kind === 'result') return [];
  const { writes } = history.timeline(id);
  const latestOfEachJob = [...new Map(writes.map((run) => [run.name, run])).values()];
  const affected = latestOfEachJob.filter((run) => run.reads.some((input) => input !== id && marks.has(input)));
  if (writes.length > 0) return affected.length > 0 ? affected : writes.slice(-1);

  const edges = graph.tableEdges(id, 'upstream').filter(({ from }) => from !== id && marks.has(from));
  const nameOf = (job?: Job) => job?.name ?? graph.job(job?.parent ?? '')?.name ?? job?.file ?? id;
  return [...new Set(edges.map((edge) => nameOf(graph.job(edge.job))))].map((name) => ({ name, owner: undefined }));
}

/** Where jobs wait for each other, the one that writes the earliest table goes first. */
function inSteps(jobs: Pending[]): Rerun[] {
  const waiters = new Map<Pending, Pending[]>();
  for (const job of jobs) for (const awaited of job.waitsFor) addToGroup(waiters, awaited, job);
  const placed = new Set<Pending>();
  for (const first of [...jobs.filter(({ waitsFor }) => waitsFor.size === 0), ...jobs]) {
    const ready = placed.has(first) ? [] : [first];
    for (const job of ready) {
      placed.add(job);
      for (const waiter of waiters.get(job) ?? []) {
        if (placed.has(waiter)) continue;
        waiter.step = Math.max(waiter.step, job.step + 1);
        waiter.waitsFor.delete(job);
        if (waiter.waitsFor.size === 0) ready.push(waiter);
      }
    }
  }
  return jobs.map(({ name, step, writes, owners }) => ({ name, step, writes, owners })).sort((a, b) => a.step - b.step);
}
