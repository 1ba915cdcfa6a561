import type { LineageGraph } from '../../graph/LineageGraph';
import { OPENLINEAGE_PRODUCER } from '../../model/exportMarks';
import { groupBy } from '../../model/groupBy';
import type { ColumnEdge, Dataset, Job } from '../../model/lineage';
import type { ExportOptions } from '../exporter';

const SPEC = 'https://openlineage.io/spec';

/**
 * JSON Lines: an event for each job, and one for each dataset that no job touches.
 * The jobs' are run events, and not job events, since that is the only kind that every consumer accepts.
 */
export function* toOpenLineage(graph: LineageGraph, { namespace = 'upriver' }: ExportOptions): Generator<string> {
  const { jobs, datasets, tableEdges, columnEdges } = graph.lineage;
  const eventTime = new Date().toISOString();
  const event = (kind: string, body: object) => {
    const schemaURL = `${SPEC}/2-0-2/OpenLineage.json#/$defs/${kind}`;
    return `${JSON.stringify({ eventTime, producer: OPENLINEAGE_PRODUCER, schemaURL, ...body })}\n`;
  };
  const untouched = new Set(datasets.map(({ id }) => id));
  const described = (id: string, more?: object) => {
    untouched.delete(id);
    return { namespace, name: id, facets: { ...datasetFacets(graph.dataset(id)), ...more } };
  };

  // A consumer joins every input to every output, so what a DELETE merely reads is no input.
  const sourcesByJob = groupBy(tableEdges, (edge) => edge.job);
  const edgesByJob = groupBy(columnEdges, (edge) => edge.job);
  for (const job of jobs) {
    // A procedure or a workflow would join all that its steps read to all that they write.
    if (graph.jobsIn(job.id).length > 0 || job.writes.length === 0) continue;
    const edgesInto = groupBy(edgesByJob.get(job.id) ?? [], (edge) => edge.to.dataset);
    yield event('RunEvent', {
      eventType: 'COMPLETE',
      run: { runId: randomUuid() },
      job: { namespace, name: job.id, facets: jobFacets(job) },
      inputs: [...new Set(sourcesByJob.get(job.id)?.map(({ from }) => from))].map((id) => described(id)),
      outputs: job.writes.map((id) => described(id, { columnLineage: columnLineage(edgesInto.get(id), namespace) })),
    });
  }
  for (const id of untouched) yield event('DatasetEvent', { dataset: described(id) });
}

function facet(version: string, name: string, body: object): object {
  return {
    _producer: OPENLINEAGE_PRODUCER,
    _schemaURL: `${SPEC}/facets/${version}/${name}.json#/$defs/${name}`,
    ...body,
  };
}

function jobFacets({ sql, dialect, kind }: Job): object {
  const jobType = { processingType: 'BATCH', integration: 'UPRIVER', jobType: kind.toUpperCase() };
  return {
    jobType: facet('2-0-4', 'JobTypeJobFacet', jobType),
    sql: sql ? facet('1-1-0', 'SQLJobFacet', { query: sql, dialect }) : undefined,
  };
}

function datasetFacets(dataset: Dataset | undefined): object {
  if (!dataset) return {};
  const { columns, comment: description, owner } = dataset;
  const fields = columns.map(({ name, type, comment }) => ({ name, type, description: comment }));
  const tags = [{ ...dataset, name: undefined }, ...columns].flatMap(({ name, tags = [], inheritedTags = [] }) =>
    [...tags, ...inheritedTags].map((key) => ({ key, value: 'true', field: name })),
  );
  return {
    schema: fields.length > 0 ? facet('1-2-0', 'SchemaDatasetFacet', { fields }) : undefined,
    documentation: description ? facet('1-1-0', 'DocumentationDatasetFacet', { description }) : undefined,
    ownership: owner ? facet('1-0-1', 'OwnershipDatasetFacet', { owners: [{ name: owner }] }) : undefined,
    tags: tags.length > 0 ? facet('1-0-0', 'TagsDatasetFacet', { tags }) : undefined,
  };
}

function columnLineage(edges: ColumnEdge[] | undefined, namespace: string): object | undefined {
  if (!edges) return undefined;
  const inputFields = (into: ColumnEdge[] = []) =>
    [...groupBy(into, ({ from }) => `${from.dataset}\0${from.column}`).values()].map((group) => ({
      namespace,
      name: group[0]?.from.dataset,
      field: group[0]?.from.column,
      transformations: group.map(({ type, subtype, expression }) => ({ type, subtype, description: expression })),
    }));
  const byColumn = groupBy(edges, (edge) => edge.to.column);
  const onRows = inputFields(byColumn.get(null));
  byColumn.delete(null);
  const fields = Object.fromEntries([...byColumn].map(([name, into]) => [name, { inputFields: inputFields(into) }]));
  return facet('1-2-0', 'ColumnLineageDatasetFacet', { fields, dataset: onRows });
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
function randomUuid(): string {
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(Math.random() * 16).toString(16));
}
