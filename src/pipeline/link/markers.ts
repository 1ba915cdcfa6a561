import { type MappedText, replaceMapped } from '../../model/mappedText';
import { type Binding, joinBindings, UNBOUND } from './binding';
import type { Given } from './call';
import type { Run } from './Run';

/** Comments, strings and casts are matched too, so that what they hold is passed over. */
const MARKER = /--.*|\/\*[\s\S]*?\*\/|'[^']*'|"[^"]*"|::|\$\{[^{}]*\}|(\?|(?<!\w):\w+)/g;

const UNKNOWN_PART = /N?'\$\{([^{}]*)\}'|\$\{([^{}]*)\}(?![\w.])/g;
/** What stands before a value: an operator, or the start of a VALUES list. */
const BEFORE_VALUE = /(?:[=<>+*/-]|\bvalues\s*\((?:[^;]*,)?)\s*$/i;
const LOOK_BACK = 2000;

/**
 * Gives a name to each value that reaches a string from outside: its binds, and the variables that were spliced
 * into it. `declared` is the parameter list of `sp_executesql`.
 */
export function withMarkers(run: Run, source: MappedText, given: Given[], declared?: string) {
  const markers = new Map<string, Given>();
  const variables = new Map<string, Binding>();
  const mark = (name: string, bind?: Given) => {
    if (!bind) return;
    markers.set(name, bind);
    variables.set(name, joinBindings([variables.get(name) ?? [], bind.value].flat()));
  };

  const declaredNames = declared?.toLowerCase().match(/@\w+/g) ?? [];
  for (const [index, bind] of given.entries()) {
    mark(bind.name ?? declaredNames[index] ?? `$${index + 1}`, bind);
  }
  // Oracle binds a statement's markers by position, but a block's by name.
  const byName = /^\s*(begin|declare)\b/i.test(source.text);
  let position = 0;
  let text = source;
  if (given.some(({ name }) => name === undefined)) {
    text = replaceMapped(source, MARKER, ([, marker]) => {
      if (marker === undefined) return undefined;
      const name = marker === '?' ? `@bind${position + 1}` : marker.toLowerCase();
      if (!(byName && markers.has(name))) mark(name, given[position++]);
      return marker === '?' ? name : undefined;
    });
  }
  if (!text.text.includes('${')) return { text, markers, variables };
  text = replaceMapped(text, UNKNOWN_PART, ({ 1: quoted, 2: name = quoted, index, input }) => {
    const values = run.root.spliced.get(name ?? '')?.();
    if (!values || !(quoted || BEFORE_VALUE.test(input.slice(Math.max(0, index - LOOK_BACK), index)))) return undefined;
    variables.set(`@${name}`, { ...UNBOUND, values });
    return `@${name}`;
  });
  return { text, markers, variables };
}
