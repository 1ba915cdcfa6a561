import type { Value } from './value';

/** The variables of a template, a macro call or one turn of a loop. */
export class Scope {
  readonly variables = new Map<string, Value>();

  constructor(private readonly outer?: Scope) {}

  /** The innermost scope that has the name. */
  holding(name: string): Scope | undefined {
    let scope: Scope | undefined = this;
    while (scope && !scope.variables.has(name)) scope = scope.outer;
    return scope;
  }
}
