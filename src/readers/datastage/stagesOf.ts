import type { Span } from '../../model/lineage';
import type { JobContext } from '../flow/JobContext';
import { Unfolding } from '../flow/Unfolding';
import type { DsRecord } from './DsRecord';

export interface Stage {
  name: string;
  /** Such as `PxJoin` or `OracleConnectorPX`. */
  type: string;
  record: DsRecord;
  span: Span;
  inputs: Link[];
  outputs: Link[];
  /** With the parameters of the shared container that it is in, if any. */
  context: JobContext;
}

/** A link is two pins, each with settings for its own stage. The one that it leaves by has its columns. */
export interface Link {
  name: string;
  from: Stage;
  to: Stage;
  outputPin: DsRecord;
  inputPin: DsRecord;
}

/** Finds a shared container by name. What it holds is placed at `span` if it comes from another file. */
export type SharedContainers = (name: string, span: Span) => DsRecord | undefined;

/** A job's stages, linked, with those of each container in its place. */
export function stagesOf(job: DsRecord, context: JobContext, shared: SharedContainers): Stage[] {
  const all: Stage[] = [];
  const unfolding = new Unfolding(context);

  /** Gives the view of the diagram as a whole, at which a shared container's own links end. */
  function unfold(section: DsRecord, context: JobContext): Stage | undefined {
    const records = new Map(section.all('records').map((record) => [record.text('identifier'), record]));
    const stages = new Map<string, Stage>();
    for (const [id, record] of records) {
      if (!record.values.has('inputpins') && !record.values.has('outputpins') && !record.values.has('stagetype'))
        continue;
      const type = record.text('stagetype') || record.type;
      stages.set(id, { name: record.name, type, record, span: record.span, inputs: [], outputs: [], context });
    }
    link(stages, records);

    const views = [...stages].filter(([, { record }]) => record.type === 'ContainerView');
    for (const stage of stages.values()) {
      const { record } = stage;
      if (record.type === 'ContainerView') continue;
      if (record.type !== 'ContainerStage') {
        all.push(stage);
        continue;
      }
      const names = textsOf(record);
      const local = views.find(([id, view]) => names.includes(id) || view.name === stage.name)?.[1];
      const definition = local ? undefined : names.map((name) => shared(name, stage.span)).find(Boolean);
      const view =
        definition && unfolding.allows(stage.span)
          ? unfold(definition, withParameters(context, [definition], record))
          : local;
      if (view) splice(stage, view);
      else all.push(stage);
    }
    return stages.get(records.get('ROOT')?.text('container') || 'V0');
  }

  unfold(job, context);
  return all;
}

/** Adds the defaults of some jobs' or containers' parameters, after the values that `user` passes. */
export function withParameters(context: JobContext, sections: DsRecord[], user?: DsRecord): JobContext {
  const passed = [...(user?.collections.values() ?? [])]
    .flat()
    .map((one): [string, string] => [one.name, one.text('value')]);
  const declared = sections.flatMap((section) => section.all('records')).flatMap((record) => parametersOf(record));
  return context.withDefaults([...passed, ...declared]);
}

export function parametersOf(record: DsRecord, prefix = ''): [name: string, value: string][] {
  // Type 1 is an encrypted password, and `$PROJDEF` or `$ENV` says that the value is kept elsewhere.
  const known = record
    .all('parameters')
    .filter((one) => one.text('paramtype') !== '1' && !/^\$[A-Z]+$/.test(one.text('default')));
  return known.map((one) => [prefix + one.name.replace(/^\$/, ''), one.text('default')]);
}

function link(stages: Map<string, Stage>, records: Map<string, DsRecord>): void {
  for (const to of stages.values()) {
    for (const id of to.record.text('inputpins').split('|')) {
      const inputPin = records.get(id);
      const [stage = '', pin = ''] = inputPin?.text('partner').split('|') ?? [];
      const [from, outputPin] = [stages.get(stage), records.get(pin)];
      if (!inputPin || !from || !outputPin) continue;
      const link = { name: outputPin.name, from, to, outputPin, inputPin };
      from.outputs.push(link);
      to.inputs.push(link);
    }
  }
}

/** Joins each link that ends at a container to the one that goes on inside it, through a stage that only copies. */
function splice(container: Stage, view: Stage): void {
  const match = (link: Link, pin: DsRecord, inner: Link[], index: number) =>
    inner.find(({ name }) => name === link.name || textsOf(pin).includes(name)) ?? inner[index];
  container.inputs.forEach((outer, index) => {
    const inner = match(outer, outer.inputPin, view.outputs, index);
    if (inner) bypass(outer, inner);
  });
  container.outputs.forEach((outer, index) => {
    const inner = match(outer, outer.outputPin, view.inputs, index);
    if (inner) bypass(inner, outer);
  });
}

function bypass(arriving: Link, leaving: Link): void {
  const border: Stage = { ...arriving.to, type: 'PxCopy', inputs: [arriving], outputs: [leaving] };
  arriving.to = border;
  leaving.from = border;
}

function textsOf(record: DsRecord): string[] {
  return [...record.values.keys()].filter((name) => name !== 'identifier').map((name) => record.text(name));
}
