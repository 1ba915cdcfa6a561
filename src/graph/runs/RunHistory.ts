import { firstIndexWhere } from '../../model/firstIndexWhere';
import { addToGroup } from '../../model/groupBy';
import type { Run } from '../../model/runs';
import type { LineageGraph } from '../LineageGraph';

/** Each list is in order of time. */
export interface Timeline {
  /** By runs that finished, well or not. */
  reads: Run[];
  /** By runs that succeeded. */
  writes: Run[];
  overwrites: Run[];
  /** Runs that were meant to write it, and failed. */
  failures: Run[];
}

const UNTOUCHED: Timeline = { reads: [], writes: [], overwrites: [], failures: [] };

/** An index over a project's runs, so that a question costs a few binary searches and its own answer. */
export class RunHistory {
  /** Oldest first. */
  readonly runs: Run[];
  private readonly byId = new Map<string, Run>();
  private readonly byPlan = new Map<string, Run[]>();
  private readonly timelines = new Map<string, Timeline>();

  constructor(readonly graph: LineageGraph) {
    this.runs = withMergedNames(graph).toSorted((a, b) => a.time - b.time);
    for (const run of this.runs) {
      this.byId.set(run.id, run);
      if (run.plan) addToGroup(this.byPlan, run.plan, run);
      if (run.status === 'unfinished') continue;
      for (const id of run.reads) this.timelineToFill(id).reads.push(run);
      for (const { dataset, overwrite } of run.writes) {
        const timeline = this.timelineToFill(dataset);
        timeline[run.status === 'failed' ? 'failures' : 'writes'].push(run);
        if (overwrite && run.status === 'succeeded') timeline.overwrites.push(run);
      }
    }
  }

  /** By event id, or by the id of a Spline plan that ran once. */
  run(id: string): Run | undefined {
    const ofPlan = this.byPlan.get(id);
    return this.byId.get(id) ?? (ofPlan?.length === 1 ? ofPlan[0] : undefined);
  }

  timeline(dataset: string): Readonly<Timeline> {
    return this.timelines.get(dataset) ?? UNTOUCHED;
  }

  /** The runs that read what `writer` wrote, before it was replaced. */
  readersOf(writer: Run): Run[] {
    if (writer.status !== 'succeeded') return [];
    return writer.writes.flatMap(({ dataset }) => {
      const { reads, overwrites } = this.timeline(dataset);
      const replacer = overwrites[firstAfter(overwrites, writer.time)];
      const readers = reads.slice(firstAfter(reads, writer.time), replacer && firstFrom(reads, replacer.time));
      // A run that rebuilds a table from itself reads before it replaces.
      return replacer?.reads.includes(dataset) ? [...readers, replacer] : readers;
    });
  }

  /** The runs whose writes `reader` saw: for each input, the latest overwrite and the appends since. */
  writersSeenBy(reader: Run): Run[] {
    return reader.reads.flatMap((dataset) => {
      const { writes, overwrites } = this.timeline(dataset);
      const base = overwrites[firstFrom(overwrites, reader.time) - 1];
      const appends = writes.slice(base && firstAfter(writes, base.time), firstFrom(writes, reader.time));
      return base ? [base, ...appends] : appends;
    });
  }

  private timelineToFill(dataset: string): Timeline {
    const timeline = this.timelines.get(dataset) ?? { reads: [], writes: [], overwrites: [], failures: [] };
    this.timelines.set(dataset, timeline);
    return timeline;
  }
}

/** The index of the first run that is later than `time`. */
export function firstAfter(runs: readonly Run[], time: number): number {
  return firstIndexWhere(runs, (run) => run.time > time);
}

/** Times are whole milliseconds. */
function firstFrom(runs: readonly Run[], time: number): number {
  return firstAfter(runs, time - 1);
}

/** Runs keep the names that they were recorded under, also when a person has merged one dataset into another. */
function withMergedNames(graph: LineageGraph): Run[] {
  const { runs = [], corrections = [] } = graph.lineage;
  const merges = new Map(
    corrections.flatMap((each) => (each.kind === 'merge' ? [[each.from.dataset, each.to.dataset]] : [])),
  );
  if (merges.size === 0) return runs;
  const current = (recorded: string) => {
    let id = recorded;
    for (let hops = 0; hops < merges.size && !graph.dataset(id); hops++) id = merges.get(id) ?? id;
    return id;
  };
  return runs.map((run) => ({
    ...run,
    reads: [...new Set(run.reads.map(current))],
    writes: run.writes.map((write) => ({ ...write, dataset: current(write.dataset) })),
  }));
}
