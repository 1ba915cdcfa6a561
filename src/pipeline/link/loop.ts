import { isQuery } from '../../model/madeSyntax';
import type { Loop, Step } from '../../model/program';
import type { Expr, Query } from '../../model/query';
import { type Binding, joinBindings, UNBOUND, valuesIn } from './binding';
import { type Datum, UNKNOWN } from './datum';
import { stepsIn } from './nesting';
import { only } from './possible';
import type { Run } from './Run';
import type { Changes } from './Scope';
import { assign, named } from './variables';

/** Each pass carries values one assignment further back round the loop. */
const MOST_PASSES = 12;

/** `FOR i IN 1..n` runs once for each value, unless it and the loops around it would turn more often than this. */
const MOST_COUNTED_TURNS = 64;

const isRange = (of: Query | Expr) => of.kind === 'call' && of.name === '..';

export async function runLoop(run: Run, { each, body }: Loop): Promise<void> {
  if (!each) return repeat(run, body);
  const { name, of, span = [0, 0] } = each;
  const source = isQuery(of) ? await run.fetch({ from: of, span }) : await run.bind(of);
  const isListed = (datum: Datum) =>
    datum.kind === 'list' && !(isRange(of) && datum.items.length * run.turns > MOST_COUNTED_TURNS);
  const others = source.options.filter(({ datum }) => !isListed(datum));
  for (const { datum } of source.options) {
    if (datum.kind !== 'list' || !isListed(datum)) continue;
    const inside = run.with({ turns: run.turns * datum.items.length });
    for (const item of [...datum.items]) {
      if (!run.root.affords(run, span)) return;
      assign(run, name, { ...only(item), values: source.values }, { local: true });
      await inside.steps(body);
    }
  }
  if (others.length === 0) return;
  // An element of an unknown list is named after the loop's variable, not after the list.
  const options = others.map((option) =>
    option.datum.kind === 'unknown' || option.datum.kind === 'list' ? { ...option, datum: UNKNOWN } : option,
  );
  assign(run, name, { ...source, options, table: false }, { local: true });
  await repeat(run, body);
}

/** A loop of unknown length. Strings are as one pass leaves them; columns are followed until none is added. */
async function repeat(run: Run, body: Step[]): Promise<void> {
  forgetCounters(run, body);
  const { journal, values } = run.root;
  const origins = (binding?: Binding) => (binding ? values.originsOf(valuesIn(binding)) : 0n);
  const outer = journal.read;
  const read = outer ?? new Set();
  journal.read = read;
  let first: Changes | undefined;
  for (let pass = 0, grew = true; grew && pass < MOST_PASSES; pass++) {
    const { changes } = await journal.attempt(() => run.steps(body));
    first ??= changes;
    grew = false;
    for (const [scope, variables] of changes) {
      for (const [name, after] of variables) {
        const before = scope.variables.get(name);
        if ((origins(after) & ~origins(before)) === 0n) continue;
        // What was undeclared may have been read unseen, unless it is the linker's own.
        grew ||= before ? read.has(before) : !name.startsWith('(');
        scope.define(name, before ? withStringsOf(before, joinBindings([before, after])) : after);
      }
    }
  }
  journal.read = outer;
  for (const [scope, variables] of first ?? []) {
    for (const [name, after] of variables) {
      scope.define(name, withStringsOf(after, joinBindings([after, scope.variables.get(name) ?? after])));
    }
  }
}

function withStringsOf({ options, cut }: Binding, binding: Binding): Binding {
  return { ...binding, options, cut };
}

/** `i` is 1 only the first time round, so `'part_' || i` is `part_${i}`. */
function forgetCounters(run: Run, body: Step[]): void {
  for (const step of stepsIn(body)) {
    const before = step.kind === 'assign' && !step.element ? run.scope.peek(step.name) : undefined;
    if (step.kind !== 'assign' || !before) continue;
    const counts = before.options.some(({ datum }) => datum.kind === 'text' && /^\d+$/.test(datum.text.text));
    if (counts) assign(run, step.name, withStringsOf(named(UNBOUND, step.name), before));
  }
}
