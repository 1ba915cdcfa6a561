import { cached } from '../../model/cached';
import type { Binding } from './binding';

export type Changes = Map<Scope, Map<string, Binding>>;

/** Variables are changed in place and a branch's changes undone, so a branch costs what it sets and no more. */
export class Journal {
  /** Counts the scopes made so far. */
  clock = 0;
  /** Counts the changes to variables that outlive a call. */
  sharedChanges = 0;
  empty = true;
  /** Inside a loop, what its variables held when they were read. */
  read?: Set<Binding>;
  private trial?: { since: number; before: Map<Scope, Map<string, Binding | undefined>> };

  note(scope: Scope, name: string): void {
    this.empty = false;
    if (scope.shared) this.sharedChanges++;
    if (!this.trial || scope.born >= this.trial.since) return;
    const before = cached(this.trial.before, scope, () => new Map());
    if (!before.has(name)) before.set(name, scope.variables.get(name));
  }

  /** Runs an action, puts the variables back as they were, and tells what it had made of them. */
  async attempt<T>(action: () => Promise<T>): Promise<{ result: T; changes: Changes }> {
    const outer = this.trial;
    const before = new Map<Scope, Map<string, Binding | undefined>>();
    this.trial = { since: this.clock, before };
    const result = await action();
    this.trial = outer;
    const changes: Changes = new Map();
    for (const [scope, olds] of before) {
      for (const [name, old] of olds) {
        const changed = scope.variables.get(name);
        if (changed && changed !== old) cached(changes, scope, () => new Map()).set(name, changed);
        if (old) scope.variables.set(name, old);
        else scope.variables.delete(name);
      }
    }
    return { result, changes };
  }
}

export class Scope {
  readonly variables = new Map<string, Binding>();
  readonly born: number;
  /** For a module that other runs may start from: what it held once it had loaded. */
  loaded: ReadonlyMap<string, Binding> | undefined;

  /** A `shared` scope is a session's or a package's. */
  constructor(
    readonly journal: Journal,
    readonly parent?: Scope,
    readonly shared = parent === undefined,
  ) {
    this.born = journal.clock++;
  }

  child(shared = false): Scope {
    return new Scope(this.journal, this, shared);
  }

  get(name: string): Binding | undefined {
    const binding = this.peek(name);
    if (binding) this.journal.read?.add(binding);
    return binding;
  }

  /** For a look that takes no value from it. */
  peek(name: string): Binding | undefined {
    return this.variables.get(name) ?? this.parent?.peek(name);
  }

  /** The nearest scope that has the variable, or else the outermost. */
  holderOf(name: string): Scope {
    let scope: Scope = this;
    while (scope.parent && !scope.variables.has(name)) scope = scope.parent;
    return scope;
  }

  /** Sets it in this very scope. */
  define(name: string, binding: Binding): void {
    this.journal.note(this, name);
    this.variables.set(name, binding);
  }
}
