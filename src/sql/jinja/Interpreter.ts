import type { Span } from '../../model/lineage';
import { joinMapped, type MappedText, standIn } from '../../model/mappedText';
import type { Finding } from '../../model/reading';
import { Evaluator } from './Evaluator';
import { LIMITS, withinLimit } from './limits';
import { Scope } from './Scope';
import type { Macro, Node, Target } from './syntax';
import { TemplateError } from './TemplateError';
import { type Callable, type Entity, itemsOf, textOf, Unknown, type Value } from './value';

/** Thrown by dbt's `return(…)`, and caught by the macro that it ends. */
export class Return {
  constructor(readonly value: Value) {}
}

interface Output {
  text: string;
  /** Kept only for the template itself. What a macro writes maps to the tag that called it. */
  parts?: MappedText[];
}

type Jump = 'break' | 'continue' | undefined;

/** Renders one template once, by walking its tree. */
export class Interpreter extends Evaluator {
  /** The tag of the user's own template that is being rendered. */
  span: Span = [0, 0];
  private depth = 0;

  /** It throws a TemplateError, for `findingOf`. */
  render(template: Node[], scope = new Scope()): MappedText {
    const parts: MappedText[] = [];
    this.returning(() => this.run(template, scope, { text: '', parts }));
    return joinMapped(parts);
  }

  /** Renders a template that came from a setting. One that is a single `{{ … }}` keeps its value's type. */
  expand(template: Node[]): Value {
    const only = template.length === 1 && template[0]?.kind === 'print' ? template[0].value : undefined;
    return this.returning(() => (only ? this.evaluate(only, new Scope()) : this.capture(template, new Scope())));
  }

  bind({ params, body }: Macro, outer = new Scope()): Callable {
    return (args, named) => {
      const scope = new Scope(outer);
      const kwargs = new Map<Value, Value>(named);
      scope.variables
        .set('varargs', args.slice(params.length))
        .set('kwargs', kwargs)
        .set('caller', named.get('caller'));
      for (const [index, { name, default: otherwise }] of params.entries()) {
        const given = index < args.length ? args[index] : named.get(name);
        scope.variables.set(name, given === undefined && otherwise ? this.evaluate(otherwise, scope) : given);
        kwargs.delete(name);
      }
      return this.returning(() => this.capture(body, scope));
    };
  }

  protected capture(body: Node[], scope: Scope): string {
    const output = { text: '' };
    this.run(body, scope, output);
    return output.text;
  }

  private returning(run: () => Value): Value {
    withinLimit('nesting', ++this.depth);
    try {
      return run();
    } catch (thrown) {
      if (thrown instanceof Return) return thrown.value;
      throw thrown;
    } finally {
      this.depth--;
    }
  }

  private run(nodes: Node[], scope: Scope, output: Output): Jump {
    this.spend(1 + nodes.length);
    for (const node of nodes) {
      if (output.parts) this.span = node.span;
      const jump = this.step(node, scope, output);
      if (jump) return jump;
    }
    return undefined;
  }

  private step(node: Node, scope: Scope, output: Output): Jump {
    switch (node.kind) {
      case 'text':
      case 'print': {
        const text = node.kind === 'text' ? node.text : textOf(this.evaluate(node.value, scope));
        withinLimit('characters', output.text.length + text.length);
        output.text += text;
        output.parts?.push(standIn(text, node.span));
        return;
      }
      case 'do':
        this.evaluate(node.value, scope);
        return;
      case 'set':
        assign(node.target, this.evaluate(node.value, scope), scope);
        return;
      case 'macro':
        scope.variables.set(node.name, this.bind(node.macro, scope));
        return;
      case 'if':
        return this.branch(node, scope, output);
      case 'for':
        return this.loop(node, scope, output);
      case 'block':
        return this.run(node.body, new Scope(scope), output);
      default:
        return node.kind;
    }
  }

  private branch(node: Node & { kind: 'if' }, scope: Scope, output: Output): Jump {
    const before = this.guesses.asked.length;
    const body = this.choose(node.tests, node.bodies, scope);
    const question = this.guesses.asked.length > before ? this.guesses.asked.at(-1) : undefined;
    try {
      const jump = body && this.run(body, scope, output);
      if (question !== undefined) this.guesses.enter(node);
      return jump;
    } catch (thrown) {
      // An early `return` hides what follows the `if`, which is a branch like any other.
      if (question !== undefined) this.guesses.miss(node, question);
      throw thrown;
    }
  }

  private loop(node: Node & { kind: 'for' }, outer: Scope, output: Output): Jump {
    const { target, test } = node;
    const scopeFor = (item: Value) => assign(target, item, new Scope(outer));
    const all = itemsOf(this.evaluate(node.items, outer));
    const items = test ? all.filter((item) => this.choose([test], [node.body], scopeFor(item))) : all.slice();
    if (items.length === 0) return this.run(node.otherwise, new Scope(outer), output);
    for (const [index, item] of items.entries()) {
      const scope = scopeFor(item);
      scope.variables.set('loop', loopAt(items, index));
      if (this.run(node.body, scope, output) === 'break') break;
    }
    return undefined;
  }
}

/** Turns what a parse or a rendering threw into a problem. */
export function findingOf(thrown: unknown, offset: number): Finding {
  if (thrown instanceof TemplateError) return thrown.at(offset);
  // Values that hold themselves, and long chains of operators, end in a stack overflow.
  if (!(thrown instanceof RangeError) && (thrown as Error).name !== 'InternalError') throw thrown;
  return { code: 'template-limit', params: { limit: 'nesting', most: String(LIMITS.nesting) }, offset };
}

function assign(target: Target, value: Value, scope: Scope): Scope {
  if (Array.isArray(target)) {
    const items = itemsOf(value);
    for (const [index, part] of target.entries()) {
      assign(part, value instanceof Unknown ? value.ask(String(index)) : items[index], scope);
    }
  } else if (target.attribute === undefined) scope.variables.set(target.name, value);
  else {
    const namespace = scope.holding(target.name)?.variables.get(target.name);
    if (namespace instanceof Map) namespace.set(target.attribute, value);
  }
  return scope;
}

const LOOP_ATTRIBUTES = new Map(
  Object.entries<(items: Value[], index: number) => Value>({
    index: (_, index) => index + 1,
    index0: (_, index) => index,
    revindex: (items, index) => items.length - index,
    revindex0: (items, index) => items.length - index - 1,
    first: (_, index) => index === 0,
    last: (items, index) => index === items.length - 1,
    length: (items) => items.length,
    previtem: (items, index) => items[index - 1],
    nextitem: (items, index) => items[index + 1],
    cycle: (_, index) => (args) => args[index % args.length],
  }),
);

function loopAt(items: Value[], index: number): Entity {
  return { attribute: (name) => LOOP_ATTRIBUTES.get(name)?.(items, index) };
}
