import * as z from 'zod';
import type { Span } from '../../model/lineage';
import type { RunRecord, Sighting } from '../../model/runs';
import { datasetAt, tableNamed } from './datasetAt';
import { PlanColumns } from './PlanColumns';
import type { Operation, Plan, splineEvent } from './splineSchemas';

const catalogTable = z.object({ identifier: z.object({ table: z.string(), database: z.string().nullish() }) });

export function fromSplinePlan(plan: Plan, span: Span): RunRecord {
  const { write, reads } = plan.operations;
  const name = plan.name ?? plan.extraInfo?.appName ?? plan.id ?? '';
  const columns = new PlanColumns(plan);
  const inputs = reads.flatMap((read) => read.inputSources.map((uri) => ({ read, sighting: sightingOf(uri, read) })));
  const output = sightingOf(write.outputSource, write);
  const feeds = columns.feeds(inputs.map(({ read, sighting }) => ({ read, dataset: sighting.dataset })));
  return {
    source: 'spline',
    span,
    plan: plan.id,
    // One application makes a plan for each of its writes.
    job: { series: `${name}/${output.dataset.kind === 'table' ? output.dataset.written : write.outputSource}`, name },
    system: plan.systemInfo,
    agent: plan.agentInfo,
    reads: inputs.map(({ read, sighting }) => ({ ...sighting, columns: columns.of(read) })),
    writes: [{ ...output, columns: columns.of(write), overwrite: !write.append, feeds }],
  };
}

export function fromSplineEvent(event: z.infer<typeof splineEvent>, span: Span): RunRecord {
  const { planId, timestamp, error, extra } = event;
  const duration = event.durationNs ?? extra?.durationNs;
  const failed = error !== undefined && error !== null;
  return {
    source: 'spline',
    span,
    // The key that Spline's own server gives an event.
    run: `${planId}:${timestamp.toString(36)}`,
    plan: planId,
    status: failed ? 'failed' : 'succeeded',
    time: timestamp,
    started: duration === undefined ? undefined : Math.max(0, timestamp - Math.round(duration / 1e6)),
    error: failed ? messageOf(error) : undefined,
    applicationId: extra?.appId,
    reads: [],
    writes: [],
  };
}

function messageOf(error: unknown): string {
  const message = z.object({ message: z.string() }).safeParse(error).data?.message ?? error;
  return typeof message === 'string' ? message : JSON.stringify(message);
}

/** For a Hive table the agent gives the path as the source, and the table among the parameters. */
function sightingOf(uri: string, operation: Operation): Sighting {
  const dataset = datasetAt(uri);
  const identifier = catalogTable.safeParse(operation.params.table).data?.identifier;
  if (!identifier || dataset.kind !== 'file') return { dataset };
  const { database, table } = identifier;
  return { dataset: tableNamed(database ? `${database}.${table}` : table), path: dataset.path };
}
