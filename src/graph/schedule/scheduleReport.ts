import type { Job, Lineage } from '../../model/lineage';
import { Schedule, type ScheduledTask } from './Schedule';

/** The schedule against the SQL. */
export interface ScheduleReport {
  /** How many tasks were compared. With none, the project has no schedule. */
  tasks: number;
  missing: MissingDependency[];
  unjustified: UnjustifiedDependency[];
}

export interface TaskName {
  /** The id of its job. */
  job: string;
  name: string;
  workflow?: string;
  file: string;
  line: number;
}

/** `task` reads these datasets without waiting for `writer`. */
export interface MissingDependency {
  task: TaskName;
  writer: TaskName;
  datasets: string[];
  /** The writer waits for the reader, which therefore always sees what an earlier run wrote. */
  reversed: boolean;
}

/** `task` waits for `waitsFor`, though neither writes anything that the other reads or writes. */
export interface UnjustifiedDependency {
  task: TaskName;
  waitsFor: TaskName;
  /** Writers that it does need and reaches only through this dependency. Removing it means waiting for these. */
  instead: TaskName[];
}

export function scheduleReport(lineage: Lineage): ScheduleReport {
  const schedule = new Schedule(lineage);
  const writers = new Map<string, Set<Job>>();
  for (const { job, writes } of schedule.tasks) {
    for (const dataset of writes) writers.set(dataset, (writers.get(dataset) ?? new Set()).add(job));
  }
  const report: ScheduleReport = { tasks: schedule.tasks.length, missing: [], unjustified: [] };
  const named = (job: Job) => nameOf(job, schedule);

  for (const task of schedule.tasks) {
    // What a task writes itself, it may read without waiting for anyone.
    const inputs = [...task.reads].filter((dataset) => !task.writes.has(dataset)).sort();
    const needed = new Set(inputs.flatMap((dataset) => [...(writers.get(dataset) ?? [])]));
    const awaited = schedule.endedBefore(task.job, needed);

    const missing = new Map<Job, MissingDependency>();
    for (const dataset of inputs) {
      const all = [...(writers.get(dataset) ?? [])];
      const served = all.some((writer) => awaited.has(writer));
      for (const writer of all.filter((job) => !awaited.has(job))) {
        const reversed = missing.get(writer)?.reversed ?? schedule.endedBefore(writer, new Set([task.job])).size > 0;
        // Once it waits for one writer, a later rewrite or another workflow's backfill is no race.
        if (served && (reversed || writer.parent !== task.job.parent)) continue;
        const entry = missing.get(writer) ?? { task: named(task.job), writer: named(writer), datasets: [], reversed };
        entry.datasets.push(dataset);
        missing.set(writer, entry);
      }
    }
    for (const entry of missing.values()) report.missing.push(entry);

    const direct = schedule.jobsOf(task.job.after);
    for (const earlier of direct.filter((job) => isUnjustified(task, job, schedule))) {
      const others = direct.filter((job) => job !== earlier);
      const kept = new Set(others.flatMap((job) => [job, ...schedule.endedBefore(job, awaited)]));
      const instead = [...schedule.endedBefore(earlier, awaited)].filter((job) => !kept.has(job));
      report.unjustified.push({ task: named(task.job), waitsFor: named(earlier), instead: instead.map(named) });
    }
  }
  return report;
}

/** A task of which no data is known, such as a jar, might touch anything, so nothing is said of it. */
function isUnjustified(task: ScheduledTask, earlier: Job, schedule: Schedule): boolean {
  // A gate does no work: waiting for it is waiting for what it waits for.
  const reached = new Set([earlier]);
  for (const job of reached) if (job.kind === 'gate') for (const next of schedule.jobsOf(job.after)) reached.add(next);
  const behind = [...reached].filter(({ kind }) => kind !== 'gate').map((job) => schedule.task(job));
  return hasData(task) && behind.length > 0 && behind.every((other) => hasData(other) && !shareData(task, other));
}

function hasData({ reads, writes }: ScheduledTask): boolean {
  return reads.size + writes.size > 0;
}

function shareData(task: ScheduledTask, other: ScheduledTask): boolean {
  return (
    [...task.reads].some((id) => other.writes.has(id)) ||
    [...task.writes].some((id) => other.reads.has(id) || other.writes.has(id))
  );
}

function nameOf({ id, name = id, parent, file, line }: Job, schedule: Schedule): TaskName {
  const [workflow] = schedule.jobsOf(parent === undefined ? [] : [parent]);
  return { job: id, name, workflow: workflow?.name, file, line };
}
