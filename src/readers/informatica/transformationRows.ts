import { groupBy } from '../../model/groupBy';
import type { Clause, Item, Select } from '../../model/query';
import { Bindings } from '../flow/Bindings';
import { aggregated, as, constant, field, operation } from '../flow/clauses';
import type { Stream } from '../flow/Flow';
import type { Instance, Port } from './Instance';
import type { Pipeline } from './Pipeline';
import { PortScope } from './PortScope';

/** Those that need nothing but their ports' own expressions. */
const PLAIN = /^(?:expression|sequence|transaction control|(?:in|out)put transformation|.*qualifier)$/;

/** Gives the stream that has each output port of a transformation. */
export async function transformationRows(
  instance: Instance,
  pipeline: Pipeline,
): Promise<(port: string) => Stream | undefined> {
  if (instance.type === 'router') return routerRows(instance, pipeline);
  const isUnion = /^union/i.test(instance.definition.attribute('TEMPLATENAME') || instance.type);
  const stream = isUnion
    ? unionRows(instance, pipeline)
    : ((await sqlRows(instance, pipeline)) ?? singleGroupRows(instance, pipeline));
  return () => stream;
}

/** A SQL transformation runs its query for each row. Its results fill, in order, the outputs that pass no input on. */
async function sqlRows(instance: Instance, pipeline: Pipeline): Promise<Stream | undefined> {
  const { flow, context, connection } = pipeline;
  const { span } = instance;
  const sql = instance.definition
    .all('METADATAEXTENSION')
    .find((xml) => xml.attribute('NAME') === 'SQL_Query')
    ?.mappedAttribute('VALUE');
  if (!sql?.text.trim()) return undefined;
  const scope = new PortScope(instance, pipeline);
  const rows = scope.select({ items: instance.portsOf('INPUT').map(({ name }) => as(name, scope.input(name))) });
  const bindings = new Bindings(flow, rows, sql, { pattern: /\?(\w+)\?|'?~(\w+)~'?/ });
  const selects = /^\s*(?:select|with)\b/i.test(sql.text);
  if (!selects) await bindings.write(connection, context, instance);
  const found = selects ? await bindings.query(connection, context) : undefined;

  const outputs = instance.portsOf('OUTPUT').map(({ name }) => ({ name, passes: name.replace(/_output$/, '') }));
  const results = outputs
    .filter(({ name, passes }) => !rows.fields.has(passes) && !/^(?:sqlerror|numrowsaffected)$/.test(name))
    .map(({ name }) => name);
  const items = outputs.map(({ name, passes }) => {
    if (rows.fields.has(passes)) return as(name, field(passes, span, 'row'));
    return as(name, found && results.includes(name) ? field(name, span, 'result') : constant(span));
  });
  const sides = [
    { stream: rows, alias: 'row' },
    ...(found ? [{ stream: flow.renamed(found, results), alias: 'result' }] : []),
  ];
  return flow.select(sides, span, { items });
}

function singleGroupRows(instance: Instance, pipeline: Pipeline): Stream {
  const { type, span } = instance;
  const scope = new PortScope(instance, pipeline);
  const lookup = pipeline.lookups.get(instance.name.toLowerCase());
  if (lookup) scope.lookUp(lookup.rows);

  const outputs = instance.ports.filter(
    ({ name, type }) => type.includes('OUTPUT') || instance.connectedOutputs.has(name),
  );
  const select = (parts: Partial<Select>, on?: Clause) =>
    scope.select({ items: outputs.map((port) => scope.item(port)), ...parts }, on);
  const condition = (setting: string) => scope.expression(instance.setting(setting));
  const marked = (attribute: string, value: string) =>
    instance.ports
      .filter(({ xml }) => xml.attribute(attribute).includes(value))
      .map((port): Clause => scope.item(port));

  if (PLAIN.test(type) || lookup) return select({});
  switch (type) {
    case 'filter':
      return select({ where: [condition('filter condition')] });
    case 'update strategy':
      return select({ where: [condition('update strategy expression')] });
    case 'joiner':
      return select({}, condition('join condition'));
    case 'sorter':
      return select({ orderBy: marked('ISSORTKEY', 'YES') });
    case 'aggregator':
      return select({ groupBy: marked('EXPRESSIONTYPE', 'GROUPBY') });
    case 'rank': {
      const [groups, ranked] = [marked('EXPRESSIONTYPE', 'GROUPBY'), marked('EXPRESSIONTYPE', 'RANKPORT')];
      const index = aggregated({ ...constant(span), text: 'RANKINDEX' }, [...groups, ...ranked]);
      const items = outputs.map((port) => (port.name === 'rankindex' ? as(port.name, index) : scope.item(port)));
      return select({ items, where: [...groups, ...ranked] });
    }
    case 'normalizer':
      return select({ items: normalized(instance, outputs, scope) });
    default:
      return select({ items: guessed(instance, outputs, scope, pipeline) });
  }
}

