import type { Filter } from '../../graph/filter';
import type { LineageGraph } from '../../graph/LineageGraph';
import { type Link, linksFromEdges } from '../../graph/link';
import { linksOf } from '../../graph/linksOf';
import { pathsBetween } from '../../graph/pathsBetween';
import { type Direction, type Edge, farEnd, isColumnEdge, type Place, pairKey, tablePlace } from '../../graph/place';
import { stepsFrom } from '../../graph/stepsFrom';
import { trace } from '../../graph/trace';
import { groupBy } from '../../model/groupBy';
import type { ColumnEdge, Job, Span } from '../../model/lineage';
import { lineOf } from '../source/sourceAnswers';
import type { Analysis } from '../worker/Analysis';

/** The start of a list that may be very long. */
export interface Some<Item> {
  items: Item[];
  total: number;
}

export interface Neighbour extends Pick<Link, 'style' | 'confidence'> {
  place: Place;
  subtype?: ColumnEdge['subtype'];
}

export type JobLine = Pick<Job, 'id' | 'kind' | 'name' | 'file' | 'line' | 'span'>;

/** How one job makes a column, or an edge. */
export interface Evidence extends Pick<Edge, 'confidence' | 'reason' | 'review' | 'seen'> {
  job: Pick<Job, keyof JobLine | 'condition' | 'dynamic'>;
  /** The reconstructed SQL of a dynamic job. */
  built?: string;
  expression?: string;
  span?: Span;
  line: number;
  sources: Neighbour[];
}

const MOST_ITEMS = 100;
const MOST_EVIDENCE = 8;
/** Counting stops here, so that a selection costs the same in any project. */
const MOST_REACH = 500;

function some<Item, Shown>(all: readonly Item[], show: (item: Item) => Shown, most = MOST_ITEMS): Some<Shown> {
  return { items: all.slice(0, most).map(show), total: all.length };
}

function jobLine({ id, kind, name, file, line, span }: Job): JobLine {
  return { id, kind, name, file, line, span };
}

function neighbourBy(link: Link, direction: Direction): Neighbour {
  const edges = link.edges.filter(isColumnEdge);
  const { subtype } = edges.find(({ type }) => type === 'DIRECT') ?? edges[0] ?? {};
  return { place: farEnd(link, direction), style: link.style, confidence: link.confidence, subtype };
}

function valuesFirst(a: Pick<Link, 'style'>, b: Pick<Link, 'style'>): number {
  return Number(a.style === 'indirect') - Number(b.style === 'indirect');
}

function neighbours(links: Link[], direction: Direction): Some<Neighbour> {
  return some(links.toSorted(valuesFirst), (link) => neighbourBy(link, direction));
}

export interface Reach {
  tables: number;
  truncated: boolean;
  /** Whether filters, joins and conditions were counted. */
  indirect: boolean;
}

/** A change breaks a filter as surely as a value. A wrong value is first looked for among the values, if it has any. */
function reachOf(graph: LineageGraph, place: Place): Record<Direction, Reach> {
  const side = (direction: Direction, indirect: boolean): Reach => {
    const { reached, truncated } = trace(graph, place, direction, { limit: MOST_REACH, indirect });
    return { tables: new Set(reached.map((each) => each.place.dataset)).size, truncated, indirect };
  };
  const byValue = side('upstream', false);
  return { upstream: byValue.tables > 0 ? byValue : side('upstream', true), downstream: side('downstream', true) };
}

/** `sourceOf` says where each edge comes from, which through a star is not what the edge itself says. */
async function evidenceOf(analysis: Analysis, edges: Edge[], sourceOf?: Map<Edge, Place>): Promise<Some<Evidence>> {
  const byJob = [...groupBy(edges, (edge) => analysis.graph.job(edge.job))].filter(([job]) => job) as [Job, Edge[]][];
  const { items, total } = some(
    byJob,
    async ([job, own]): Promise<Evidence> => {
      const columnEdges = own.filter(isColumnEdge);
      const { expression, span } = columnEdges.find(({ type }) => type === 'DIRECT') ?? columnEdges[0] ?? {};
      const { confidence, reason, review } = own.reduce((least, edge) =>
        edge.confidence < least.confidence ? edge : least,
      );
      const sources = linksFromEdges(own).flatMap((link) => {
        const place = sourceOf?.get(link.edges[0] as Edge);
        return place ? { ...neighbourBy(link, 'upstream'), place } : [];
      });
      return {
        job: { ...jobLine(job), condition: job.condition, dynamic: job.dynamic },
        built: job.dynamic ? job.sql : undefined,
        line: await lineOf(analysis, job, span),
        sources: sources.sort(valuesFirst).slice(0, MOST_ITEMS),
        ...{ expression, span, confidence, reason, review },
        seen: own.find(({ seen }) => seen === 'both')?.seen ?? own[0]?.seen,
      };
    },
    MOST_EVIDENCE,
  );
  return { items: await Promise.all(items), total };
}

