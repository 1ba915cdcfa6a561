import { cached } from '../../model/cached';
import type { Routine, Step } from '../../model/program';
import { type Binding, UNBOUND, union, valuesIn } from './binding';
import type { Returned } from './call';
import { identity } from './identity';
import { mentionsOf } from './mentions';
import { stepsIn } from './nesting';
import { keyOf } from './possible';
import type { Callee } from './Routines';
import type { Run } from './Run';

/** Each parameter's arguments. */
type Arguments = Binding[][];

/** What a caller wants of a result. A stored statement takes only the columns behind it. */
export type ResultUse = 'strings' | 'columns';

/** What the project's runs have shown of one routine. */
export interface Experience {
  runs: number;
  /** With those of the routines that it called. */
  steps: number;
  active: number;
  runsStrings: boolean;
  /** Whether it has set a variable or filled a temp table that outlives the call. */
  keepsStrings: boolean;
  /** What it gave when no argument held a column. */
  own?: Returned;
  /** The combinations of known strings that it has been given. */
  strings: Set<string>;
  summarised?: boolean;
}

/** A routine is run for every call until it has cost this many steps, and always if one run costs only a few. */
const ALLOWANCE = 1000;
const FEW_STEPS = 25;

/**
 * Decides which calls of stored routines to follow. Following all would take exponential time in real libraries, so
 * equal calls run once, and a costly routine runs again only for arguments that could give new lineage.
 */
export class CallMemory {
  private readonly equal = new Map<string, Returned>();
  /** For each parameter of each routine, the columns that it has been given. */
  private readonly columns = new Map<Callee, bigint[]>();
  private readonly globalsSeen = new Map<Callee, number>();

  async follow(
    run: Run,
    callee: Callee,
    args: Arguments,
    enter: (withColumns: boolean) => Promise<Returned>,
    use: ResultUse = 'strings',
  ): Promise<Returned> {
    const { root, session, linker } = run;
    const experience = cached(linker.experience, callee, inexperience);
    const origins = args.map((given) => root.values.originsOf(given.flatMap(valuesIn)));
    const strings = needsStrings(callee.routine, experience, use) ? args.map((given) => given.flatMap(stringsIn)) : [];
    const state = [root.journal.sharedChanges, identity(session.namespace), identity(session.temps)];
    const key = [identity(callee), ...state, ...origins.map((bits) => bits.toString(32)), ...strings].join('\0');

    const returned = this.equal.get(key);
    if (returned) return skipped(run, experience, returned);
    const bringsNews = [this.noteColumns(callee, origins), noteStrings(experience, strings)].includes(true);
    const isCostly = experience.active > 0 || experience.steps > Math.max(ALLOWANCE, FEW_STEPS * experience.runs);
    const isWorthIt = bringsNews && (experience.active === 0 || !isRecursing(run));
    if (this.isDueAtTop(run, callee, experience) || !isCostly || isWorthIt) {
      const fresh = await measured(run, experience, () => enter(true));
      if (origins.every((bits) => bits === 0n)) experience.own = fresh;
      this.equal.set(key, fresh);
      return fresh;
    }
    reportSummary(run, callee, experience);
    if (experience.active === 0) experience.own ??= await measured(run, experience, () => enter(false));
    return skipped(run, experience, summary(experience.own, args));
  }

  /** At the top of a run, a call may also matter for the globals, temp tables or trigger rows that it shares. */
  private isDueAtTop({ root, caller, activation }: Run, callee: Callee, { runsStrings }: Experience): boolean {
    if (activation.callee && caller?.activation.callee) return false;
    const hasChanged = this.globalsSeen.get(callee) !== root.journal.sharedChanges;
    this.globalsSeen.set(callee, root.journal.sharedChanges);
    return hasChanged || (runsStrings && !activation.callee);
  }

