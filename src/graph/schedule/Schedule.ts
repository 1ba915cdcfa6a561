import { addToGroup } from '../../model/groupBy';
import type { Job, Lineage } from '../../model/lineage';

/** A job that a scheduler starts, with all that it and the jobs inside it read and write. */
export interface ScheduledTask {
  job: Job;
  reads: Set<string>;
  writes: Set<string>;
}

/** The moment at which a job starts or ends, with the moments that must have passed by then. */
interface Moment {
  ends?: Job;
  follows: Moment[];
}

/** The tasks of a project's workflows, and the order that their dependencies guarantee. */
export class Schedule {
  /** Tasks that only run other workflows are left out, since those workflows' own tasks are here. */
  readonly tasks: ScheduledTask[];
  private readonly jobs: Map<string, Job>;
  private readonly children = new Map<string, Job[]>();
  private readonly viewSources = new Map<string, string[]>();
  private readonly moments = new Map<Job, { start: Moment; end: Moment }>();
  private readonly summaries = new Map<Job, ScheduledTask>();

  constructor({ jobs, datasets, tableEdges }: Lineage) {
    this.jobs = new Map(jobs.map((job) => [job.id, job]));
    for (const job of jobs) if (job.parent !== undefined) addToGroup(this.children, job.parent, job);
    const views = new Set(datasets.filter(({ kind }) => kind === 'view').map(({ id }) => id));
    for (const { from, to } of tableEdges) if (views.has(to)) addToGroup(this.viewSources, to, from);

    const workflows = new Set(
      jobs.filter((job) => job.kind === 'workflow' || this.inside(job).some(({ after }) => after?.length)),
    );
    const isTask = (job: Job) => !workflows.has(job) && !this.jobsOf(job.calls).some((callee) => workflows.has(callee));
    this.tasks = [...workflows]
      .flatMap((workflow) => this.inside(workflow).filter(isTask))
      .map((job) => this.task(job));
    for (const job of jobs) if (job.name !== undefined) this.order(job);
  }

  jobsOf(ids: string[] = []): Job[] {
    return ids.flatMap((id) => this.jobs.get(id) ?? []);
  }

  /** Reading a view counts as reading the tables under it. */
  task(job: Job): ScheduledTask {
    const known = this.summaries.get(job);
    if (known) return known;
    const task: ScheduledTask = { job, reads: new Set(), writes: new Set() };
    const parts = new Set([job]);
    for (const part of parts) {
      for (const id of part.reads) task.reads.add(id);
      for (const id of part.writes) task.writes.add(id);
      for (const inner of [...this.inside(part), ...this.jobsOf(part.calls)]) parts.add(inner);
    }
    for (const id of task.reads) for (const source of this.viewSources.get(id) ?? []) task.reads.add(source);
    this.summaries.set(job, task);
    return task;
  }

  /** Those of `others` that are sure to have ended when `job` starts. */
  endedBefore(job: Job, others: Set<Job>): Set<Job> {
    const ended = new Set<Job>();
    const passed = new Set([this.momentsOf(job).start]);
    for (const { ends, follows } of passed) {
      if (ends && others.has(ends)) ended.add(ends);
      if (ended.size === others.size) break;
      for (const moment of follows) passed.add(moment);
    }
    return ended;
  }

  private inside(job: Job): Job[] {
    return this.children.get(job.id) ?? [];
  }

  private order(job: Job): void {
    const { start, end } = this.momentsOf(job);
    for (const earlier of this.jobsOf(job.after)) start.follows.push(this.momentsOf(earlier).end);
    // A procedure or script that two tasks call does not put those tasks in any order, so only workflows count.
    const subWorkflows = this.jobsOf(job.calls).filter(({ kind }) => kind === 'workflow');
    for (const part of [...this.inside(job).filter(({ name }) => name !== undefined), ...subWorkflows]) {
      this.momentsOf(part).start.follows.push(start);
      end.follows.push(this.momentsOf(part).end);
    }
  }

  private momentsOf(job: Job): { start: Moment; end: Moment } {
    let moments = this.moments.get(job);
    if (!moments) {
      const start: Moment = { follows: [] };
      moments = { start, end: { ends: job, follows: [start] } };
      this.moments.set(job, moments);
    }
    return moments;
  }
}
