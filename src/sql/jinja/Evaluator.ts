import { applyFilter } from './applyFilter';
import { applyTest } from './applyTest';
import { attributeOf, isMethod, itemOf, sliceOf } from './attributes';
import type { Guesses } from './Guesses';
import { GLOBALS } from './globals';
import { withinLimit } from './limits';
import { operate } from './operate';
import type { Scope } from './Scope';
import type { Argument, Expression, Macro, Node } from './syntax';
import {
  type Callable,
  isEntity,
  isTrue,
  itemsOf,
  type Named,
  sizeOf,
  textOf,
  tuple,
  Unknown,
  type Value,
} from './value';

/** What a template can see of the world. */
export interface Host {
  /** The value of a name that the template did not set. */
  lookup(name: string): Value;
  /** The result of calling something that does not exist. */
  callMissing(name: string, args: Value[], named: Named): Value;
}

/** The half of the interpreter that computes expressions, and counts its steps. */
export abstract class Evaluator {
  constructor(
    private readonly host: Host,
    protected readonly guesses: Guesses,
    /** Taken so far, by earlier renderings of the same template too. */
    public steps = 0,
  ) {}

  protected abstract capture(body: Node[], scope: Scope): string;
  abstract bind(macro: Macro, scope: Scope): Callable;

  protected evaluate(expression: Expression, scope: Scope): Value {
    return this.weigh(this.compute(expression, scope));
  }

  protected holds(value: Value): boolean {
    return isTrue(value instanceof Unknown ? (value.answer('is true') ?? this.guesses.answer(value.name)) : value);
  }

  protected spend(steps: number): void {
    this.steps = withinLimit('steps', this.steps + steps);
  }

  /** Work on a long value costs more than one step. */
  private weigh(value: Value): Value {
    if (typeof value === 'string') this.spend(1 + (value.length >> 6));
    else this.spend(1 + (withinLimit('items', sizeOf(value)) >> 4));
    return value;
  }

  private compute(node: Expression, scope: Scope): Value {
    switch (node.kind) {
      case 'constant':
        return node.value;
      case 'name': {
        const holder = scope.holding(node.name);
        return holder ? holder.variables.get(node.name) : (GLOBALS.get(node.name) ?? this.host.lookup(node.name));
      }
      case 'list':
      case 'tuple': {
        const items = node.items.map((item) => this.evaluate(item, scope));
        return node.kind === 'tuple' ? tuple(items) : items;
      }
      case 'dict':
        return new Map(node.entries.map(([key, value]) => [this.evaluate(key, scope), this.evaluate(value, scope)]));
      case 'attribute':
        return attributeOf(this.evaluate(node.of, scope), node.name);
      case 'item':
        return itemOf(this.evaluate(node.of, scope), this.evaluate(node.key, scope));
      case 'slice': {
        const value = this.evaluate(node.of, scope);
        return sliceOf(
          value,
          node.bounds.map((bound) => bound && this.evaluate(bound, scope)),
        );
      }
      case 'call':
        return this.call(node.callee, node.args, scope);
      case 'filter':
        return applyFilter(node.name, this.evaluate(node.of, scope), ...this.arguments(node.args, scope));
      case 'test':
        return applyTest(node.name, this.evaluate(node.of, scope), this.arguments(node.args, scope)[0][0]);
      case 'not':
        return !this.holds(this.evaluate(node.of, scope));
      case 'binary': {
        const left = this.evaluate(node.left, scope);
        if (node.operator === 'and') return this.holds(left) ? this.evaluate(node.right, scope) : left;
        if (node.operator === 'or') return this.holds(left) ? left : this.evaluate(node.right, scope);
        return operate(node.operator, left, this.evaluate(node.right, scope));
      }
      case 'choice': {
        const chosen = this.choose([node.test], [node.yes, node.no], scope);
        return chosen && this.evaluate(chosen, scope);
      }
      case 'capture':
        return this.capture(node.body, scope);
      case 'caller':
        return this.bind(node.macro, scope);
    }
  }

  /** Gives the branch of the first test that holds, or the one after the last. Those ruled out by a guess are noted. */
  protected choose<Branch extends object>(
    tests: Expression[],
    branches: (Branch | undefined)[],
    scope: Scope,
  ): Branch | undefined {
    const { guesses } = this;
    let index = 0;
    for (const test of tests) {
      const before = guesses.asked.length;
      const holds = this.holds(this.evaluate(test, scope));
      const question = guesses.asked.length > before ? guesses.asked.at(-1) : undefined;
      if (question !== undefined) {
        const others = holds ? branches.slice(index + 1) : [branches[index]];
        this.spend(others.length * guesses.size);
        for (const other of others) if (other) guesses.miss(other, question);
      }
      if (holds) break;
      index++;
    }
    const chosen = branches[index];
    if (chosen) guesses.enter(chosen);
    return chosen;
  }

  private call(callee: Expression, list: Argument[], scope: Scope): Value {
    const first = this.evaluate(callee.kind === 'attribute' ? callee.of : callee, scope);
    const [args, named] = this.arguments(list, scope);
    const method = callee.kind === 'attribute' ? callee.name : undefined;
    // `x.lower()` still stands for x, but `params.get('x')` is a variable of its own.
    if (first instanceof Unknown && method && isMethod(method) && !(first.optional && method === 'get')) {
      return first.ask(method, args[0]);
    }
    const target = method === undefined ? first : attributeOf(first, method);
    if (typeof target === 'function') return target(args, named);
    if (isEntity(target) && target.call) return target.call(args, named);
    if (target instanceof Unknown && !target.optional) return target.ask('called with', args);
    return this.host.callMissing(dottedName(callee), args, named);
  }

  private arguments(list: Argument[], scope: Scope): [Value[], Named] {
    const args: Value[] = [];
    const named: Named = new Map();
    for (const { name, value: expression } of list) {
      const value = this.evaluate(expression, scope);
      if (name === undefined) args.push(value);
      else if (name === '*') for (const item of itemsOf(value)) args.push(item);
      else if (name !== '**') named.set(name, value);
      else if (value instanceof Map) for (const [key, item] of value) named.set(textOf(key), item);
    }
    return [args, named];
  }
}

function dottedName(callee: Expression): string {
  if (callee.kind === 'attribute') return `${dottedName(callee.of)}.${callee.name}`;
  if (callee.kind === 'call') return dottedName(callee.callee);
  return callee.kind === 'name' ? callee.name : 'value';
}
