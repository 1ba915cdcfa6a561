import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import { type MappedText, originOf, replaceMapped, sliceMapped } from '../../model/mappedText';
import type { Finding } from '../../model/reading';
import { JsonNode } from './JsonNode';
import { malformed } from './malformed';

export const MAX_JSON_DEPTH = 200;

/** Comments, strings in either quotes, brackets, and a `${variable}` that stands for a whole value. */
const LANDMARK =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|\$\{[\w.:-]+\}|\$\w+|[[\]{}]/g;
const ESCAPE = /\\(?:u([\da-fA-F]{4})|([\s\S]))/g;
const ESCAPED = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' }));

/**
 * Reads JSON as leniently as ETL tools do: with comments, trailing commas, single quotes, raw line breaks in strings
 * and unquoted variables. After a syntax error, the tree holds what could still be read.
 *
 * JSON inside a string is read by passing that string's `mapped` text.
 */
export function parseJson(source: MappedText): { root: JsonNode; findings: Finding[] } {
  const offsetOf = (at: number) => originOf(source, at, at)[0];
  const { masked, tooDeepAt } = withPlainStrings(source.text);
  if (tooDeepAt !== undefined) {
    const params = { format: 'JSON', limit: String(MAX_JSON_DEPTH) };
    const findings: Finding[] = [{ code: 'nested-too-deep', params, offset: offsetOf(tooDeepAt) }];
    return { root: new JsonNode(undefined, originOf(source, 0, 0)), findings };
  }
  const errors: ParseError[] = [];
  const tree = parseTree(masked, errors, { allowTrailingComma: true });
  const findings = errors.slice(0, 1).map(({ offset }) => malformed('JSON', source, offset));
  return { root: tree ? toNode(tree, source) : new JsonNode(undefined, originOf(source, 0, 0)), findings };
}

export function unescapeJson(source: MappedText): MappedText {
  if (!source.text.includes('\\')) return source;
  return replaceMapped(source, ESCAPE, ([, hex, letter = '']) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPED.get(letter) ?? letter),
  );
}

/** Puts a blank string of the same length in the place of each string. Values are then taken from the real text. */
function withPlainStrings(text: string): { masked: string; tooDeepAt?: number } {
  let depth = 0;
  let tooDeepAt: number | undefined;
  const masked = text.replace(LANDMARK, (found, at: number) => {
    if (found === '{' || found === '[') {
      if (++depth > MAX_JSON_DEPTH) tooDeepAt ??= at;
    } else if (found === '}' || found === ']') depth = Math.max(0, depth - 1);
    else if (found.length > 1 && (found[0] === '$' || (found[0] !== '/' && found.at(-1) === found[0]))) {
      return `"${' '.repeat(found.length - 2)}"`;
    }
    return found;
  });
  return { masked, tooDeepAt };
}

function toNode(node: Node, source: MappedText): JsonNode {
  const span = originOf(source, node.offset, Math.min(node.offset + node.length, source.text.length));
  const children = node.children ?? [];
  if (node.type === 'null') return new JsonNode(undefined, span);
  if (node.type === 'array') {
    const items = children.map((child) => toNode(child, source));
    return new JsonNode(items, span);
  }
  if (node.type !== 'object') return new JsonNode(() => scalar(node, source), span);
  const entries: [string, JsonNode][] = [];
  for (const { children: [key, value] = [] } of children) {
    if (key && value) entries.push([scalar(key, source).text, toNode(value, source)]);
  }
  return new JsonNode({ entries }, span);
}

function scalar({ type, offset, length }: Node, source: MappedText): MappedText {
  const quote = type === 'string' && length > 1 && source.text[offset] !== '$' ? 1 : 0;
  return unescapeJson(sliceMapped(source, offset + quote, offset + length - quote));
}
