import type { MappedText } from '../../model/mappedText';
import type { Clause } from '../../model/query';
import { as, constant, derived, nameOf } from '../flow/clauses';
import type { Stream } from '../flow/Flow';
import { parseFormula } from '../flow/parseFormula';
import type { StepReaders } from './KettleStep';

const JAVA_WORDS =
  /^(?:new|null|true|false|instanceof|int|long|double|float|boolean|java|org|math|string|integer|bigdecimal|system|character)$/;

/** The steps that hold formulas or code. None of it is run. */
export const codeSteps: StepReaders = {
  'Formula Janino': (step) =>
    step.xml.all('formula').reduce((stream, entry) => {
      const source = entry.get('formula_string').mapped;
      const value = step.type === 'Formula' ? openFormula(source) : javaExpression(source, stream);
      const replaced = entry.get('replace_field').text;
      if (replaced) return step.flow.set(stream, [as(replaced, value)], step.span);
      return step.append([as(entry.get('field_name').text, value)], stream);
    }, step.input),

  JavaFilter: (step) => step.flow.filter(step.input, javaExpression(step.xml.get('condition').mapped, step.input)),

  'ScriptValueMod ScriptValue Script': async (step) => {
    const { JavaScript } = await import('./JavaScript');
    const script = new JavaScript(step.input);
    for (const part of step.xml.all('jsScripts', 'jsScript', 'jsScript_script')) script.read(part.mapped);
    script.read(step.xml.get('script').mapped);
    const outputs = step.xml.all('fields', 'field').map((entry) => {
      const name = entry.get('name').text;
      return {
        replaces: entry.get('replace').text === 'Y',
        name,
        rename: entry.get('rename').text,
        value: script.valueOf(name, entry.span),
      };
    });
    // A field to replace is found by the variable's name, or else by the new name.
    const items = outputs.map(({ replaces, name, rename, value }) =>
      as(replaces && step.input.fields.has(name.toLowerCase()) ? name : rename || name, value),
    );
    const kept = script.rowConditions(step.span);
    const rows = kept
      ? step.flow.select([{ stream: step.input, alias: 'row' }], step.span, { where: [kept] })
      : step.input;
    return step.flow.set(rows, items, step.span);
  },

  UserDefinedJavaClass: (step) => {
    const code = step.xml
      .all('definitions', 'definition', 'class_source')
      .map(({ text }) => text)
      .join('\n');
    const read = [...code.matchAll(/Fields\.In\s*,\s*"([^"]+)"/g)].map(([, name = '']) => name);
    const value = read.length > 0 ? derived('Java', [...new Set(read)], step.span) : constant(step.span);
    const doubt = step.context.unknownStep(step.name, step.type, step.span);
    const items = step.fieldsAt('fields', 'field', 'field_name').map(({ text }) => as(text, { ...value, doubt }));
    return step.flow.set(step.input, items, step.span);
  },
};

/** Fields stand in brackets: `IF([a] > 0; [b]; 0)`. */
function openFormula(source: MappedText): Clause {
  return parseFormula(source, {
    lexical: { identifierQuotes: '[', stringQuotes: '"' },
    name: (parts, span, quoted) => (quoted ? nameOf(parts.join('.'), span) : undefined),
  });
}

function javaExpression(source: MappedText, { fields, complete }: Stream): Clause {
  return parseFormula(source, {
    lexical: { identifierQuotes: '', stringQuotes: `"'`, backslashEscapes: true, lineComments: ['//'] },
    conditional: 'ternary',
    name: ([name = ''], span) =>
      fields.has(name) || (!complete && !JAVA_WORDS.test(name)) ? nameOf(name, span) : undefined,
  });
}