/** Each output takes the inputs for all occurrences of its column: `sales_in1`, `sales_in2`. */
function normalized(instance: Instance, outputs: Port[], scope: PortScope): Item[] {
  const columnOf = ({ name, xml }: Port) =>
    xml.attribute('REF_SOURCE_FIELD').toLowerCase() || name.replace(/_in\d*$/, '');
  const inputs = groupBy(instance.portsOf('INPUT'), columnOf);
  return outputs.map((port) => {
    if (port.type.includes('INPUT') || port.type.includes('GENERATED')) return scope.item(port);
    const values = (inputs.get(columnOf(port)) ?? []).map(({ name }) => scope.input(name));
    return as(port.name, values.length === 1 && values[0] ? values[0] : madeFrom('Normalizer', values, port));
  });
}

/** Code that cannot be read passes on the ports that go in and out. Any other output may come from any input. */
function guessed(instance: Instance, outputs: Port[], scope: PortScope, { context }: Pipeline): Item[] {
  const type = instance.definition.attribute('TEMPLATENAME') || instance.xml.attribute('TRANSFORMATION_TYPE');
  const doubt = context.unknownStep(instance.name, type, instance.span);
  const inputs = [...instance.inputs.keys()];
  if (!instance.definition.exists) return inputs.map((name) => as(name, { ...scope.input(name), doubt }));
  const dependencies = groupBy(instance.definition.all('FIELDDEPENDENCY'), (one) =>
    one.attribute('OUTPUTFIELD').toLowerCase(),
  );
  return outputs.map((port) => {
    const passed = instance.inputs.has(port.name);
    const from = dependencies.get(port.name)?.map((one) => one.attribute('INPUTFIELD').toLowerCase()) ?? inputs;
    const value = passed
      ? scope.input(port.name)
      : madeFrom(
          type,
          from.map((name) => scope.input(name)),
          port,
        );
    return as(port.name, { ...value, doubt });
  });
}

function madeFrom(how: string, values: Clause[], { xml }: Port): Clause {
  const text = `${how}(${values
    .map((value) => value.text)
    .filter(Boolean)
    .join(', ')})`;
  return { expr: operation(values.map(({ expr }) => expr)), text, span: xml.span };
}

/** The ports of each input group match those of the output group by position. */
function unionRows(instance: Instance, pipeline: Pipeline): Stream {
  const outputs = instance.portsOf('OUTPUT');
  const branches = [...groupBy(instance.portsOf('INPUT'), groupOf).values()].map((ports) => {
    const names = new Set(ports.map(({ name }) => name));
    const scope = new PortScope(instance, pipeline, (name) => names.has(name));
    return scope.select({ items: outputs.map(({ name }, index) => as(name, scope.input(ports[index]?.name ?? ''))) });
  });
  return pipeline.flow.union(branches, instance.span, { byName: false });
}

function routerRows(instance: Instance, pipeline: Pipeline): (port: string) => Stream | undefined {
  const scope = new PortScope(instance, pipeline);
  const tests = new Map(
    instance.definition
      .all('GROUP')
      .filter((group) => group.attribute('EXPRESSION'))
      .map((group) => [group.attribute('NAME'), scope.expression(group.mappedAttribute('EXPRESSION'))]),
  );
  const streams = new Map<string, Stream>();
  for (const [group, ports] of groupBy(instance.portsOf('OUTPUT'), groupOf)) {
    const items = ports.map(({ name, xml }) =>
      as(name, scope.input(xml.attribute('REF_FIELD').toLowerCase() || name.replace(/\d$/, ''))),
    );
    const test = tests.get(group);
    // The default group takes the rows that fail every test.
    const stream = scope.select({ items, where: test ? [test] : [...tests.values()] });
    for (const { name } of ports) streams.set(name, stream);
  }
  return (port) => streams.get(port);
}

function groupOf({ xml }: Port): string {
  return xml.attribute('GROUP');
}
