import { fillDict } from './attributes';
import { withinLimit } from './limits';
import { type Callable, callable, entity, numberOf, Unknown, type Value } from './value';

const dict: Callable = ([entries], named) => fillDict(new Map(), entries, named);

/** The functions that every Jinja template has. */
export const GLOBALS = new Map<string, Callable>([
  ['dict', dict],
  ['namespace', dict],
  ['range', range],
  ['joiner', callable('sep', joiner)],
  ['cycler', cycler],
]);

function range(args: Value[]): Value {
  const unknown = args.find((bound) => bound instanceof Unknown);
  if (unknown) return unknown.ask('range');
  const [start = 0, end = 0, step = 1] = (args.length === 1 ? [0, ...args] : args).map((bound) => numberOf(bound));
  const length = withinLimit('items', Math.ceil((end - start) / (step || 1)));
  return Array.from({ length }, (_, index) => start + index * step);
}

function joiner(separator: Value = ', '): Callable {
  let calls = 0;
  return () => (calls++ === 0 ? '' : separator);
}

function cycler(items: Value[]): Value {
  let calls = 0;
  return entity({ next: () => items[calls++ % items.length] });
}
