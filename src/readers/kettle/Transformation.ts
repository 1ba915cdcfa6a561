import { groupBy } from '../../model/groupBy';
import { standIn } from '../../model/mappedText';
import { star } from '../flow/clauses';
import type { Flow, Stream } from '../flow/Flow';
import { inOrder } from '../flow/inOrder';
import type { Unfolding } from '../flow/Unfolding';
import { parseXml } from '../syntax/parseXml';
import type { XmlElement } from '../syntax/XmlElement';
import { codeSteps } from './codeSteps';
import { fieldSteps } from './fieldSteps';
import type { Handover } from './Handover';
import { declaredFields, inputSteps } from './inputSteps';
import { joinSteps } from './joinSteps';
import { KettleFile } from './KettleFile';
import { KettleStep, type StepReader } from './KettleStep';
import { outputSteps } from './outputSteps';
import { rowSteps } from './rowSteps';

const STEP_READERS = new Map<string, StepReader>(
  [inputSteps, fieldSteps, codeSteps, rowSteps, joinSteps, outputSteps]
    .flatMap((readers) => Object.entries(readers))
    .flatMap(([types, reader]) => types.split(' ').map((type) => [type, reader] as const)),
);

const NEEDS_ROWS = /Output|Writer|Load(?:er)?$|Update|Delete|Lookup|Synchronize/;

/** Reads a transformation's steps into a flow, with its sub-transformations in place. */
export class Transformation {
  constructor(
    private readonly flow: Flow,
    private readonly unfolding: Unfolding,
  ) {}

  /** `given` has the rows for each MappingInput step. Gives the rows that leave each step, up to `last`. */
  async read(
    file: KettleFile,
    given?: (input: string) => Stream | undefined,
    last?: string,
  ): Promise<Map<KettleStep, Stream>> {
    const steps = new Map(
      file.root.all('step').map((xml) => [xml.get('name').text, new KettleStep(xml, file, this.flow)]),
    );
    const enabled = enabledHops(file.root.get('order'));
    const hops = groupBy(enabled, ({ to }) => to);
    // Kettle runs a step that has no hops, but not one whose hops are all disabled.
    const switchedOn = new Set(enabled.flatMap(({ from, to }) => [from, to]));
    for (const { text, span } of [...file.root.all('order', 'hop', 'from'), ...file.root.all('order', 'hop', 'to')]) {
      if (!switchedOn.has(text)) steps.delete(text);
      else if (!steps.has(text)) file.context.report('missing-definition', span, { name: text });
    }
    const sourcesOf = (step: KettleStep) => (hops.get(step.name) ?? []).flatMap(({ from }) => steps.get(from) ?? []);
    const errorTargets = new Map(
      file.root.all('step_error_handling', 'error').map((error) => [error.get('source_step').text, error]),
    );

    const results = new Map<KettleStep, Stream>();
    for (const step of inOrder(steps.values(), sourcesOf)) {
      const sources = sourcesOf(step);
      for (const source of sources) {
        const stream = source.outputs.get(step.name) ?? results.get(source);
        if (stream) step.inputs.set(source.name, stream);
      }
      step.listedFiles = sources.find(({ listedFiles }) => listedFiles.length > 0)?.listedFiles ?? [];
      // A step that writes what it is given does nothing without rows.
      if (step.inputs.size === 0 && NEEDS_ROWS.test(step.type)) continue;
      const result = await this.rowsOf(step, given);
      results.set(step, result);
      if (step.name === last) break;
      if (step.type === 'TransExecutor') await this.returnRows(step);
      const error = errorTargets.get(step.name);
      if (error) step.outputs.set(error.get('target_step').text, rejectedRows(step, error));
    }
    return results;
  }

  private async rowsOf(step: KettleStep, given?: (input: string) => Stream | undefined): Promise<Stream> {
    const { flow, span, type } = step;
    if (type === 'Mapping' || type === 'SimpleMapping') return this.mapping(step);
    if (type === 'MappingInput') return given?.(step.name) ?? flow.generate(declaredFields(step), span);
    if (type === 'RowsFromResult') return this.handedOver(step.file.handovers, step);
    const reader = STEP_READERS.get(type);
    return reader
      ? reader(step)
      : flow.select(step.input, span, { doubt: step.context.unknownStep(step.name, type, span) });
  }

