import type { Run, RunStatus, Software } from '../../model/runs';
import type { RunHistory } from './RunHistory';

/** `impact` goes on to the runs that read a write, and `lineage` back to the writes that a run read. */
export type OverviewKind = 'impact' | 'lineage';

export const DEFAULT_DEPTH = 5;

export interface DataSourceNode {
  _id: string;
  _type: 'DataSourceNode';
  name: string;
}

export interface ExecutionNode {
  /** As in Spline, the runs of one execution plan are one node. */
  _id: string;
  _type: 'ExecutionNode';
  name: string;
  systemInfo: Software;
  agentInfo: Software | null;
  events: { eventId: string; timestamp: number; status: RunStatus }[];
}

/** The shape of Spline's LineageOverview. */
export interface RunOverview {
  info: { timestamp: number; applicationId: string | null; targetDataSourceId: string };
  graph: {
    depthRequested: number;
    /** The number of jobs on the way to the furthest one. Like Spline's, it is -1 where there are none. */
    depthComputed: number;
    nodes: (DataSourceNode | ExecutionNode)[];
    edges: { source: string; target: string }[];
  };
}

/** Why an event has no overview. */
export type Refusal = 'unknown-event' | 'event-wrote-nothing';

export function runOverview(
  history: RunHistory,
  kind: OverviewKind,
  eventId: string,
  maxDepth = DEFAULT_DEPTH,
): RunOverview | Refusal {
  const start = history.run(eventId);
  if (!start) return 'unknown-event';
  const [target] = writtenBy(start);
  if (target === undefined) return 'event-wrote-nothing';

  const { reached, depth } = runsAround(history, kind, start, maxDepth);
  return {
    info: { timestamp: start.time, applicationId: start.applicationId ?? null, targetDataSourceId: target },
    graph: { depthRequested: maxDepth, depthComputed: depth || -1, ...drawn(history, start, reached) },
  };
}

/** The runs of an overview, nearest first, and the number of levels that they fill. */
export function runsAround(history: RunHistory, kind: OverviewKind, start: Run, maxDepth: number) {
  const reached = new Set<Run>();
  let depth = 0;
  // Level by level, so that a run that can be reached in two ways counts at its smallest depth.
  for (let level = [start]; level.length > 0 && depth < maxDepth; depth++) {
    for (const run of level) reached.add(run);
    if (depth + 1 === maxDepth) continue;
    const neighbours = level.flatMap((run) =>
      kind === 'impact' ? history.readersOf(run) : history.writersSeenBy(run),
    );
    level = [...new Set(neighbours)].filter((run) => !reached.has(run));
  }
  return { reached, depth };
}

function writtenBy(run: Run): string[] {
  return run.status === 'succeeded' ? run.writes.map(({ dataset }) => dataset) : [];
}

function drawn({ graph }: RunHistory, start: Run, runs: Set<Run>): Pick<RunOverview['graph'], 'nodes' | 'edges'> {
  const datasets = new Set(writtenBy(start));
  const executions = new Map<string, ExecutionNode>();
  const edges = new Map<string, { source: string; target: string }>();
  const join = (source: string, target: string) => edges.set(`${source}\n${target}`, { source, target });
  for (const run of runs) {
    const id = run.plan ?? run.id;
    const node = executions.get(id) ?? {
      _id: id,
      _type: 'ExecutionNode',
      name: run.name,
      systemInfo: run.system ?? { name: 'unknown', version: '' },
      agentInfo: run.agent ?? null,
      events: [],
    };
    executions.set(id, node);
    node.events.push({ eventId: run.id, timestamp: run.time, status: run.status });
    for (const dataset of run.reads) join(dataset, id);
    for (const dataset of writtenBy(run)) join(id, dataset);
    for (const dataset of [...run.reads, ...writtenBy(run)]) datasets.add(dataset);
  }
  const sources = [...datasets].map(
    (id): DataSourceNode => ({ _id: id, _type: 'DataSourceNode', name: graph.dataset(id)?.name ?? id }),
  );
  return { nodes: [...sources, ...executions.values()], edges: [...edges.values()] };
}
