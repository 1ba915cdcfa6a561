import { type Binding, valuesIn } from './binding';
import type { Returned } from './call';
import { identity } from './identity';
import { keyOf } from './possible';
import type { Run } from './Run';

/**
 * The calls that a session has made, so that an equal one is not run again. Most calls are of logging routines and
 * differ only in their messages, so a routine that does nothing with its strings is remembered without them.
 */
export class CallMemory {
  private readonly exact = new Map<string, Returned>();
  private readonly stringless = new Map<string, { returned: Returned; givesStrings: boolean }>();

  /** `args` has each parameter's arguments. */
  async recall(run: Run, routine: object, args: Binding[][], make: () => Promise<Returned>): Promise<Returned> {
    const { root, session } = run;
    const state = () => `${root.journal.sharedChanges} ${root.stringsRun}`;
    const before = state();
    const columns = args.map((given) => given.map((value) => valuesIn(value).map(identity)).join('|') + given.length);
    const place = `${identity(routine)} ${root.journal.sharedChanges} ${identity(session.namespace)} ${identity(session.temps)}`;
    const key = `${place} ${columns.join(';')}`;
    const known = this.stringless.get(key);
    if (known && (run.inStatement || !known.givesStrings)) return known.returned;

    const strings = args.flat().flatMap(stringsIn);
    const exactKey = `${key} ${strings.join('\0')}`;
    const same = this.exact.get(exactKey);
    // It may have run strings, which those who called it must know of.
    if (same && !known) root.stringsRun++;
    if (same) return same;
    const returned = await make();
    this.exact.set(exactKey, returned);
    if (state() !== before) return returned;
    const isString = (text: string) => /^(?:'(?!\d+$)|#)/.test(text) || (text !== '' && strings.includes(text));
    const givesStrings = [returned.value, ...returned.outs.values()].flatMap(stringsIn).some(isString);
    this.stringless.set(key, { returned, givesStrings });
    return returned;
  }
}

function stringsIn({ options, fields }: Binding): string[] {
  const own = options.map(({ datum }) => keyOf(datum));
  return fields ? [...own, ...[...fields.values()].flatMap(stringsIn)] : own;
}
