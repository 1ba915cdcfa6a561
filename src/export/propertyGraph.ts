import { columnsOf } from '../graph/columnsOf';
import type { LineageGraph } from '../graph/LineageGraph';
import type { Place } from '../graph/place';
import type { Annotations, ColumnEdge } from '../model/lineage';

export type Value = string | number | undefined;

/** Each row is a `uid` that is unique in the whole graph, and then the properties. */
export interface NodeSet {
  label: string;
  properties: string[];
  rows: Value[][];
}

/** Each row is the `uid` of its start and of its end, and then the properties. */
export interface RelationshipSet extends NodeSet {
  from: string;
  to: string;
}

export function typeOfProperty(name: string): 'int' | 'double' | 'string' {
  return name === 'line' ? 'int' : name === 'confidence' ? 'double' : 'string';
}

const datasetUid = (id: string) => `dataset:${id}`;
const jobUid = (id: string) => `job:${id}`;
const uidOf = ({ dataset, column }: Place) =>
  column === null ? datasetUid(dataset) : `column:${dataset}#${column.replace(/[%#]/g, encodeURIComponent)}`;

/** The one model behind Cypher, Neo4j's CSV and GraphML. */
export function propertyGraph(graph: LineageGraph): { nodes: NodeSet[]; relationships: RelationshipSet[] } {
  const { datasets, tableEdges, columnEdges } = graph.lineage;
  const jobs = graph.lineage.jobs.filter(({ id }) => graph.jobsIn(id).length === 0);
  const columns = datasets.flatMap((dataset) =>
    columnsOf(graph, dataset).map((column) => ({ column, place: { dataset: dataset.id, column: column.name } })),
  );
  const tagsOf = ({ tags = [], inheritedTags = [] }: Annotations) => [...tags, ...inheritedTags].join(',') || undefined;
  const columnEdgeSet = (label: string, to: string, edges: ColumnEdge[]): RelationshipSet => ({
    ...{ label, from: 'Field', to },
    properties: ['job', 'confidence', 'type', 'subtype', 'expression'],
    rows: edges.map((e) => [uidOf(e.from), uidOf(e.to), e.job, e.confidence, e.type, e.subtype, e.expression]),
  });
  const accessSet = (label: string, list: 'reads' | 'writes'): RelationshipSet => ({
    ...{ label, from: 'Job', to: 'Dataset', properties: [] },
    rows: jobs.flatMap((job) => job[list].map((id) => [jobUid(job.id), datasetUid(id)])),
  });

  return {
    nodes: [
      {
        label: 'Dataset',
        properties: ['name', 'kind', 'description', 'owner', 'tags'],
        rows: datasets.map((each) => [datasetUid(each.id), each.id, each.kind, each.comment, each.owner, tagsOf(each)]),
      },
      {
        label: 'Field',
        properties: ['name', 'dataset', 'dataType', 'description', 'tags'],
        rows: columns.map(({ column: c, place }) => [
          uidOf(place),
          c.name,
          place.dataset,
          c.type,
          c.comment,
          tagsOf(c),
        ]),
      },
      {
        label: 'Job',
        properties: ['name', 'kind', 'file', 'line', 'sql'],
        rows: jobs.map(({ id, kind, file, line, sql }) => [jobUid(id), id, kind, file, line, sql]),
      },
    ],
    relationships: [
      {
        ...{ label: 'FEEDS', from: 'Dataset', to: 'Dataset', properties: ['job', 'confidence'] },
        rows: tableEdges.map(({ from, to, job, confidence }) => [datasetUid(from), datasetUid(to), job, confidence]),
      },
      {
        ...{ label: 'HAS_FIELD', from: 'Dataset', to: 'Field', properties: [] },
        rows: columns.map(({ place }) => [datasetUid(place.dataset), uidOf(place)]),
      },
      columnEdgeSet(
        'FLOWS_TO',
        'Field',
        columnEdges.filter(({ to }) => to.column !== null),
      ),
      columnEdgeSet(
        'INFLUENCES',
        'Dataset',
        columnEdges.filter(({ to }) => to.column === null),
      ),
      accessSet('READS', 'reads'),
      accessSet('WRITES', 'writes'),
    ],
  };
}