  /** One of an executor's hops carries what its transformation copies to the result. */
  private async returnRows(step: KettleStep): Promise<void> {
    const { file, xml } = step;
    const target = step.text('result_rows_target_step');
    const result = target && file.resultOf(xml, file.inputOf(xml));
    if (!result) return;
    const names = step.fieldsAt('result_rows_field', 'name').map(({ text }) => text);
    const rows = await this.handedOver([result], step);
    step.outputs.set(target, names.length > 0 ? this.flow.renamed(rows, names) : rows);
  }

  /** Reads the givers again for their rows alone. What they write, and their problems, belong to their own files. */
  private async handedOver(handovers: Handover[], step: KettleStep): Promise<Stream> {
    const { flow, file, span } = step;
    const streams: Stream[] = [];
    const written = flow.steps.length;
    for (const { path, variables, given, step: last } of handovers) {
      const text = file.neighbours.givers.get(path);
      if (!text || !this.unfolding.allows(span)) continue;
      const root = parseXml(standIn(text, span)).root.get('transformation');
      const other = new KettleFile(root, path, file.context.apart(variables), file.neighbours, given);
      for (const [{ name, type }, rows] of await this.read(other, undefined, last)) {
        if (last === undefined ? type === 'RowsToResult' : name === last) streams.push(rows);
      }
    }
    flow.steps.length = written;
    if (streams.length > 0) return flow.union(streams, span);
    step.context.report('unknown-connector', span, { type: step.type });
    return flow.generate(declaredFields(step), span);
  }

  /** Everything in the other file is placed at this step, since a job's positions are all in one file. */
  private async mapping(step: KettleStep): Promise<Stream> {
    const { flow, span, file, xml } = step;
    const path = file.pathRunBy(xml, 'ktr');
    const found = file.giverAt(path);
    if (!found || !this.unfolding.allows(span)) {
      return flow.select(step.input, span, { doubt: step.context.unknownStep(step.name, path || step.type, span) });
    }
    const root = parseXml(standIn(found.text, span)).root.get('transformation');
    const [inputs = [], outputs = []] = ['input', 'output'].map((side) => xml.all('mappings', side, 'mapping'));
    const rename = (stream: Stream, pairs: [string, string][]) =>
      pairs.length > 0 ? flow.select(stream, span, { items: [star(span, { rename: pairs })] }) : stream;

    const all = await this.read(
      new KettleFile(root, found.path, file.contextPassedBy(xml), file.neighbours),
      (name) => {
        const input = inputs.find((one) => [name, ''].includes(one.get('output_step').text));
        const rows = step.inputs.get(input?.get('input_step').text ?? '') ?? step.input;
        return rename(rows, input ? connectorsOf(input) : []);
      },
    );
    const results = new Map(
      [...all].flatMap(([{ type, name }, rows]) => (type === 'MappingOutput' ? [[name, rows]] : [])),
    );

    const restored = inputs.filter((input) => input.get('rename_on_output').text === 'Y').flatMap(connectorsOf);
    const undone = restored.map(([outer, inner]): [string, string] => [inner, outer]);
    const [first = step.input] = results.values();
    let main = rename(first, undone);
    for (const output of outputs) {
      const stream = rename(results.get(output.get('input_step').text) ?? first, [...undone, ...connectorsOf(output)]);
      if (output.get('output_step').text) step.outputs.set(output.get('output_step').text, stream);
      else main = stream;
    }
    return main;
  }
}

export function enabledHops(holder: XmlElement): { from: string; to: string }[] {
  const enabled = holder.all('hop').filter((hop) => hop.get('enabled').text !== 'N');
  return enabled.map((hop) => ({ from: hop.get('from').text, to: hop.get('to').text }));
}

/** An error hop carries the step's input, with fields that describe the error. */
function rejectedRows(step: KettleStep, error: XmlElement): Stream {
  return step.appendConstants(error.children.filter(({ name }) => name.endsWith('_valuename')).map(({ text }) => text));
}

function connectorsOf(mapping: XmlElement): [string, string][] {
  return mapping
    .all('connector')
    .map((connector): [string, string] => [
      connector.get('parent').text.toLowerCase(),
      connector.get('child').text.toLowerCase(),
    ])
    .filter(([from, to]) => from !== to);
}
