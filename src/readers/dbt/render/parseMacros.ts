import type { Finding } from '../../../model/reading';
import { findingOf } from '../../../sql/jinja/Interpreter';
import { parseTemplate } from '../../../sql/jinja/parseTemplate';
import type { Macro } from '../../../sql/jinja/syntax';

const LANDMARK = /\{#[\s\S]*?(?:#\}|$)|\{%[-+]?\s*((?:end)?(?:macro|raw))\b/g;

/** As in dbt, only the macros of a file count, and not what stands between them. A broken one costs only itself. */
export function parseMacros(text: string): { macros: Map<string, Macro>; findings: Finding[] } {
  const macros = new Map<string, Macro>();
  const findings: Finding[] = [];
  const parse = (offset: number, source: string) => {
    try {
      for (const node of parseTemplate(source)) if (node.kind === 'macro') macros.set(node.name, node.macro);
    } catch (thrown) {
      const finding = findingOf(thrown, 0);
      findings.push({ ...finding, offset: Math.min(offset + finding.offset, text.length) });
    }
  };

  let [depth, start, isRaw] = [0, 0, false];
  for (const { 0: tag, 1: keyword, index } of text.matchAll(LANDMARK)) {
    if (keyword === 'raw' || keyword === 'endraw') isRaw = keyword === 'raw';
    if (isRaw) continue;
    if (keyword === 'macro' && depth++ === 0) start = index;
    if (keyword === 'endmacro' && depth > 0 && --depth === 0) parse(start, `${text.slice(start, index) + tag} %}`);
  }
  if (depth > 0) parse(start, text.slice(start));
  return { macros, findings };
}
