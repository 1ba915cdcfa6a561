import type { LineageGraph } from '../LineageGraph';
import type { Place } from '../place';
import { trace } from '../trace';
import type { Change } from './change';

/** Everything downstream of some changes, nearest first, in the graph of their diff's `union`. */
export function downstreamOf(changes: readonly Change[], union: LineageGraph): Place[] {
  const places = changes.map(({ place }) => place);
  return trace(union, places, 'downstream').reached.map(({ place }) => place);
}
