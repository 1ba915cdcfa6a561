import type { Value } from '../../model/linked';
import { cached, identity } from './identity';
import { mentionsOf } from './mentions';

/** Makes each column value once, so that equal ones are identical and a loop can tell when it has nothing to add. */
export class Values {
  private readonly made = new Map<string, Value>();
  /** For each value, one bit for each place that reads a table on its way. */
  private readonly origins = new Map<Value, bigint>();
  private readonly bits = new Map<string, bigint>();

  /** `site` is the part of the program that computes it, and `part` tells apart the values of one site. */
  make<V extends Value>(site: object, part: string | number, value: V): V {
    const { session, searchPath, catalog, variables = [] } = value.context;
    const place = `${identity(site)} ${part} ${session} ${searchPath} ${catalog}`;
    const used = [...variables].map(([name, values]) => `${name}=${values.map(identity)}`);
    return cached(this.made, `${place} ${used.join(' ')}`, () => {
      const reads = value.kind !== 'expr' || mentionsOf(value.expr).sources.length > 0;
      const own = reads ? cached(this.bits, place, () => 1n << BigInt(this.bits.size)) : 0n;
      this.origins.set(value, own | this.originsOf([...variables].flatMap(([, values]) => values)));
      return value;
    }) as V;
  }

  originsOf(values: Value[]): bigint {
    return values.reduce((all, value) => all | (this.origins.get(value) ?? 0n), 0n);
  }
}
