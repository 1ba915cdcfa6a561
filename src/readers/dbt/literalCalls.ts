import { parseTemplate } from '../../sql/jinja/parseTemplate';
import type { Node } from '../../sql/jinja/syntax';

/** Comments of Python and Jinja are matched so that they are passed over. */
const CALL = /\{#[\s\S]*?(?:#\}|$)|^[ \t]*#.*|\b(?:ref|source|config)\s*\([^()]*\)/gm;

/** The plain `ref`, `source` and `config` calls of code that cannot be rendered: Python, or Jinja with a mistake. */
export function literalCalls(code: string): Node[] {
  return Array.from(code.matchAll(CALL)).flatMap(({ 0: call, index }): Node[] => {
    if (!/^\w+\s*\(\s*(?:["'{]|\w+\s*=)/.test(call)) return [];
    try {
      return parseTemplate(`{% do ${call} %}`).map((node) => ({ ...node, span: [index, index + call.length] }));
    } catch {
      return [];
    }
  });
}
