import { addToGroup } from '../../model/groupBy';
import type { FileFinding } from '../../model/linked';
import type { RunRecord, RunStatus } from '../../model/runs';

export interface FiledRecord extends RunRecord {
  file: string;
}

/** All that the records say of one run, or of a job with no run, however they were split, ordered or repeated. */
export interface Episode {
  id?: string;
  job: { series: string; name: string };
  status: RunStatus;
  /** The record that gives its time. */
  main: FiledRecord;
  /** Oldest first, with its plan if it has one. */
  records: FiledRecord[];
}

export function episodesOf(records: FiledRecord[], findings: FileFinding[]): Episode[] {
  const plans = new Map<string, FiledRecord>();
  const runs = new Map<string, FiledRecord[]>();
  const episodes: Episode[] = [];
  for (const record of records) {
    const { run, plan, job } = record;
    if (run !== undefined) addToGroup(runs, run, record);
    else if (job) episodes.push({ job, status: 'succeeded', main: record, records: [record] });
    if (run === undefined && plan !== undefined && !plans.has(plan)) plans.set(plan, record);
  }

  const missingPlans = new Set<string>();
  const plansRun = new Set<string | undefined>();
  for (const [id, own] of runs) {
    own.sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
    // Some producers report success for a run that they have already reported as failed.
    const ending = (status: RunStatus) => own.find((record) => record.status === status);
    const main = ending('failed') ?? ending('succeeded') ?? (own.at(-1) as FiledRecord);
    const plan = plans.get(main.plan ?? '');
    if (main.plan !== undefined && !plan && !missingPlans.has(main.plan)) {
      missingPlans.add(main.plan);
      findings.push({ file: main.file, offset: main.span[0], code: 'run-without-plan', params: { plan: main.plan } });
    }
    if (plan) plansRun.add(plan.plan);
    const all = plan ? [plan, ...own] : own;
    const job = main.job ?? all.find((record) => record.job)?.job ?? { series: main.plan ?? id, name: main.plan ?? id };
    episodes.push({ id, job, status: main.status ?? 'unfinished', main, records: all });
  }
  return episodes.filter(({ id, main }) => id !== undefined || !plansRun.has(main.plan));
}
