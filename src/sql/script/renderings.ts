import type { MappedText } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Finding, ReadOptions } from '../../model/reading';

/** Not `'{{1,2},{3,4}}'` or `'{{"a"}}'`, which are arrays, nor `LIKE '{%}'`. */
const JINJA = /\{\{-?\s*[A-Za-z_(]|\{%[-+]?\s*[a-z]{2}|\{#[\s-]/;
const IN_COMMENT_OR_STRING = /--.*|'[^'\r\n]*'/g;

/** The texts that a script comes to: itself or, for a Jinja template, enough renderings to cover every branch. */
export async function renderings(source: MappedText, options: ReadOptions, findings: Finding[]): Promise<MappedText[]> {
  if (options.rendered || !JINJA.test(source.text)) return [source];
  const { renderTemplate } = await import('../jinja/renderTemplate');
  const rendered = renderTemplate(source, options.variables);
  const failed = rendered.renderings.length === 0;
  if (!failed || JINJA.test(source.text.replace(IN_COMMENT_OR_STRING, ''))) findings.push(...rendered.findings);
  return failed ? [source] : rendered.renderings;
}

/** The steps of several renderings, with each statement that they share taken once. */
export function withoutRepeats(readings: Step[][]): Step[] {
  if (readings.length === 1) return readings[0] as Step[];
  const seen = new Set<string>();
  return readings.flatMap((steps) => {
    const keys = steps.map((step) =>
      'sql' in step && 'span' in step ? `${step.span[0]} ${step.sql}` : JSON.stringify(step),
    );
    const fresh = steps.filter((step, index) => step.kind === 'use' || !seen.has(keys[index] as string));
    for (const key of keys) seen.add(key);
    return fresh;
  });
}
