import type { Span } from '../../model/lineage';
import type { Value } from '../../model/linked';
import type { Routine } from '../../model/program';
import type { Reading } from '../../model/reading';
import type { Builtins } from './builtins';
import type { Experience } from './CallMemory';
import type { Fork } from './guard';
import type { ContainerIds, Output } from './Output';
import type { ProjectFiles } from './ProjectFiles';
import type { Callee, Routines } from './Routines';
import type { Run } from './Run';
import { Journal } from './Scope';
import type { LinkServices } from './services';
import type { TableColumns } from './TableColumns';
import { Values } from './Values';

/** What all runs of one project share. */
export interface Linker {
  services: LinkServices;
  /** Loads the built-ins of each script language, by what stands before the `:` of their names, as in `sh:command`. */
  languages: ReadonlyMap<string, () => Promise<Builtins>>;
  variables: ReadonlyMap<string, string>;
  files: ProjectFiles;
  readings: ReadonlyMap<string, Reading>;
  routines: Routines;
  columns: TableColumns;
  called: Set<Routine>;
  experience: Map<Callee, Experience>;
  ids: ContainerIds;
  /** The strings that have been read as SQL, each by where it is written and how it is read. */
  strings: Map<string, Map<string, Promise<Reading>>>;
}

/** Past this many steps in one run, calls, includes and loop values are no longer followed. */
const MOST_STEPS = 200_000;
/** Unknown arguments decide no branch, so functions that nothing calls go on for longer and tell less. */
const MOST_GUESSED_STEPS = 50_000;

/** What lasts for the whole run of one file, or of one routine that nothing calls. */
export class Root {
  readonly journal = new Journal();
  readonly values = new Values();
  readonly forks = new Map<string, Fork>();
  /** The functions of scripts, to run at the end if nothing has called them. */
  readonly defined: { run: Run; callee: Callee }[] = [];
  /** Set while those run. Their arguments are unknown, and so may their SQL be. */
  guessing = false;
  /** What is left to do after them. */
  readonly last: (() => Promise<unknown>)[] = [];
  /** The placeholder tables that have been reported. */
  readonly hiddenTables = new Set<string>();
  /** For each placeholder, the columns behind the variable that it last stood for. */
  readonly spliced = new Map<string, () => Value[] | undefined>();
  /** The values that variables named as passwords or tokens have held. */
  readonly secrets = new Set<string>();
  /** Counts the calls that were not followed, for want of steps. */
  cutCalls = 0;
  /** Set once it has met shell or Python. */
  runsScript = false;
  stringsRun = 0;
  /** Counts the statements that may have put strings in a temp table. */
  stringsKept = 0;
  charactersRun = 0;
  steps = 0;
  private readonly findings = new Set<string>();
  private stepsAtLastFinding = 0;
  private stepsBeforeGuessing = 0;
  private exhausted = false;

  constructor(readonly output: Output) {}

  /** How many different statements and tasks it has come upon. */
  get found(): number {
    return this.findings.size;
  }

  get idleSteps(): number {
    return this.steps - this.stepsAtLastFinding;
  }

  /** Runs a module's top level, which neither suffers from its importer's idle steps nor adds to them. */
  async apart(load: () => Promise<unknown>): Promise<void> {
    const { idleSteps, found } = this;
    this.stepsAtLastFinding = this.steps;
    await load();
    if (this.found === found) this.stepsAtLastFinding = this.steps - idleSteps;
  }

  noteFinding(key: string): void {
    if (!this.findings.has(key)) this.stepsAtLastFinding = this.steps;
    this.findings.add(key);
  }

  /** Call it before each function that runs with unknown arguments. */
  startGuessing(): void {
    this.stepsAtLastFinding = this.steps;
    if (!this.guessing) this.stepsBeforeGuessing = this.steps;
    this.guessing = true;
  }

  affords(run: Run, span: Span): boolean {
    this.output.repeats = true;
    const limit = this.guessing ? MOST_GUESSED_STEPS : MOST_STEPS;
    if (this.steps - this.stepsBeforeGuessing <= limit) return true;
    this.cutCalls++;
    if (!this.exhausted) run.report({ code: 'run-cut-off', params: { limit: String(limit) }, offset: span[0] });
    this.exhausted = true;
    return false;
  }
}
