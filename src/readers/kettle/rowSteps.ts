import { groupBy } from '../../model/groupBy';
import type { Clause } from '../../model/query';
import { aggregated, as, chosenBy, constant, derived, field, lowerCased, operation, star } from '../flow/clauses';
import type { Stream } from '../flow/Flow';
import type { XmlElement } from '../syntax/XmlElement';
import { without } from './fieldSteps';
import type { KettleStep, StepReaders } from './KettleStep';

/** The steps that filter, sort, group or reshape rows. */
export const rowSteps: StepReaders = {
  'Dummy Append PrioritizeStreams WriteToLog Abort Delay BlockingStep BlockUntilStepsFinish DetectEmptyStream SampleRows ReservoirSampling CloneRow SetVariable RowsToResult FilesToResult MappingOutput Mail ProcessFiles SFTPPut ZipFile SyslogMessage':
    (step) => step.input,

  FilterRows: (step) => filtered(step, step.input, step.xml.get('compare', 'condition')),
  SwitchCase: (step) => step.flow.select(step.input, step.span, { where: step.fieldsAt('fieldname') }),
  Validator: (step) => step.flow.select(step.input, step.span, { where: step.fieldsAt('validator_field', 'name') }),
  'SortRows SortedMerge': (step) =>
    step.flow.select(step.input, step.span, { orderBy: step.fieldsAt('fields', 'field', 'name') }),
  'Unique UniqueRowsByHashSet': (step) => {
    const unique = step.flow.select(step.input, step.span, { groupBy: step.fieldsAt('fields', 'field', 'name') });
    return step.appendConstants([step.text('count_field')], unique);
  },

  'GroupBy MemoryGroupBy AnalyticQuery': (step) => {
    const keys = step.fieldsAt('group', 'field', 'name');
    const keepsRows = step.isOn('all_rows') || step.type === 'AnalyticQuery';
    const results = step.xml.all('fields', 'field').map((entry) => {
      const how = entry.get('type').text;
      const value = derived(how, [how === 'COUNT_ANY' ? '' : entry.get('subject').text], entry.span);
      return as(entry.get('aggregate').text, aggregated(value, keepsRows ? keys : undefined));
    });
    if (keepsRows) return step.appendConstants([step.text('linenr_fieldname')], step.append(results));
    return step.flow.select(step.input, step.span, { items: [...keys, ...results], groupBy: keys });
  },

  Denormaliser: (step) => {
    const key = step.text('key_field');
    const entries = step.xml.all('fields', 'field');
    const valueField = (entry: XmlElement) => entry.get('field_name').text;
    const targets = entries.map((entry) =>
      as(entry.get('target_name').text, chosenBy([key], field(valueField(entry), entry.span))),
    );
    const except = lowerCased([key, ...entries.map(valueField), ...targets.map(({ alias = '' }) => alias)]);
    const items = [star(step.span, { except }), ...targets];
    return step.flow.select(step.input, step.span, { items, groupBy: step.fieldsAt('group', 'field', 'name') });
  },

  Normaliser: (step) => {
    const entries = step.xml.all('fields', 'field');
    const namesIn = (group: XmlElement[]) => group.map((entry) => entry.get('name').text);
    const targets = [...groupBy(entries, (entry) => entry.get('norm').text)].map(([name, group]) =>
      as(name, derived(step.type, namesIn(group), step.span)),
    );
    const added = [as(step.text('typefield'), constant(step.span)), ...targets];
    const except = lowerCased([...namesIn(entries), ...added.map(({ alias = '' }) => alias)]);
    return step.flow.select(step.input, step.span, { items: [star(step.span, { except }), ...added] });
  },

  'Flattener Flatterner': (step) => {
    const from = step.text('field_name');
    const items = step.fieldsAt('fields', 'field', 'name').map(({ text, span }) => as(text, field(from, span)));
    return without(step, step.append(items), [from]);
  },
};

/** Applies one of Kettle's conditions, which is a tree of comparisons. */
export function filtered(step: KettleStep, stream: Stream, condition: XmlElement): Stream {
  const fields: Clause[] = [];
  const texts: string[] = [];
  const pending = [condition];
  for (let part = pending.pop(); part; part = pending.pop()) {
    const inner = part.all('conditions', 'condition');
    for (const one of inner.reverse()) pending.push(one);
    if (inner.length > 0) continue;
    const [left, right] = [part.get('leftvalue'), part.get('rightvalue')];
    for (const { text, span } of [left, right]) if (text) fields.push(field(text, span));
    const words = [part.get('operator'), left, part.get('function'), right, part.get('value', 'text')];
    texts.push(
      words
        .map(({ text }) => text)
        .filter((text) => text && text !== '-')
        .join(' '),
    );
  }
  return step.flow.filter(stream, {
    expr: operation(fields.map(({ expr }) => expr)),
    text: texts.join(' '),
    span: condition.span,
  });
}