  private noteColumns(callee: Callee, origins: bigint[]): boolean {
    const before = this.columns.get(callee) ?? [];
    this.columns.set(
      callee,
      origins.map((bits, index) => bits | (before[index] ?? 0n)),
    );
    return origins.some((bits, index) => (bits & ~(before[index] ?? 0n)) !== 0n);
  }
}

function inexperience(): Experience {
  return { runs: 0, steps: 0, active: 0, runsStrings: false, keepsStrings: false, strings: new Set() };
}

/** Each run takes every branch, so one shows whether its strings can go anywhere. A logger's messages cannot. */
function needsStrings(
  routine: Routine,
  { runs, active, runsStrings, keepsStrings }: Experience,
  use: ResultUse,
): boolean {
  if (runs === 0 || active > 0 || runsStrings || keepsStrings || routine.params.some(({ mode }) => mode)) return true;
  return use === 'strings' && cached(variableResults, routine, () => stepsIn(routine.body).some(returnsVariable));
}

const variableResults = new WeakMap<Routine, boolean>();

function returnsVariable(step: Step): boolean {
  if (step.kind !== 'return' || !step.value) return step.kind === 'return' && step.continues === true;
  const { names, stars, calls, sources } = mentionsOf(step.value.expr);
  return names.length + stars.length + calls.length + sources.length > 0;
}

/** Whether it is given strings that it might run and has not had. Unknowns do not count, whatever their names. */
function noteStrings({ strings: seen, runsStrings, active }: Experience, strings: string[][]): boolean {
  const known = strings
    .map((options) => options.filter((key) => key.startsWith("'") && !key.includes('${')))
    .join('\0');
  const isNew = !seen.has(known);
  seen.add(known);
  return isNew && (runsStrings || active > 0);
}

/** One routine may run inside itself, which shows what it passes to itself. */
function isRecursing(run: Run): boolean {
  const activations = new Set([...run.callers()].map(({ activation }) => activation));
  return new Set([...activations].map(({ callee }) => callee ?? {})).size < activations.size;
}

async function measured({ root }: Run, experience: Experience, enter: () => Promise<Returned>): Promise<Returned> {
  const { steps, stringsRun } = root;
  const kept = () => root.stringsKept + root.journal.sharedChanges;
  const keptBefore = kept();
  experience.active++;
  const returned = await enter();
  experience.active--;
  experience.runs++;
  experience.steps += root.steps - steps;
  experience.runsStrings ||= root.stringsRun > stringsRun;
  experience.keepsStrings ||= kept() > keptBefore;
  return returned;
}

/** The callers must learn what it does with strings, although it does not run this time. */
function skipped({ root }: Run, { runsStrings, keepsStrings }: Experience, returned: Returned): Returned {
  if (runsStrings) root.stringsRun++;
  if (keepsStrings) root.stringsKept++;
  return returned;
}

/** Once for each routine. That recursion ends is no cut-off. */
function reportSummary(run: Run, { routine, file }: Callee, experience: Experience): void {
  if (experience.summarised || experience.active > 0) return;
  experience.summarised = true;
  run.with({ file }).report({ code: 'calls-summarised', params: { name: routine.name }, offset: routine.span[0] });
}

/** For a call that is not followed: it gives what the routine reads by itself, and whatever was passed in. */
function summary(own: Returned | undefined, args: Arguments): Returned {
  const passed = args.flat().map(valuesIn);
  const widened = (binding: Binding = UNBOUND): Binding =>
    binding.rows || binding.fields ? binding : { ...UNBOUND, values: union([binding.values, ...passed]) };
  return {
    value: widened(own?.value),
    outs: new Map([...(own?.outs ?? [])].map(([name, out]) => [name, widened(out)])),
  };
}

function stringsIn({ options, fields }: Binding): string[] {
  const own = options.map(({ datum }) => keyOf(datum));
  return fields ? [...own, ...[...fields.values()].flatMap(stringsIn)] : own;
}
