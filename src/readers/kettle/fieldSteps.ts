import type { Clause, Item } from '../../model/query';
import { as, chosenBy, constant, derived, field, lowerCased, star } from '../flow/clauses';
import type { Stream } from '../flow/Flow';
import type { XmlElement } from '../syntax/XmlElement';
import type { KettleStep, StepReaders } from './KettleStep';

/** The steps that add, change, rename or drop fields, one row at a time. */
export const fieldSteps: StepReaders = {
  SelectValues: (step) => {
    const { flow, span } = step;
    let stream = step.input;
    const picked = step.renamings(['fields', 'field'], 'name', 'rename');
    if (picked.length > 0) {
      const rest = star(span, { except: lowerCased(picked.map(({ text }) => text)) });
      stream = flow.select(stream, span, {
        items: step.isOn('fields', 'select_unspecified') ? [...picked, rest] : picked,
      });
    }
    stream = without(
      step,
      stream,
      step.fieldsAt('fields', 'remove', 'name').map(({ text }) => text),
    );
    const rename = step
      .renamings(['fields', 'meta'], 'name', 'rename')
      .map(({ text, alias = '' }): [string, string] => [text.toLowerCase(), alias])
      .filter(([from, to]) => from !== to);
    return rename.length > 0 ? flow.select(stream, span, { items: [star(span, { rename })] }) : stream;
  },

  Calculator: (step) => {
    const calculations = step.xml.all('calculation');
    const nameOf = (calculation: XmlElement) => calculation.get('field_name').text;
    const stream = calculations.reduce(
      (rows, one) => step.append([as(nameOf(one), calculated(one))], rows),
      step.input,
    );
    const temporary = calculations.filter((one) => one.get('remove').text === 'Y').map(nameOf);
    return without(step, stream, temporary);
  },

  'StringOperations StringCut ReplaceString GetPreviousRowField': (step) =>
    step.xml.all('fields', 'field').reduce((stream, entry) => {
      const [from, to] = [entry.get('in_stream_name').text, entry.get('out_stream_name').text];
      const value = derived(step.type, [from, entry.get('replace_field_by_string').text], entry.span);
      return to ? step.append([as(to, value)], stream) : step.flow.set(stream, [as(from, value)], step.span);
    }, step.input),

  'IfNull NullIf': (step) => {
    const changed = step.fieldsAt('fields', 'field', 'name');
    return replace(
      step,
      changed.map(({ text, span }) => as(text, derived(step.type, [text], span))),
    );
  },
  SetValueConstant: (step) =>
    replace(
      step,
      step.fieldsAt('fields', 'field', 'name').map(({ text, span }) => as(text, constant(span))),
    ),
  SetValueField: (step) => replace(step, step.renamings(['fields', 'field'], 'replaceby', 'name')),
  ValueMapper: (step) => {
    const from = step.text('field_to_use');
    return replace(step, [as(step.text('target_field') || from, derived(step.type, [from], step.span))]);
  },

  ConcatFields: (step) => {
    const stream = adds(['ConcatFields/targetFieldName'], ['fields/field/name'])(step);
    return step.isOn('ConcatFields', 'removeSelectedFields')
      ? without(step, stream, textsAt(step, ['fields/field/name']))
      : stream;
  },
  FieldSplitter: (step) => {
    const whole = step.text('splitfield');
    const parts = textsAt(step, ['fields/field/name']);
    const stream = replace(
      step,
      parts.map((name) => as(name, derived(step.type, [whole], step.span))),
    );
    return lowerCased(parts).includes(whole.toLowerCase()) ? stream : without(step, stream, [whole]);
  },
  RegexEval: (step) => {
    const captures = step.isOn('allowcapturegroups') ? ['fields/field/name'] : [];
    const value = derived(step.type, [step.text('matcher')], step.span);
    const items = textsAt(step, ['resultfieldname', ...captures]).map((name) => as(name, value));
    return step.isOn('replacefields') ? replace(step, items) : step.append(items);
  },
  SplitFieldToRows3: (step) =>
    step.appendConstants([step.text('rownum_field')], adds(['newfield'], ['splitfield'])(step)),
  NumberRange: (step) => {
    const { span, type } = step;
    const value = chosenBy([step.text('inputField')], {
      ...constant(span),
      text: `${type}(${step.text('inputField')})`,
    });
    return step.append([as(step.text('outputField'), value)]);
  },
  CheckSum: adds(['resultfieldName'], ['fields/field/name']),
  AddXML: adds(['valueName'], ['fields/field/name']),
  XSLT: adds(['resultfieldname'], ['fieldname']),
  Sequence: adds(['valuename'], []),
  FieldsChangeSequence: adds(['resultfieldName'], []),
  'DetectLastRow FileExists TableExists ColumnExists': adds(['resultfieldname'], []),
  'SymmetricCryptoTrans PGPEncryptStream PGPDecryptStream': adds(['resultfieldname'], ['messageField', 'streamfield']),
  'HTTP HTTPPOST Rest': adds(['result/name', 'result/code', 'result/response_time'], []),
};

/** A step that makes each of some fields from all of some others. Both are given as paths in its settings. */
function adds(outputs: string[], inputs: string[]): (step: KettleStep) => Stream {
  return (step) => {
    const value = derived(step.type, textsAt(step, inputs), step.span);
    return step.append(textsAt(step, outputs).map((name) => as(name, value)));
  };
}

function textsAt(step: KettleStep, paths: string[]): string[] {
  return paths.flatMap((path) => step.fieldsAt(...path.split('/'))).map(({ text }) => text);
}

function replace(step: KettleStep, items: Item[]): Stream {
  return step.flow.set(step.input, items, step.span);
}

export function without({ flow, span }: KettleStep, stream: Stream, names: string[]): Stream {
  return names.length > 0 ? flow.select(stream, span, { items: [star(span, { except: lowerCased(names) })] }) : stream;
}

function calculated(calculation: XmlElement): Clause {
  const how = calculation.get('calc_type').text;
  const operands = ['field_a', 'field_b', 'field_c'].map((tag) => calculation.get(tag).text);
  if (how === 'CONSTANT') return constant(calculation.span);
  return how === 'COPY_FIELD' || how === 'COPY_OF_FIELD'
    ? field(operands[0] ?? '', calculation.span)
    : derived(how, operands, calculation.span);
}
