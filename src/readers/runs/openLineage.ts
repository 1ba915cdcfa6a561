import * as z from 'zod';
import { OPENLINEAGE_PRODUCER } from '../../model/exportMarks';
import type { Span } from '../../model/lineage';
import type { DatasetRef } from '../../model/query';
import type { Feed, RunRecord, RunStatus, Sighting, Software } from '../../model/runs';
import { datasetAt, tableNamed } from './datasetAt';
import { parseTime } from './parseTime';

/** Facets are optional and vary between producers, so one that does not fit is passed over. */
const facet = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).optional().catch(undefined);
const text = z.string().optional().catch(undefined);

const named = { namespace: z.string().catch(''), name: z.string().min(1) };
const ownership = facet({ owners: z.array(z.object({ name: z.string() })) });
const inputField = z.object({
  ...named,
  field: z.string(),
  transformations: z.array(z.object({ type: text, subtype: text, description: text })).nullish(),
});

const dataset = z.object({
  ...named,
  facets: facet({
    schema: facet({ fields: z.array(z.object({ name: z.string(), type: text, description: text })) }),
    documentation: facet({ description: text }),
    symlinks: facet({ identifiers: z.array(z.object({ ...named, type: text })) }),
    lifecycleStateChange: facet({ lifecycleStateChange: text }),
    ownership,
    columnLineage: facet({
      fields: z
        .record(
          z.string(),
          z.object({ inputFields: z.array(inputField), transformationType: text, transformationDescription: text }),
        )
        .nullish(),
      dataset: z.array(inputField).nullish(),
    }),
  }),
});

export const openLineageEvent = z.object({
  eventType: text,
  eventTime: z.string(),
  producer: text,
  run: z
    .object({
      runId: z.string().min(1),
      facets: facet({
        errorMessage: facet({ message: text }),
        processing_engine: facet({ name: text, version: text, openlineageAdapterVersion: text }),
        spark_applicationDetails: facet({ applicationId: text }),
      }),
    })
    .nullish(),
  job: z.object({ ...named, facets: facet({ ownership, jobType: facet({ integration: text }) }) }).nullish(),
  dataset: dataset.nullish(),
  inputs: z.array(dataset).nullish(),
  outputs: z.array(dataset).nullish(),
});

type Event = z.infer<typeof openLineageEvent>;
type Named = { namespace: string; name: string };

const STATUSES = new Map<string | undefined, RunStatus>([
  ['COMPLETE', 'succeeded'],
  ['FAIL', 'failed'],
  ['ABORT', 'failed'],
]);
const REPLACES_DATA = ['OVERWRITE', 'CREATE', 'TRUNCATE', 'DROP'];
const FILE_SYSTEM = /^(?:file|hdfs|viewfs|webhdfs|s3[an]?|gs|abfss?|wasbs?|dbfs|oss|cosn|obs|s?ftp)(?::|$)/;
const SUBTYPES = ['IDENTITY', 'TRANSFORMATION', 'AGGREGATION', 'CONDITIONAL', 'WINDOW'] as const;
const ROW_SUBTYPES = ['JOIN', 'FILTER', 'GROUP_BY', 'SORT'] as const;

export function fromOpenLineage(event: Event, span: Span): RunRecord {
  const { run, job, producer } = event;
  const type = event.eventType?.toUpperCase();
  const parsedTime = parseTime(event.eventTime);
  const time = parsedTime === 'ambiguous' ? undefined : parsedTime;
  const engine = run?.facets?.processing_engine;
  return {
    source: 'openlineage',
    span,
    // Upriver's own export has the form of runs, but only says what the code does.
    run: producer === OPENLINEAGE_PRODUCER ? undefined : run?.runId,
    job: job ? { series: `${job.namespace}/${job.name}`, name: job.name } : undefined,
    status: STATUSES.get(type) ?? 'unfinished',
    time,
    started: type === 'START' ? time : undefined,
    error: run?.facets?.errorMessage?.message,
    owner: ownerIn(job?.facets),
    applicationId: run?.facets?.spark_applicationDetails?.applicationId,
    system: software(engine?.name ?? job?.facets?.jobType?.integration, engine?.version),
    agent: software(producer, engine?.openlineageAdapterVersion),
    reads: (event.dataset ? [event.dataset] : (event.inputs ?? [])).map(sighting),
    writes: (event.outputs ?? []).map(sighting),
  };
}

function software(name?: string, version = ''): Software | undefined {
  return name === undefined ? undefined : { name, version };
}

function ownerIn(facets?: { ownership?: z.infer<typeof ownership> }): string | undefined {
  return facets?.ownership?.owners.map(({ name }) => name).join(', ') || undefined;
}

function refOf({ namespace, name }: Named): DatasetRef {
  if (namespace.startsWith('kafka')) return { kind: 'topic', name };
  if (name.includes('://')) return datasetAt(name);
  if (!FILE_SYSTEM.test(namespace) && !name.startsWith('/')) return tableNamed(name);
  return datasetAt(namespace.includes('://') ? `${namespace.replace(/\/$/, '')}/${name.replace(/^\//, '')}` : name);
}

function sighting({ facets = {}, ...named }: z.infer<typeof dataset>): Sighting {
  const own = refOf(named);
  const link = facets.symlinks?.identifiers.find(({ type }) => type?.toUpperCase() === 'TABLE');
  // AWS Glue names a table `table/database/name`.
  const table = own.kind === 'file' && link ? tableNamed(link.name.replace(/^table\/(.+)\//, '$1.')) : undefined;
  const { fields, dataset: onRows } = facets.columnLineage ?? {};
  return {
    dataset: table ?? own,
    path: table && own.kind === 'file' ? own.path : undefined,
    columns: facets.schema?.fields.map(({ name, type, description }) => ({
      name: name.toLowerCase(),
      ...(type && { type }),
      ...(description && { comment: description }),
    })),
    comment: facets.documentation?.description,
    owner: ownerIn(facets),
    overwrite: REPLACES_DATA.includes(facets.lifecycleStateChange?.lifecycleStateChange?.toUpperCase() ?? ''),
    feeds: [
      ...Object.entries(fields ?? {}).flatMap(([to, { inputFields, transformationType, transformationDescription }]) =>
        inputFields.flatMap((input) =>
          feedsOf(input, to.toLowerCase(), { subtype: transformationType, description: transformationDescription }),
        ),
      ),
      ...(onRows ?? []).flatMap((input) => feedsOf(input, null, {})),
    ],
  };
}

/** Older producers describe a whole output column, and newer ones each of its inputs. */
function feedsOf(
  input: z.infer<typeof inputField>,
  to: string | null,
  older: { subtype?: string; description?: string },
) {
  const transformations = input.transformations?.length ? input.transformations : [{ type: undefined, ...older }];
  return transformations.map(({ type, subtype, description }): Feed => {
    const onRows = ROW_SUBTYPES.find((known) => known === subtype) ?? (to === null ? 'FILTER' : undefined);
    const onColumn =
      SUBTYPES.find((known) => known === subtype) ?? (type === 'INDIRECT' ? 'CONDITIONAL' : 'TRANSFORMATION');
    return {
      from: refOf(input),
      column: input.field.toLowerCase(),
      to: onRows ? null : to,
      subtype: onRows ?? onColumn,
      expression: description || undefined,
    };
  });
}
