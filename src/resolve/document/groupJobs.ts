import { cached } from '../../model/cached';
import type { LinkedStatement } from '../../model/linked';
import type { Write } from '../statements/write';
import type { TracedStatement } from '../traceProject';

/** What becomes one job: a statement's write to one dataset, with every time that it runs. */
export interface JobRuns {
  linked: LinkedStatement;
  runs: [Write, ...Write[]];
}

/** A statement runs again where its file is included or its procedure is called. It is still one job. */
export function groupJobs(statements: TracedStatement[]): JobRuns[] {
  const jobs: JobRuns[] = [];
  const byPlace = new Map<string, Map<string | undefined, JobRuns>>();
  for (const { linked, writes } of statements) {
    for (const write of writes) {
      const { target, kind, statement } = write;
      const written = typeof target === 'object' ? target.shape.dataset.id : target;
      const place = [linked.file, linked.parent, statement.span[0], kind, statement.job?.name, written].join('\n');
      const bySql = cached(byPlace, place, () => new Map<string | undefined, JobRuns>());
      const sql = statement.sql ?? linked.statement.sql;
      const job = bySql.get(sql);
      if (job) job.runs.push(write);
      else {
        const first: JobRuns = { linked, runs: [write] };
        bySql.set(sql, first);
        jobs.push(first);
      }
    }
  }
  return jobs;
}
