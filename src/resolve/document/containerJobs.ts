import type { Job } from '../../model/lineage';
import type { LinkedProject } from '../../model/linked';
import { blankSecrets } from '../../model/secrets';

/** Procedures, scripts and workflows as jobs. Each reads and writes what the jobs inside it do. */
export function containerJobs(containers: LinkedProject['containers'], jobs: Job[]): Job[] {
  const byId = new Map(
    containers.map((container) => [container.id, { container, reads: new Set<string>(), writes: new Set<string>() }]),
  );
  for (const job of jobs) {
    const around = new Set([job.parent]);
    for (const id of around) {
      const holder = id === undefined ? undefined : byId.get(id);
      if (!holder) break;
      for (const dataset of job.reads) holder.reads.add(dataset);
      for (const dataset of job.writes) holder.writes.add(dataset);
      around.add(holder.container.parent);
    }
  }
  return [...byId.values()].map(({ container, reads, writes }) => {
    const job: Job = { ...container, line: 0, reads: [...reads].sort(), writes: [...writes].sort() };
    if (job.sql) job.sql = blankSecrets(job.sql);
    if (job.condition) job.condition = blankSecrets(job.condition);
    return withoutUndefined(job);
  });
}

/** So that the document is equal to what comes back from its JSON. */
export function withoutUndefined(job: Job): Job {
  const defined: Partial<Record<keyof Job, unknown>> = {};
  for (const key of Object.keys(job) as (keyof Job)[]) if (job[key] !== undefined) defined[key] = job[key];
  return defined as Job;
}
