import type { Span } from '../../model/lineage';
import { isQuery } from '../../model/madeSyntax';
import type { Loop, Step } from '../../model/program';
import { type Binding, joinBindings, UNBOUND, valuesIn } from './binding';
import { valuesOf } from './capture';
import { type Datum, UNKNOWN } from './datum';
import { evaluate } from './evaluate';
import { stepsIn } from './nesting';
import { dataOf, only, type Possible } from './possible';
import type { Run } from './Run';
import type { Changes } from './Scope';
import { assign, named } from './variables';

/** Each pass carries values one assignment further back round the loop. */
const MOST_PASSES = 12;

/** `FOR i IN 1..n` runs once for each value, unless it and the loops around it would turn more often than this. */
const MOST_COUNTED_TURNS = 64;

export async function runLoop(run: Run, { each, counter, body }: Loop): Promise<void> {
  const counted = counter && countOf(run, await evaluate(run, counter.range), body);
  if (counter && counted) return turn(run, counted, body, (item) => assign(run, counter.name, only(item)));
  if (!each) return repeat(run, body);

  const { name, of, span = [0, 0] } = each;
  const take = (value: Binding) => assign(run, name, value, { local: true });
  const source = isQuery(of) ? await run.fetch({ from: of, span }) : await run.bind(of);
  if (of.kind === 'call' && of.name === '..') {
    const numbers = countOf(run, source, body);
    if (numbers) return turn(run, numbers, body, (item) => take(only(item)));
    // A counter comes from where it starts, not from where it ends.
    take({ ...UNBOUND, values: of.args[0] && valuesOf(run, of.args[0]) });
    return repeat(run, body);
  }
  const items = dataOf(source).flatMap((datum) => (datum.kind === 'list' ? datum.items : []));
  await turn(run, items, body, (item) => take({ ...only(item), values: source.values }), span);
  // An element of an unknown list is named after the loop's variable, not after the list.
  const options = source.options
    .filter(({ datum }) => datum.kind !== 'list')
    .map((option) => (option.datum.kind === 'unknown' ? { ...option, datum: UNKNOWN } : option));
  if (options.length === 0) return;
  take({ ...source, options, table: false });
  await repeat(run, body);
}

/** A range's numbers, if they are few and could end up in a name. */
function countOf(run: Run, range: Possible, body: Step[]): Datum[] | undefined {
  const [datum, other] = dataOf(range);
  if (datum?.kind !== 'list' || other || datum.items.length * run.turns > MOST_COUNTED_TURNS) return undefined;
  const usesStrings = (step: Step) =>
    step.kind === 'execute' ||
    step.kind === 'invoke' ||
    (step.kind === 'assign' && /['"]/.test(step.value?.text ?? ''));
  return stepsIn(body).some(usesStrings) ? datum.items : undefined;
}

async function turn(run: Run, items: Datum[], body: Step[], take: (item: Datum) => void, span?: Span): Promise<void> {
  const inside = run.with({ turns: run.turns * items.length });
  for (const item of items) {
    if (!run.root.affords(run, span ?? run.container?.span ?? [0, 0])) return;
    take(item);
    await inside.steps(body);
  }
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
