import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, parseSync, Visitor } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const HELPERS = `import { flat as _flat, flatMap as _flatMap, NOTHING as _NOTHING } from ${JSON.stringify(`${SOURCE}model/fastPaths.ts`)};`;

type Edit = [start: number, end: number, text: string];

/**
 * Two everyday idioms are over ten times slower in Node 20 than code that means the same, which costs up to a tenth
 * of an analysis. The source keeps the idioms, and the build changes them.
 */
export function aroundSlowPaths(): Plugin {
  return {
    name: 'around-slow-paths',
    transform: {
      filter: { id: /(?<!\.test)\.ts$/ },
      // No line moves, so the earlier source map still holds.
      handler: (code, id) => (id.startsWith(SOURCE) ? { code: rewritten(code), map: null } : undefined),
    },
  };
}

export function rewritten(code: string): string {
  const edits: Edit[] = [];
  let openChains = 0;
  new Visitor({
    // `{ ...a, b }` gives each object a hidden class of its own, unless something else is spread first.
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second) edits.push([first.start, first.start, '..._NOTHING, ']);
    },
    ChainExpression: () => void openChains++,
    'ChainExpression:exit': () => void openChains--,
    // The built-in `flatMap` and `flat` have no fast path for arrays.
    CallExpression({ callee, start, arguments: args }) {
      if (callee.type !== 'MemberExpression' || callee.computed || openChains > 0) return;
      const name = code.slice(callee.property.start, callee.property.end);
      if (!(name === 'flatMap' && args.length === 1) && !(name === 'flat' && args.length === 0)) return;
      edits.push([start, start, `_${name}(`], [callee.property.start - 1, code.indexOf('(', callee.end) + 1, ', ']);
    },
  }).visit(parseSync('module.ts', code).program);

  let result = edits.length > 0 ? HELPERS : '';
  let done = 0;
  for (const [start, end, text] of edits.sort((a, b) => a[0] - b[0])) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}
