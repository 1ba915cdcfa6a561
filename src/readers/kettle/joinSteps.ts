import type { Clause, Join } from '../../model/query';
import { Bindings } from '../flow/Bindings';
import { as, chosenBy, constant, field, star } from '../flow/clauses';
import type { Stream } from '../flow/Flow';
import { freeName, type KettleStep, type StepReaders } from './KettleStep';
import { filtered } from './rowSteps';

/** A stream joined with itself doubles its fields each time. */
const MOST_FIELDS = 20_000;

/** The steps that bring two streams together, or a stream and a table. */
export const joinSteps: StepReaders = {
  DBLookup: (step) => {
    const keys = keysOf(step, ['lookup', 'key'], 'field');
    const type = step.isOn('lookup', 'eat_row_on_failure') ? 'inner' : 'left';
    return step.lookUp(step.input, step.flow.read(step.table, step.span), keys, lookedUpValues(step), type);
  },

  StreamLookup: (step) => {
    const from = step.text('from');
    return step.lookUp(
      step.inputExcept(from),
      step.inputFrom(from),
      keysOf(step, ['lookup', 'key'], 'field'),
      lookedUpValues(step),
    );
  },

  FuzzyMatch: (step) => {
    const { span } = step;
    const match = field(step.text('lookupfield'), span, 'other');
    const values = [
      as(step.text('outputmatchfield'), match),
      as(step.text('outputvaluefield'), constant(span)),
      ...lookedUpValues(step),
    ];
    const keys = [[field(step.text('mainstreamfield'), span, 'main'), match]];
    return step.lookUp(step.inputExcept(step.text('from')), step.inputFrom(step.text('from')), keys, values);
  },

  DBJoin: async (step) => {
    const order = step.fieldsAt('parameter', 'field', 'name').map(({ text }) => text);
    const bindings = new Bindings(step.flow, step.input, step.xml.get('sql').mapped, { pattern: /\?/, order });
    const rows = await bindings.query(step.connection, step.context);
    return rows ? joined(step, step.input, rows, [], [], step.isOn('outer_join') ? 'left' : 'inner') : step.input;
  },

  MergeJoin: (step) => {
    const [left = [], right = []] = ['keys_1', 'keys_2'].map((tag) =>
      step.fieldsAt(tag, 'key').map(({ text }) => text),
    );
    return joined(
      step,
      step.inputFrom(step.text('step1')),
      step.inputFrom(step.text('step2')),
      left,
      right,
      joinType(step),
    );
  },

  MultiwayMergeJoin: (step) => {
    const names = step.xml.children.filter(({ name }) => /^step\d+$/.test(name)).map(({ text }) => text);
    const keys = step.xml.all('keys', 'key').map(({ text }) => text.split(',').map((key) => key.trim()));
    const [first = step.input, ...others] = names.map((name) => step.inputFrom(name));
    return others.reduce(
      (left, right, index) => joined(step, left, right, keys[0] ?? [], keys[index + 1] ?? [], joinType(step)),
      first,
    );
  },

  JoinRows: (step) => {
    const main = step.inputs.get(step.text('main'));
    const [first = step.input, ...others] = new Set([...(main ? [main] : []), ...step.inputs.values()]);
    const product = others.reduce((left, right) => joined(step, left, right, [], [], 'cross'), first);
    return filtered(step, product, step.xml.get('compare', 'condition'));
  },

  MergeRows: (step) => {
    const { flow, span } = step;
    const compared = step.fieldsAt('values', 'value').map(({ text }) => text);
    const flag = chosenBy(compared, { ...constant(span), text: `${step.type}(${compared.join(', ')})` });
    const matched = flow.select(step.input, span, { groupBy: step.fieldsAt('keys', 'key') });
    return step.append([as(step.text('flag_field'), flag)], matched);
  },
};

/** In each key, `name` is the stream's field, and `name2` the upper end of a BETWEEN. */
export function keysOf(step: KettleStep, path: string[], columnTag: string): Clause[][] {
  return step.xml.all(...path).map((key) =>
    [columnTag, 'name', 'name2'].flatMap((tag) => {
      const { text } = key.get(tag);
      return text ? field(text, key.span, tag === columnTag ? 'other' : 'main') : [];
    }),
  );
}

function lookedUpValues(step: KettleStep) {
  return step.renamings(['lookup', 'value'], 'name', 'rename', 'other');
}

function joinType(step: KettleStep): Join['type'] {
  const written = step.text('join_type').toLowerCase();
  return (['left', 'right', 'full'] as const).find((type) => written.startsWith(type)) ?? 'inner';
}

/** All fields of both sides. Those that the left already has are renamed. */
function joined(
  step: KettleStep,
  left: Stream,
  right: Stream,
  leftKeys: string[],
  rightKeys: string[],
  type: Join['type'],
): Stream {
  const { span } = step;
  if (left.fields.size + right.fields.size > MOST_FIELDS) {
    step.context.report('too-many-fields', span, { name: step.name, limit: String(MOST_FIELDS) });
    return left;
  }
  const taken = new Set([...left.fields, ...leftKeys.map((key) => key.toLowerCase())]);
  const rename = [...new Set([...right.fields, ...rightKeys.map((key) => key.toLowerCase())])]
    .filter((name) => taken.has(name))
    .map((name): [string, string] => [name, freeName(name, taken)]);
  // Behind a table's `*` there may be more of the same names, which must not be taken for the left's.
  const except = right.complete ? [] : [...left.fields].filter((name) => !rename.some(([from]) => from === name));
  const keys = leftKeys.map((key, index) => [field(key, span, 'main'), field(rightKeys[index] ?? key, span, 'other')]);
  return step.lookUp(left, right, keys, [star(span, { qualifier: ['other'], except, rename })], type);
}
