import type { FileFinding } from '../../model/linked';
import type { Reading } from '../../model/reading';
import type { Run } from '../../model/runs';
import type { Resolved } from '../../resolve/resolve';
import { LineIndex } from '../LineIndex';
import { CodeEdges, type Edge } from './CodeEdges';
import { CodeJobs } from './CodeJobs';
import { episodesOf } from './episodes';
import { type ObservedJob, observedJobs } from './observedJobs';
import { RunDatasets } from './RunDatasets';
import { runsFrom } from './runsFrom';

/** Joins what happened at run time to what the code says. */
export function addRuns(
  resolved: Resolved,
  readings: Map<string, Reading>,
  texts: Map<string, string>,
): Resolved & { runs: Run[] } {
  const paths = [...readings.keys()].sort();
  const records = paths.flatMap((file) => readings.get(file)?.runRecords?.map((record) => ({ ...record, file })) ?? []);
  const findings: FileFinding[] = [];
  const sightings = records.flatMap(({ reads, writes }) => [...reads, ...writes]);
  const datasets = new RunDatasets(resolved.datasets, sightings, resolved.tableAt);
  const episodes = episodesOf(records, findings);
  const code = new CodeJobs(resolved.jobs, datasets);
  const runs = runsFrom(episodes, { datasets, code, lines: new LineIndex(texts), findings });

  const { added, confirmed } = compared(observedJobs(episodes, datasets), new CodeEdges(resolved));
  const marked = <E extends Edge>(edge: E): E => ({
    ...edge,
    seen: confirmed.has(edge) ? 'both' : (edge.seen ?? 'code'),
  });
  return {
    ...resolved,
    datasets: inKeyOrder(datasets.all),
    jobs: resolved.jobs.concat(added.map(({ job }) => job)),
    tableEdges: resolved.tableEdges.concat(added.flatMap(({ tableEdges }) => inKeyOrder(tableEdges))).map(marked),
    columnEdges: resolved.columnEdges.concat(added.flatMap(({ columnEdges }) => inKeyOrder(columnEdges))).map(marked),
    findings: resolved.findings.concat(findings),
    runs,
  };
}

/** Which edges are both in the code and in a run, and which of the runs' jobs tell more than the code does. */
function compared(observed: ObservedJob[], code: CodeEdges) {
  const confirmed = new Set<Edge>();
  const added = observed.filter(({ tableEdges, columnEdges }) => {
    const edges = [...tableEdges.values(), ...columnEdges.values()];
    const unknownToCode = edges.filter((edge) => {
      const behind = code.behind(edge);
      const isWitnessed = edge.seen === 'run' && edge.confidence === 1;
      if (isWitnessed && behind.length > 0) for (const each of [edge, ...behind]) confirmed.add(each);
      return behind.length === 0;
    });
    // A job that only confirms the code is that code, and would show as a second writer of its tables.
    return edges.length === 0 || unknownToCode.length > 0;
  });
  return { added, confirmed };
}

function inKeyOrder<Item>(items: Map<string, Item>): Item[] {
  return [...items.keys()].sort().map((key) => items.get(key) as Item);
}
