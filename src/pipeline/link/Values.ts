import { cached } from '../../model/cached';
import type { Value } from '../../model/linked';
import { identity } from './identity';
import { mentionsOf } from './mentions';

/** Makes each column value once, so that equal ones are identical and a loop can tell when it has nothing to add. */
export class Values {
  private readonly made = new Map<string, Value>();
  /** For each value, one bit for each place that reads a table on its way. */
  private readonly origins = new Map<Value, bigint>();
  private readonly sessions = new Map<string, number>();
  private readonly bits = new Map<string, bigint>();

  /** `site` is the part of the program that computes it, and `part` tells apart the values of one site. */
  make<V extends Value>(site: object, part: string | number, value: V): V {
    const { session, searchPath, catalog, variables = [] } = value.context;
    const sessionNumber = cached(this.sessions, session, () => this.sessions.size);
    const place = `${identity(site)} ${part} ${sessionNumber} ${searchPath.length > 0 ? searchPath : ''} ${catalog ?? ''}`;
    let key = place;
    for (const [name, values] of variables) {
      key += ` ${name}=`;
      for (const used of values) key += `${identity(used)},`;
    }
    return cached(this.made, key, () => {
      const inherited = [...variables].flatMap(([, values]) => values);
      const picksField = inherited.some(({ kind }) => kind === 'row');
      const node = value.kind === 'expr' ? value.expr : value.query;
      const reads =
        value.kind === 'column' || (value.kind === 'expr' && picksField) || mentionsOf(node).sources.length > 0;
      this.origins.set(value, (reads ? this.bitOf(place) : 0n) | this.originsOf(inherited));
      return value;
    }) as V;
  }

  originsOf(values: Value[]): bigint {
    let all = 0n;
    for (const value of values) all |= this.origins.get(value) ?? this.bitOf(`${identity(value)}`);
    return all;
  }

  /** Of many values, only those that add an origin. The rest differ in how they are computed, not in from what. */
  pruned(values: Value[]): Value[] {
    let seen = 0n;
    return values.filter((value) => {
      const before = seen;
      seen |= this.originsOf([value]);
      return seen !== before;
    });
  }

  private bitOf(place: string): bigint {
    return cached(this.bits, place, () => 1n << BigInt(this.bits.size));
  }
}
