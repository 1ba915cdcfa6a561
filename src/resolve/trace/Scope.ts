import type { Context } from '../../model/linked';
import type { DatasetRef, Window } from '../../model/query';
import type { Table } from '../catalog/Catalog';
import type { Flow } from '../flow';
import type { Field, Relation } from '../Relation';
import type { Effects } from './Effects';
import type { Tracer } from './Tracer';

/** One source of a FROM clause. */
export interface Binding {
  alias?: string;
  /** The name of its table or CTE, as spelled. */
  parts?: string[];
  relation: Relation;
  /** Set where it is a stored dataset. */
  table?: Table;
}

export interface BoundCte {
  relation: Relation;
  effects: Effects;
}

/** Whether a name that may be both a select item's alias and a source's unknown column means the alias. */
export type AliasRule = 'only-if-no-column' | 'probably' | 'surely';

/** What names mean at one place in a query. What it does not hold, its parent may. */
export class Scope {
  /** What qualified names look in. */
  readonly bindings: Binding[] = [];
  /** What bare names and `*` look in. Sources that USING joins are one row, and a semi join's source is in none. */
  rows: Relation[] = [];
  ctes?: Map<string, BoundCte>;
  aliasRule: AliasRule = 'only-if-no-column';
  windows?: Map<string, Window>;
  /** What a MySQL select list has assigned to user variables so far. */
  assigned?: Map<string, Flow>;
  /** A lambda's parameters. */
  params?: string[];
  /** Set in MATCH_RECOGNIZE, where any pattern variable qualifies the input's columns. */
  anyQualifier = false;
  /** Set around a subquery in an expression, whose bare names may well be those of the query outside it. */
  correlates = false;

  /** The select items so far that have an alias. Few queries use one, so they are indexed only when asked for. */
  private aliased: { alias: string; item: Field }[] | undefined;
  private aliases: Map<string, Field> | undefined;

  constructor(
    readonly tracer: Tracer,
    readonly context: Context,
    readonly effects: Effects,
    readonly parent?: Scope,
  ) {}

  child(effects = this.effects): Scope {
    return new Scope(this.tracer, this.context, effects, this);
  }

  add(binding: Binding): void {
    this.bindings.push(binding);
    this.rows.push(binding.relation);
  }

  addAlias(alias: string, item: Field): void {
    this.aliased ??= [];
    this.aliased.push({ alias, item });
  }

  alias(name: string): Field | undefined {
    if (!this.aliased) return undefined;
    this.aliases ??= new Map();
    for (const { alias, item } of this.aliased.splice(0)) this.aliases.set(alias, item);
    return this.aliases.get(name);
  }

  forgetAliases(): void {
    this.aliased = this.aliases = undefined;
  }

  table(ref: DatasetRef): Table {
    return this.tracer.table(ref, this.context);
  }

  cte(name: string): BoundCte | undefined {
    return this.nearest((scope) => scope.ctes?.get(name));
  }

  window(name: string): Window | undefined {
    return this.nearest((scope) => scope.windows?.get(name));
  }

  /** What the innermost scope that has an answer says. */
  nearest<T>(ask: (scope: Scope) => T | undefined): T | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const answer = ask(scope);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }
}

/** Whether the first `length` parts of a name are a source's alias or, where it has none, the end of its name. */
export function isCalled({ alias, parts }: Binding, name: string[], length: number): boolean {
  if (alias !== undefined) return length === 1 && alias === name[0];
  return parts !== undefined && parts.length >= length && endsAlike(parts, name, length);
}

/** As above, but also by a name that is hidden by an alias or is more fully qualified than in FROM. */
export function mayBeCalled({ parts }: Binding, name: string[], length: number): boolean {
  return parts !== undefined && endsAlike(parts, name, length);
}

function endsAlike(parts: string[], name: string[], length: number): boolean {
  for (let back = 1; back <= length && back <= parts.length; back++) {
    if (parts[parts.length - back] !== name[length - back]) return false;
  }
  return true;
}
