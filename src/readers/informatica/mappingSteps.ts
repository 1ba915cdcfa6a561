import { replaceMapped } from '../../model/mappedText';
import type { Step } from '../../model/program';
import { Bindings } from '../flow/Bindings';
import { as } from '../flow/clauses';
import { deleteMatching } from '../flow/deleteMatching';
import { embeddedScript } from '../flow/embeddedSql';
import { Flow } from '../flow/Flow';
import { inOrder } from '../flow/inOrder';
import type { JobContext } from '../flow/JobContext';
import { connectionOf, datasetOf } from './datasetOf';
import type { Instance } from './Instance';
import type { Pipeline } from './Pipeline';
import { PortScope } from './PortScope';
import { lookupRows, qualifierRows, sourcesOf } from './sourceRows';
import { transformationRows } from './transformationRows';

/** What one run of a mapping does. `rowOperation` is its session's "Treat source rows as", in lower case. */
export async function mappingSteps(instances: Instance[], rowOperation: string, context: JobContext): Promise<Step[]> {
  const flow = new Flow('informatica');
  const connection = instances.map(connectionOf).find(({ dialect }) => dialect) ?? {};
  const pipeline: Pipeline = { flow, context, connection, outputs: new Map(), lookups: new Map() };
  for (const instance of instances) {
    if (instance.type !== 'lookup procedure') continue;
    pipeline.lookups.set(instance.name.toLowerCase(), { instance, rows: await lookupRows(instance, pipeline) });
  }

  await runAround('pre', instances, pipeline);
  const operations = new Map<Instance, string>();
  for (const instance of inOrder(instances, sourcesOf)) {
    const inherited = sourcesOf(instance)
      .map((source) => operations.get(source))
      .find(Boolean);
    const operation = instance.setting('update strategy expression').text.trim().toLowerCase() || inherited;
    if (operation) operations.set(instance, operation);

    if (instance.type === 'target definition') await write(instance, operation ?? rowOperation, pipeline);
    else if (instance.type === 'source definition') {
      const rows = flow.read(
        datasetOf(instance, context),
        instance.span,
        instance.ports.map(({ name }) => name),
      );
      pipeline.outputs.set(instance, () => rows);
    } else if (instance.type === 'source qualifier') {
      const rows = await qualifierRows(instance, pipeline);
      pipeline.outputs.set(instance, () => rows);
    } else if (instance.type !== 'lookup procedure' || instance.connectedOutputs.size > 0) {
      pipeline.outputs.set(instance, await transformationRows(instance, pipeline));
    }
    const procedure = context.text(instance.setting('stored procedure name').text).toLowerCase();
    if (procedure) flow.run([{ kind: 'invoke', name: procedure, args: [], span: instance.span }]);
  }
  await runAround('post', instances, pipeline);
  return flow.steps;
}

async function runAround(when: 'pre' | 'post', instances: Instance[], pipeline: Pipeline): Promise<void> {
  for (const instance of instances) {
    // PowerCenter splits at semicolons itself, so those inside a block are escaped.
    const sql = replaceMapped(instance.setting(`${when} sql`), /\\;/g, () => ';');
    const { dialect = pipeline.connection.dialect } = connectionOf(instance.associatedSources[0] ?? instance);
    pipeline.flow.run(await embeddedScript(sql, { dialect }, pipeline.context));
  }
}

async function write(target: Instance, operation: string, pipeline: Pipeline): Promise<void> {
  const { flow, context } = pipeline;
  if (target.inputs.size === 0) return;
  const scope = new PortScope(target, pipeline);
  const defined = target.ports.map(({ name }) => name).filter((name) => target.inputs.has(name));
  const columns = [...new Set([...defined, ...target.inputs.keys()])];
  const rows = scope.select({ items: columns.map((name) => as(name, scope.input(name))) });
  const dataset = datasetOf(target, context);

  if (/^(?:(?:dd_)?delete|2)$/.test(operation) && dataset.kind === 'table') {
    const keys = target.ports.filter(
      ({ name, xml }) => target.inputs.has(name) && xml.attribute('KEYTYPE').includes('PRIMARY'),
    );
    deleteMatching(
      flow,
      dataset,
      rows,
      keys.map(({ name }) => name),
      target,
    );
    return;
  }
  const override = target.setting('update override');
  if (!override.text || !/^(?:(?:dd_)?update|1)$/.test(operation)) flow.load(dataset, rows, target, { columns });
  await new Bindings(flow, rows, override, { pattern: /:TU\.([\w$#]+)/ }).write(connectionOf(target), context, target);
}
