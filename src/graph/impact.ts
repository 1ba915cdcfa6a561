import { groupBy } from '../model/groupBy';
import type { ColumnEdge } from '../model/lineage';
import { type JobRef, jobRef, jobsBehind } from './jobRef';
import type { LineageGraph } from './LineageGraph';
import type { LinkStyle } from './link';
import { DIRECTIONS, type Direction, isColumnEdge, type Place, placeKey } from './place';
import { type TraceOptions, trace } from './trace';

/** A column, or with a null column every row of a dataset. */
export interface ImpactRow extends Place {
  hops: number;
  /** The index of the row that it was first reached from, or -1 for the subject. */
  parent: number;
  style: LinkStyle;
  subtype?: ColumnEdge['subtype'];
  expression?: string;
  /** That of the weakest link between the subject and here. */
  confidence: number;
  /** Every job that joins it to the subject or to another row. */
  jobs: JobRef[];
  owner?: string;
}

export interface Impact {
  subject: Place;
  direction: Direction;
  /** Nearest first. */
  rows: ImpactRow[];
  /** Jobs that touch these datasets and make no edge, such as DELETE, `INSERT … VALUES` and `CREATE … LIKE`. */
  otherJobs: (JobRef & { dataset: string })[];
}

/** What a change to `subject` affects (downstream), or what may have caused a fault in it (upstream). */
export function impact(graph: LineageGraph, subject: Place, direction: Direction, options: TraceOptions = {}): Impact {
  const { reached, links } = trace(graph, subject, direction, options);
  const linksTo = groupBy(links, (link) => placeKey(direction === 'downstream' ? link.to : link.from));
  const indexes = new Map(reached.map(({ place }, index) => [placeKey(place), index]));
  const rows: ImpactRow[] = [];
  for (const { place, hops, parent: parentPlace, link } of reached) {
    const parent = indexes.get(placeKey(parentPlace)) ?? -1;
    const columnEdges = link.edges.filter(isColumnEdge);
    const telling = columnEdges.find((edge) => edge.type === 'DIRECT' && link.style !== 'indirect') ?? columnEdges[0];
    const edges = linksTo.get(placeKey(place))?.flatMap((each) => each.edges) ?? [];
    rows.push({
      dataset: place.dataset,
      column: place.column,
      hops,
      parent,
      style: link.style,
      subtype: telling?.subtype,
      expression: telling?.expression,
      confidence: Math.min(link.confidence, rows[parent]?.confidence ?? 1),
      jobs: jobsBehind(graph, edges),
      owner: ownerOf(graph, place),
    });
  }
  return { subject, direction, rows, otherJobs: otherJobs(graph, [subject, ...rows], direction) };
}

/** Each row straight after its parent, so that indenting by `hops` draws the tree. */
export function inTreeOrder(rows: readonly ImpactRow[]): ImpactRow[] {
  const children = groupBy(rows.keys(), (index) => rows[index]?.parent);
  const ordered: ImpactRow[] = [];
  const pending = children.get(-1)?.reverse() ?? [];
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    ordered.push(rows[index] as ImpactRow);
    for (const child of children.get(index)?.reverse() ?? []) pending.push(child);
  }
  return ordered;
}

function ownerOf(graph: LineageGraph, { dataset: id, column }: Place): string | undefined {
  const dataset = graph.dataset(id);
  return dataset?.columns.find(({ name }) => name === column)?.owner ?? dataset?.owner;
}

function otherJobs(graph: LineageGraph, places: Place[], direction: Direction): Impact['otherJobs'] {
  // A change can break a job that writes a table as well as one that reads it. Only a writer can cause a fault.
  const sides = direction === 'downstream' ? DIRECTIONS : [direction];
  const found = new Map<string, JobRef & { dataset: string }>();
  for (const dataset of new Set(places.map((place) => place.dataset))) {
    for (const job of sides.flatMap((side) => graph.jobsOf(dataset, side))) {
      if (!graph.joinsTables(job) && !found.has(job.id)) found.set(job.id, { ...jobRef(job), dataset });
    }
  }
  return [...found.values()];
}
