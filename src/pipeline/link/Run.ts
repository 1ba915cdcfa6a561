import { cached } from '../../model/cached';
import type { Span } from '../../model/lineage';
import type { Context, LinkedStatement, Variables } from '../../model/linked';
import type { Step } from '../../model/program';
import type { Clause, Expr, Query } from '../../model/query';
import type { Finding, Reading } from '../../model/reading';
import { bind } from './bind';
import type { Binding, Way } from './binding';
import { isScriptCall } from './builtins';
import { CallMemory, type ResultUse } from './CallMemory';
import { call, type Given, packageScope, type Returned } from './call';
import { type Cells, type Contents, cellsOf } from './cells';
import { isControl, runControl } from './control';
import { emit, emitReads } from './emit';
import { ALWAYS, type Guard } from './guard';
import { mentionsOf } from './mentions';
import type { Container } from './Output';
import type { ProjectFiles } from './ProjectFiles';
import type { Linker, Root } from './Root';
import type { Callee, Namespace } from './Routines';
import { Scope } from './Scope';
import type { Soon } from './soon';
import { TempOwners } from './TempOwners';
import { variableNamed } from './variables';

/** How some steps end. After `returns` the next steps still run, since a label or handler may reach them. */
export type Ending = 'continues' | 'returns' | 'halts';

/** One connection to a database, or one process. */
export interface Session {
  namespace: Namespace;
  variables: Scope;
  packages: Map<string, Scope>;
  temps: TempOwners;
  contents: Map<string, Contents>;
  /** The text variables that included files have set. */
  defines?: Record<string, string>;
  calls: CallMemory;
  /** Its own copies of the modules that other runs loaded. */
  copies: Map<Scope, Scope>;
}

/** One call of a routine, or the top level of a file. */
export interface Activation {
  callee?: Callee;
  package?: string;
  /** What the stored functions in the current step returned. */
  results: Map<Expr, Binding>;
  returns: Way[];
  /** The OUT parameters at each point where it ends. */
  outs: Map<string, Binding>[];
}

/** The interpreter at one point of a program. Going into a branch, a call or another file makes a new one. */
export class Run {
  session: Session;
  scope: Scope;
  activation: Activation;
  /** The run that called this routine or included this file. */
  caller?: Run;
  container?: Container;
  /** The script or procedure that owns the temp tables made here. */
  tempOwner: string;
  path: Guard;
  /** How often the loops over known values around it turn, together. */
  turns: number;
  /** The tests of the branches around it, inside its routine. */
  tests: string[];
  /** Collects the rows of bare SELECTs, for INSERT … EXEC and its kin. */
  selected?: Binding[];
  /** Set inside a select list, where a name that is no variable is a column. */
  selecting?: boolean;
  /** Set inside SQL that was built from strings. */
  dynamic?: Pick<LinkedStatement, 'dynamic' | 'doubt'> & { depth: number; consumed: boolean };

  /** It starts at the top of the file, or else as a copy of `like`. */
  constructor(
    readonly linker: Linker,
    readonly root: Root,
    public file: string,
    like?: Run,
  ) {
    this.session = like?.session ?? newSession(root);
    this.scope = like?.scope ?? this.session.variables.child();
    this.activation = like?.activation ?? { results: new Map(), returns: [], outs: [] };
    this.caller = like?.caller;
    this.container = like?.container;
    this.tempOwner = like?.tempOwner ?? file;
    this.path = like?.path ?? ALWAYS;
    this.turns = like?.turns ?? 1;
    this.tests = like?.tests ?? [];
    this.selected = like?.selected;
    this.selecting = like?.selecting;
    this.dynamic = like?.dynamic;
  }

  get files(): ProjectFiles {
    return this.linker.files;
  }

  with(changes: Partial<Run>): Run {
    return Object.assign(new Run(this.linker, this.root, this.file, this), changes);
  }

  /** As a process of its own: no variables, no USE, no temp tables. */
  isolated(): Run {
    const session = newSession(this.root);
    const tempOwner = this.container?.kind === 'task' ? this.container.id : this.tempOwner;
    return this.with({ session, scope: session.variables.child(), tempOwner });
  }

  /** This run, then the one that called or included it, and so on. */
  *callers(): Generator<Run> {
    for (let run: Run | undefined = this; run; run = run.caller) yield run;
  }