export function tableDetails({ graph }: Analysis, id: string) {
  const dataset = graph.dataset(id);
  if (!dataset) return null;
  const side = (direction: Direction) => neighbours(linksOf(graph, tablePlace(id), direction), direction);
  return {
    dataset,
    reach: reachOf(graph, tablePlace(id)),
    sources: side('upstream'),
    consumers: side('downstream'),
    writers: some(graph.jobsOf(id, 'upstream'), jobLine),
    readers: some(graph.jobsOf(id, 'downstream'), jobLine),
  };
}

export async function columnDetails(analysis: Analysis, place: Place) {
  const { graph } = analysis;
  const dataset = graph.dataset(place.dataset);
  if (!dataset) return null;
  const steps = stepsFrom(graph, place, 'upstream').filter(({ edge }) => isColumnEdge(edge) && edge.to.column !== null);
  const sourceOf = new Map(steps.map(({ edge, leadsTo }) => [edge, leadsTo]));
  const onRows = linksOf(graph, place, 'upstream').filter(({ to }) => to.column === null);
  return {
    place,
    column: dataset.columns.find(({ name }) => name === place.column),
    reach: reachOf(graph, place),
    recipes: await evidenceOf(analysis, [...sourceOf.keys()], sourceOf),
    writers: some(graph.jobsOf(place.dataset, 'upstream'), jobLine),
    influences: neighbours(onRows, 'upstream'),
    consumers: neighbours(linksOf(graph, place, 'downstream'), 'downstream'),
  };
}

export async function edgeDetails(analysis: Analysis, from: Place, to: Place, { hideTemps, hideSchemas }: Filter) {
  const { graph } = analysis;
  const find = (filter: Filter) =>
    linksOf(graph, from, 'downstream', filter).find((link) => pairKey(link) === pairKey({ from, to }));
  const link = find({}) ?? find({ hideTemps, hideSchemas });
  if (!link) return null;
  const between =
    from.column === null
      ? graph.columnEdges(to.dataset, 'upstream').filter((edge) => edge.from.dataset === from.dataset)
      : [];
  return {
    from,
    to,
    style: link.style,
    confidence: link.confidence,
    through: link.through,
    evidence: await evidenceOf(analysis, link.edges),
    columns: some(linksFromEdges(between), (each) => ({ ...neighbourBy(each, 'downstream'), from: each.from })),
  };
}

export function jobDetails({ graph }: Analysis, id: string) {
  const job = graph.job(id);
  if (!job) return null;
  const jobs = (ids: string[] = []) =>
    some(
      ids.flatMap((each) => graph.job(each) ?? []),
      jobLine,
    );
  const tables = (ids: string[]) =>
    some(ids, (each): Neighbour => ({ place: tablePlace(each), style: 'direct', confidence: 1 }));
  const edges = job.writes.flatMap((each) => graph.tableEdges(each, 'upstream')).filter((edge) => edge.job === id);
  return {
    job: { ...jobLine(job), dialect: job.dialect, condition: job.condition, confidence: job.confidence },
    built: job.dynamic ? job.sql : undefined,
    reason: edges.find(({ reason }) => reason)?.reason,
    reads: tables(job.reads),
    writes: tables(job.writes),
    parent: jobs(job.parent ? [job.parent] : []),
    steps: some(graph.jobsIn(id), jobLine),
    callees: jobs(job.calls),
    callers: some(
      graph.lineage.jobs.filter(({ calls }) => calls?.includes(id)),
      jobLine,
    ),
    after: jobs(job.after),
  };
}

export function pathsDetails({ graph }: Analysis, one: string, other: string, filter: Filter) {
  const { shortest, datasets } = pathsBetween(graph, one, other, filter);
  return {
    tables: datasets.length,
    shortest: some(shortest, (id): Neighbour => ({ place: tablePlace(id), style: 'direct', confidence: 1 })),
  };
}
