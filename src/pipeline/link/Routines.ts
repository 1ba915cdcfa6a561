import { cached } from '../../model/cached';
import { best, nearness } from '../../model/closestPath';
import type { Context } from '../../model/linked';
import type { Package, Routine, Step, Use } from '../../model/program';
import type { Run } from './Run';
import type { Scope } from './Scope';

export type Namespace = Pick<Context, 'searchPath' | 'catalog'>;

/** A routine, with what surrounds its definition. */
export interface Callee {
  routine: Routine;
  file: string;
  package?: string;
  /** For a stored routine: what USE had set where it was created. */
  namespace?: Namespace;
  /** For a lexical one: the variables that it sees. */
  scope?: Scope;
  /** How to run it if nothing calls it, where unknown arguments will not do: a method needs its object. */
  runAlone?: (run: Run) => Promise<unknown>;
}

export function afterUse(namespace: Namespace, { searchPath, catalog }: Use): Namespace {
  return catalog ? { ...namespace, catalog: searchPath[0]?.[0] } : { ...namespace, searchPath };
}

/** With its package's name, if it has one. */
export function fullName({ routine, package: owner }: Callee): string {
  return owner === undefined ? routine.name : `${owner}.${routine.name}`;
}

/** The project's stored routines and packages, by the names that calls give them. */
export class Routines {
  readonly all: Callee[] = [];
  private readonly byLastName = new Map<string, Callee[]>();
  private readonly packages = new Map<string, { file: string; part: Package }[]>();
  /** A project with migrations has dozens of versions of one routine. */
  private readonly chosen = new Map<string, Callee | undefined>();
  hasFunctions = false;
  /** Oracle functions with no parameters. */
  hasBareFunctions = false;

  get hasPackages(): boolean {
    return this.packages.size > 0;
  }

  /** Adds those that the steps define. One that was already read from the same place is replaced. */
  addFrom(steps: Step[], file: string, outer: Namespace = { searchPath: [] }, owner?: string): void {
    let namespace = outer;
    for (const step of steps) {
      if (step.kind === 'use') namespace = afterUse(namespace, step);
      else if (step.kind === 'routine' && !step.scope) this.add({ routine: step, file, package: owner, namespace });
      else if (step.kind === 'package') {
        cached(this.packages, lastPart(step.name), () => []).push({ file, part: step });
        this.addFrom(step.body, file, namespace, step.name);
      }
    }
  }

  /** Where several fit, as overloads and versions do: the one that takes the arguments, then the nearest. */
  find(name: string, argumentCount: number, from: { file: string; package?: string }): Callee | undefined {
    const namesakes = this.byLastName.get(lastPart(name));
    if (!namesakes) return undefined;
    if (namesakes.length === 1) return this.choose(namesakes, name, argumentCount, from);
    const key = `${name} ${argumentCount} ${from.package} ${from.file}`;
    return cached(this.chosen, key, () => this.choose(namesakes, name, argumentCount, from));
  }

  private choose(namesakes: Callee[], name: string, argumentCount: number, from: { file: string; package?: string }) {
    const fitting = namesakes.filter((callee) => {
      if (callee.routine.as === 'trigger') return false;
      if (callee.package === undefined) return sameEnding(name, callee.routine.name);
      return name.includes('.') ? sameEnding(name, fullName(callee)) : callee.package === from.package;
    });
    return best(fitting, (callee) => [
      Number(takes(callee.routine, argumentCount)),
      Number(callee.package === from.package),
      Number(fullName(callee) === name),
      nearness(callee.file, from.file),
    ]);
  }

  /** A package's specification and body. */
  partsOf(name: string): { file: string; part: Package }[] {
    return this.packages.get(lastPart(name)) ?? [];
  }

  private add(callee: Callee): void {
    const { routine, file } = callee;
    const namesakes = cached(this.byLastName, lastPart(routine.name), () => []);
    const earlier = namesakes.find((other) => other.file === file && other.routine.span[0] === routine.span[0]);
    this.hasFunctions ||= routine.as === 'function';
    this.hasBareFunctions ||= routine.as === 'function' && routine.params.length === 0 && routine.dialect === 'oracle';
    if (earlier) {
      Object.assign(earlier, callee);
      return;
    }
    this.chosen.clear();
    namesakes.push(callee);
    this.all.push(callee);
  }
}

export function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

export function sameEnding(name: string, other: string): boolean {
  return name === other || `.${name}`.endsWith(`.${other}`) || `.${other}`.endsWith(`.${name}`);
}

function takes({ params }: Routine, count: number): boolean {
  return count <= params.length && params.slice(count).every((param) => param.default || param.mode === 'out');
}