  async steps(steps: Step[]): Promise<Ending> {
    let ending: Ending = 'continues';
    for (const step of steps) {
      if (this.root.output.repeats) this.root.steps++;
      try {
        const started = isControl(step) ? runControl(this, step) : emit(this, step);
        const outcome = started instanceof Promise ? await started : started;
        ending = outcome === 'returns' || outcome === 'halts' ? outcome : 'continues';
      } catch (error) {
        this.reportFailure(error, 'span' in step ? step.span : this.container?.span);
      }
      if (ending === 'halts') break;
    }
    return ending;
  }

  /** Runs what was read from `file`, and reports what the reader found. */
  reading({ steps, findings, placeholders }: Reading): Promise<Ending> {
    for (const finding of findings) this.report(finding);
    if (placeholders?.length) this.root.output.placeholders.push({ file: this.file, names: placeholders });
    return this.steps(steps);
  }

  bind(node: Expr | Query): Soon<Binding> {
    return bind(this, node);
  }

  cells(query: Query): Promise<Cells> {
    return cellsOf(this, query);
  }

  /** Evaluates an expression of a procedure. If it reads tables, that is a job. */
  consume(clause: Clause): Soon<Binding> {
    const bound = bind(this, clause.expr);
    if ((clause.expr.kind === 'call' && isScriptCall(clause.expr)) || mentionsOf(clause.expr).sources.length === 0)
      return bound;
    const query: Query = { kind: 'select', items: [clause], from: [] };
    return Promise.resolve(bound).finally(() =>
      emitReads(this, clause, { query, sql: clause.text, span: clause.span }),
    );
  }

  /** Evaluates a query whose rows go to variables, which is a job too. */
  async fetch(step: { from: Query; span: Span; sql?: string; dialect?: string }, columns?: string[]): Promise<Binding> {
    const rows = await bind(this, step.from, columns);
    const { from: query, span, sql, dialect } = step;
    if (mentionsOf(query).sources.length > 0) emitReads(this, query, { query, span, sql, dialect });
    return rows;
  }

  calleeNamed(name: string, argumentCount: number): Callee | undefined {
    const local = variableNamed(this, name)?.binding.options[0]?.datum;
    if (local?.kind === 'function') return local.callee;
    const { callee, package: owner = callee?.package } = this.activation;
    return this.linker.routines.find(name, argumentCount, { file: this.file, package: owner });
  }

  /** Without `given`, every parameter is unknown. */
  call(callee: Callee, given?: Given[], use?: ResultUse): Promise<Returned> {
    return call(this, callee, given, use);
  }

  /** The scope itself or, where it is a module that another run loaded, this session's copy of it. */
  ownScope(scope: Scope): Scope {
    const { loaded, journal } = scope;
    if (!loaded || journal === this.root.journal) return scope;
    return cached(this.session.copies, scope, () => {
      const copy = this.session.variables.child();
      for (const [name, binding] of loaded) copy.variables.set(name, binding);
      return copy;
    });
  }

  packageScope(name: string): Promise<Scope> {
    return packageScope(this, name);
  }

  context(variables?: Variables): Context {
    const { namespace, temps } = this.session;
    const { searchPath, catalog } = namespace;
    return { session: this.tempOwner, searchPath, catalog, variables, sharedTemps: temps.isEmpty ? undefined : temps };
  }

  /** For a routine that nothing calls. If it fails, that costs only itself. */
  async callAlone(callee: Callee): Promise<void> {
    try {
      await (callee.runAlone?.(this) ?? this.call(callee));
    } catch (error) {
      this.with({ file: callee.file }).reportFailure(error, callee.routine.span);
    }
  }

  private reportFailure(error: unknown, span: Span | undefined): void {
    this.report({ code: 'step-failed', params: { cause: String(error) }, offset: span?.[0] ?? 0 });
  }

  report(finding: Finding): void {
    this.root.output.findings.push({ ...finding, file: this.file });
  }
}

const NO_NAMESPACE: Namespace = { searchPath: [] };

function newSession({ journal }: Root): Session {
  return {
    namespace: NO_NAMESPACE,
    variables: new Scope(journal),
    packages: new Map(),
    temps: new TempOwners(),
    contents: new Map(),
    calls: new CallMemory(),
    copies: new Map(),
  };
}
