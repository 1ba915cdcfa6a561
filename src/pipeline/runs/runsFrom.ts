import { compareText } from '../../model/compareText';
import type { FileFinding } from '../../model/linked';
import type { Run, RunRecord } from '../../model/runs';
import { blankSecrets } from '../../model/secrets';
import type { LineIndex } from '../LineIndex';
import type { Access, CodeJobs } from './CodeJobs';
import type { Episode } from './episodes';
import type { RunDatasets } from './RunDatasets';

const DETAILS = ['started', 'error', 'owner', 'plan', 'applicationId', 'system', 'agent'] as const;
const LONGEST_ERROR = 500;

interface Project {
  datasets: RunDatasets;
  code: CodeJobs;
  lines: LineIndex;
  findings: FileFinding[];
}

/** The runs that have a time, oldest first. */
export function runsFrom(episodes: Episode[], project: Project): Run[] {
  const stated = new Map(episodes.map((episode) => [episode, accessIn(episode.records, project.datasets)]));
  const usualWrites = new Map<string, Run['writes']>();
  for (const [{ job }, { writes }] of [...stated].sort(([a], [b]) => (a.main.time ?? 0) - (b.main.time ?? 0))) {
    if (writes.length > 0) usualWrites.set(job.series, writes);
  }
  const fromCode = new Map<string, Access | undefined>();

  function namedInCode({ job, main }: Episode): Access | undefined {
    if (!fromCode.has(job.series)) {
      fromCode.set(job.series, project.code.named(job));
      if (!fromCode.get(job.series) && main.source === 'log') {
        const params = { name: job.name };
        project.findings.push({ file: main.file, offset: main.span[0], code: 'run-of-unknown-job', params });
      }
    }
    return fromCode.get(job.series);
  }

  /** A log names no inputs, and a run that fails early names no outputs. */
  function completed(episode: Episode, access: Access): Access {
    if (episode.main.source === 'log') {
      const tables = access.writes.map(({ dataset }) => dataset);
      return tables.length > 0 ? project.code.filling(tables) : (namedInCode(episode) ?? access);
    }
    if (episode.status !== 'failed' || access.writes.length > 0) return access;
    return { ...access, writes: usualWrites.get(episode.job.series) ?? namedInCode(episode)?.writes ?? [] };
  }

  const runs: Run[] = [];
  for (const [episode, access] of stated) {
    const { id, job, status, main, records } = episode;
    if (id === undefined || main.time === undefined) continue;
    const { line } = project.lines.positionOf(main.file, main.span[0]);
    const run: Run = {
      id,
      name: job.name,
      series: blankSecrets(job.series),
      status,
      time: main.time,
      ...completed(episode, access),
      file: main.file,
      line,
    };
    for (const key of DETAILS) {
      const value = records.find((record) => record[key] !== undefined)?.[key];
      if (value !== undefined) Object.assign(run, { [key]: value });
    }
    if (run.error) run.error = blankSecrets(run.error.slice(0, 4 * LONGEST_ERROR)).slice(0, LONGEST_ERROR);
    runs.push(run);
  }
  return runs.sort((a, b) => a.time - b.time || compareText(a.id, b.id));
}

export function accessIn(records: RunRecord[], datasets: RunDatasets): Access {
  const reads = new Set<string>();
  const overwrites = new Map<string, boolean>();
  for (const record of records) {
    for (const { dataset } of record.reads) reads.add(datasets.idOf(dataset));
    for (const { dataset, overwrite = false } of record.writes) {
      const id = datasets.idOf(dataset);
      overwrites.set(id, overwrite || overwrites.get(id) === true);
    }
  }
  return {
    reads: [...reads].sort(),
    writes: [...overwrites.keys()].sort().map((dataset) => ({ dataset, overwrite: overwrites.get(dataset) === true })),
  };
}
