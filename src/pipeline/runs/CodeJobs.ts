import { addToGroup } from '../../model/groupBy';
import type { Job } from '../../model/lineage';
import { fileNameOf } from '../../model/paths';
import type { Run } from '../../model/runs';
import type { RunDatasets } from './RunDatasets';

export type Access = Pick<Run, 'reads' | 'writes'>;

const REPLACES_DATA = /\bINSERT\s+OVERWRITE\b|\bOVERWRITE\s+INTO\b|^\s*(?:CREATE|TRUNCATE)\b/i;

/** Tells from the code what a job reads and writes, for runs that give no more than a name. */
export class CodeJobs {
  private readonly byName = new Map<string, Job[]>();
  private readonly byFile = new Map<string, Job[]>();
  private readonly byTarget = new Map<string, Job[]>();
  private readonly overwritten = new Set<string>();

  constructor(
    jobs: Job[],
    private readonly datasets: RunDatasets,
  ) {
    const byId = new Map(jobs.map((job) => [job.id, job]));
    const parents = new Set(jobs.map(({ parent }) => parent));
    for (const job of jobs) {
      const fileName = fileNameOf(job.file).toLowerCase();
      add(this.byFile, [job.file, fileName, fileName.replace(/\.\w+$/, '')], job);
      if (job.name) add(this.byName, [job.name, `${byId.get(job.parent ?? '')?.name}/${job.name}`], job);
      if (parents.has(job.id)) continue;
      add(this.byTarget, job.writes, job);
      // A table's own DDL runs once, and not with each load.
      const isDefinition = job.reads.length === 0 && /^\s*CREATE\b/i.test(job.sql ?? '');
      if (!isDefinition && REPLACES_DATA.test(job.sql ?? '')) for (const id of job.writes) this.overwritten.add(id);
    }
  }

  /** By the name of a task or a procedure, else of a file, else of a table. */
  named({ series, name }: Pick<Run, 'series' | 'name'>): Access | undefined {
    const key = name.toLowerCase();
    const jobs = this.byName.get(series.toLowerCase()) ?? this.byName.get(key) ?? this.byFile.get(key) ?? [];
    // A file that is named after a table may hold no more than its definition.
    const loads = jobs.filter(({ reads }) => reads.length > 0);
    if (loads.length > 0)
      return this.accessOf(
        loads,
        loads.flatMap(({ writes }) => writes),
      );
    const table = this.datasets.tableNamed(key.split('.'));
    if (table) return this.filling([table]);
    return jobs.length > 0
      ? this.accessOf(
          jobs,
          jobs.flatMap(({ writes }) => writes),
        )
      : undefined;
  }

  filling(tables: string[]): Access {
    return this.accessOf(
      tables.flatMap((id) => this.byTarget.get(id.toLowerCase()) ?? []),
      tables,
    );
  }

  private accessOf(jobs: Job[], targets: string[]): Access {
    const stored = (ids: string[]) =>
      [...new Set(ids)].filter((id) => !['temp', 'result'].includes(this.datasets.all.get(id)?.kind ?? '')).sort();
    return {
      reads: stored(jobs.flatMap(({ reads }) => reads)),
      writes: stored(targets).map((dataset) => ({ dataset, overwrite: this.overwritten.has(dataset) })),
    };
  }
}

function add(index: Map<string, Job[]>, keys: string[], job: Job): void {
  for (const key of new Set(keys.map((each) => each.toLowerCase()))) addToGroup(index, key, job);
}
