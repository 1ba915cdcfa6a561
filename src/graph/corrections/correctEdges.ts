import type { Anchor, Correction, EdgeCorrection } from '../../model/correction';
import type { ColumnEdge, Job, Lineage, TableEdge } from '../../model/lineage';
import { SETTINGS_FILE } from '../../model/settings';
import type { LineageGraph } from '../LineageGraph';
import { type Edge, type Place, pairKey, placeName } from '../place';

interface Ends {
  from: Place;
  to: Place;
}

/** Confirms, rejects and adds edges. A correction covers every job's edge between its two ends. */
export function correctEdges(
  graph: LineageGraph,
  corrections: EdgeCorrection[],
  locate: (anchor: Anchor) => Place | undefined,
  applied: Set<Correction>,
): Lineage {
  const verdicts = new Map<Edge, 'confirm' | 'reject'>();
  const added = new Map<string, Ends>();
  for (const correction of corrections) {
    const [from, to] = [locate(correction.from), locate(correction.to)];
    if (!from || !to || (from.column === null && to.column !== null)) continue;
    const ends = { from, to };
    const existing = edgesBetween(graph, ends);
    if (correction.kind === 'reject') {
      // Columns cannot flow between tables that are not joined.
      const columnEdges = from.column === null ? columnEdgesBetween(graph, from.dataset, to.dataset) : [];
      for (const edge of [...existing, ...columnEdges]) verdicts.set(edge, 'reject');
      if (added.delete(pairKey(ends))) applied.add(correction);
    } else {
      for (const edge of existing) verdicts.set(edge, 'confirm');
      if (correction.kind === 'add' && existing.length === 0) added.set(pairKey(ends), ends);
    }
    if (existing.length > 0 || added.has(pairKey(ends))) applied.add(correction);
  }

  const judge = <Judged extends Edge>(edges: Judged[]): Judged[] =>
    edges
      .filter((edge) => verdicts.get(edge) !== 'reject')
      .map((edge) => (verdicts.has(edge) ? { ...edge, confidence: 1, review: 'confirmed' } : edge));
  const drawn = [...added.values()];
  const needsTableEdge = ({ from, to }: Ends) =>
    from.column === null ||
    !graph
      .tableEdges(to.dataset, 'upstream')
      .some((edge) => edge.from === from.dataset && verdicts.get(edge) !== 'reject');
  const { lineage } = graph;
  return {
    ...lineage,
    jobs: withoutRejectedReads(graph, verdicts).concat(drawn.map(manualJob)),
    tableEdges: judge(lineage.tableEdges).concat(drawn.filter(needsTableEdge).map(manualTableEdge)),
    columnEdges: judge(lineage.columnEdges).concat(drawn.flatMap(manualColumnEdge)),
  };
}

/** A job no longer reads a dataset once every table edge that it made from there is rejected. */
function withoutRejectedReads(graph: LineageGraph, verdicts: Map<Edge, 'confirm' | 'reject'>): Job[] {
  const isRejected = (edge: Edge) => verdicts.get(edge) === 'reject';
  const affected = new Set([...verdicts.keys()].filter(isRejected).map((edge) => edge.job));
  const isStillRead = (job: Job, id: string) => {
    const edges = graph.tableEdges(id, 'downstream').filter((edge) => edge.job === job.id);
    return edges.length === 0 || !edges.every(isRejected);
  };
  return graph.lineage.jobs.map((job) =>
    affected.has(job.id) ? { ...job, reads: job.reads.filter((id) => isStillRead(job, id)) } : job,
  );
}

function columnEdgesBetween(graph: LineageGraph, from: string, to: string): ColumnEdge[] {
  return graph.columnEdges(to, 'upstream').filter((edge) => edge.from.dataset === from);
}

function edgesBetween(graph: LineageGraph, { from, to }: Ends): Edge[] {
  if (from.column === null)
    return graph.tableEdges(to.dataset, 'upstream').filter((edge) => edge.from === from.dataset);
  return columnEdgesBetween(graph, from.dataset, to.dataset).filter(
    (edge) => edge.from.column === from.column && edge.to.column === to.column,
  );
}

function jobId({ from, to }: Ends): string {
  return `manual:${placeName(from)}>${placeName(to)}`;
}

/** Every edge has a job, so that whatever reads the document needs no special case. */
function manualJob(ends: Ends): Job {
  return {
    id: jobId(ends),
    kind: 'manual',
    file: SETTINGS_FILE,
    line: 1,
    span: [0, 0],
    reads: [ends.from.dataset],
    writes: [ends.to.dataset],
    confidence: 1,
  };
}

function manualTableEdge(ends: Ends): TableEdge {
  return { from: ends.from.dataset, to: ends.to.dataset, job: jobId(ends), confidence: 1, review: 'added' };
}

function manualColumnEdge(ends: Ends): ColumnEdge[] {
  const { from, to } = ends;
  if (from.column === null) return [];
  const onRows = to.column === null;
  return [
    {
      from: { dataset: from.dataset, column: from.column },
      to,
      job: jobId(ends),
      type: onRows ? 'INDIRECT' : 'DIRECT',
      subtype: onRows ? 'FILTER' : 'TRANSFORMATION',
      confidence: 1,
      review: 'added',
    },
  ];
}
