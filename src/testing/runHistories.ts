import { LineageGraph } from '../graph/LineageGraph';
import { RunHistory } from '../graph/runs/RunHistory';
import { lineageOf } from './lineageOf';

/** A run in a made-up history. Its time counts minutes. */
export interface MadeRun {
  id: string;
  job: string;
  minute: number;
  reads: string[];
  writes: string;
  appends?: boolean;
  failed?: boolean;
}

const START = Date.UTC(2025, 2, 1);

/** Each shape lists its jobs in running order, as the tables that each reads and the one that it writes. */
const SHAPES = {
  /** t0 → t1 → t2 → … */
  chain: (size: number) => range(size).map((n) => ({ reads: [`t${n}`], writes: `t${n + 1}` })),
  /** One table fans out to `size` others, which a last job joins. */
  diamond: (size: number) => [
    { reads: ['source'], writes: 'top' },
    ...range(size).map((n) => ({ reads: ['top'], writes: `side${n}` })),
    { reads: range(size).map((n) => `side${n}`), writes: 'bottom' },
  ],
  /** Each job reads all that the jobs before it wrote. */
  triangle: (size: number) =>
    range(size).map((n) => ({ reads: range(n + 1).map((m) => `t${m}`), writes: `t${n + 1}` })),
};

/** Runs every job of a shape once in each round. A run's id is its target and its round: `t1-0`. */
export function generateHistory(shape: keyof typeof SHAPES, size: number, rounds = 1): MadeRun[] {
  const jobs = SHAPES[shape](size);
  return range(rounds).flatMap((round) =>
    jobs.map((job, index) => ({
      ...job,
      id: `${job.writes}-${round}`,
      job: `load_${job.writes}`,
      minute: round * jobs.length + index,
    })),
  );
}

/** A START that names the inputs, and an end that names the output. */
export function openLineageLines(runs: MadeRun[]): string[] {
  return runs.flatMap(({ id, job, minute, reads, writes, appends, failed }) => {
    const event = (eventType: string, offset: number, rest: object) =>
      JSON.stringify({
        eventType,
        eventTime: new Date(START + minute * 60_000 + offset).toISOString(),
        run: { runId: id },
        job: { namespace: 'test', name: job },
        ...rest,
      });
    const facets = appends ? {} : { lifecycleStateChange: { lifecycleStateChange: 'OVERWRITE' } };
    return [
      event('START', -1000, { inputs: reads.map((name) => ({ namespace: 'db', name })) }),
      event(failed ? 'FAIL' : 'COMPLETE', 0, { outputs: [{ namespace: 'db', name: writes, facets }] }),
    ];
  });
}

export async function historyOf(files: Record<string, string>): Promise<RunHistory> {
  return new RunHistory(new LineageGraph(await lineageOf(files)));
}

export function historyOfRuns(runs: MadeRun[], otherFiles: Record<string, string> = {}): Promise<RunHistory> {
  return historyOf({ 'events.jsonl': openLineageLines(runs).join('\n'), ...otherFiles });
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
