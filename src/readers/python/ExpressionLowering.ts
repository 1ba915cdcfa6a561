import type { SyntaxNode } from '@lezer/common';
import type { Span } from '../../model/lineage';
import { type MappedText, originOf, sliceMapped } from '../../model/mappedText';
import type { Parameter, Step } from '../../model/program';
import type { Clause, Expr } from '../../model/query';
import { assign, clause, evaluate, literal, type ScriptCall, scriptCall, variable } from '../scriptCall';
import { stringParts } from './stringParts';
import { bracketed, childrenOf, splitAt } from './syntaxTree';

const SEQUENCES = new Set(['TupleExpression', 'ArrayExpression', 'SetExpression', 'ParenthesizedExpression']);

/** Lowers Python's expressions, and the targets that they are assigned to. */
export class ExpressionLowering {
  /** The names that `global` and `nonlocal` have listed in the function being lowered. */
  outerNames = new Set<string>();
  /** Inside a class's own body: its members, with the variable that holds each until the class is made. */
  members?: { owner: string; names: Map<string, string> };

  constructor(private readonly source: MappedText) {}

  text(node: SyntaxNode | null | undefined): string {
    return node ? this.source.text.slice(node.from, node.to) : '';
  }

  span(node: SyntaxNode): Span {
    return originOf(this.source, node.from, node.to);
  }

  call(name: string, args: Expr[], at: SyntaxNode, body?: Step[]): ScriptCall {
    return scriptCall(`py:${name}`, args, this.span(at), body);
  }

  expr(node: SyntaxNode | undefined): Expr {
    if (!node) return { kind: 'literal' };
    const children = childrenOf(node);
    const [first, second, third] = children;
    switch (node.name) {
      case 'VariableName': {
        const name = this.members?.names.get(this.text(node)) ?? this.text(node);
        return this.call('variable', [variable(name, this.span(node))], node);
      }
      case 'String':
      case 'FormatString':
      case 'ContinuedString':
        return this.string(node.name === 'ContinuedString' ? children : [node], node);
      case 'Number':
      case 'Boolean':
      case 'None':
        return this.call('constant', [literal(sliceMapped(this.source, node.from, node.to))], node);
      case 'ParenthesizedExpression':
        return this.tupleOrOne(bracketed(node), node);
      case 'AwaitExpression':
        return this.expr(second);
      case 'TupleExpression':
      case 'ArrayExpression':
      case 'SetExpression':
        return this.call('list', this.spreadable(bracketed(node), node), node);
      case 'DictionaryExpression':
        return this.call(
          'dict',
          splitAt(bracketed(node), ',').map((entry) => this.entry(entry, node)),
          node,
        );
      case 'ComprehensionExpression':
      case 'ArrayComprehensionExpression':
      case 'SetComprehensionExpression':
        return this.comprehension(bracketed(node), node);
      case 'DictionaryComprehensionExpression':
        return this.call('dict', [this.call('spreadEntries', [this.comprehension(bracketed(node), node)], node)], node);
      case 'MemberExpression':
        return this.call(third?.name === 'PropertyName' ? 'attribute' : 'item', this.member(node), node);
      case 'CallExpression':
        if (first?.lastChild?.name === 'PropertyName')
          return this.invocation('method', this.member(first), second, node);
        return this.invocation('call', [this.expr(first)], second, node);
      case 'UnaryExpression':
        // The grammar takes `not a and b` for `not (a and b)`, so its truth is left open.
        if (second?.getChild('and') || second?.getChild('or')) return this.call('unknown', [this.expr(second)], node);
        return this.call('unary', [literal(this.text(first)), this.expr(second)], node);
      case 'BinaryExpression':
        return this.binary(node);
      case 'ConditionalExpression': {
        const choose = (value?: SyntaxNode) => [assign(`<${node.from}`, this.expr(value), this.span(node), true)];
        const arms = [
          { condition: third && this.condition(third), body: choose(first) },
          { body: choose(children[4]) },
        ];
        return this.after([{ kind: 'branch', arms }], `<${node.from}`, node);
      }
      case 'NamedExpression':
        return this.after(this.bind(children.slice(0, 1), this.expr(third), node), this.text(first), node);
      case 'LambdaExpression': {
        const span = this.span(node);
        const body: Step[] = [{ kind: 'return', value: clause(this.expr(children.at(-1)), span) }];
        const params = this.parameters(node.getChild('ParamList'));
        const name = '<lambda';
        return this.after(
          [{ kind: 'routine', as: 'function', scope: 'lexical', name, params, body, span }],
          name,
          node,
        );
      }
      default:
        return this.call('unknown', [], node);
    }
  }

  /** `a` or `a, b`, as they stand after `=`, `return` and `in`. */
  tupleOrOne(nodes: SyntaxNode[], at: SyntaxNode): Expr {
    return nodes.length === 1 ? this.expr(nodes[0]) : this.call('list', this.spreadable(nodes, at), at);
  }

  condition(node: SyntaxNode): Clause {
    return clause(this.call('truth', [this.expr(node)], node), this.span(node), this.text(node).slice(0, 200));
  }

  /** The variable that an assignment to `name` sets. */
  declare(name: string): string {
    if (!this.members) return name;
    const member = `${this.members.owner}/${name}`;
    this.members.names.set(name, member);
    return member;
  }

  bindName(name: string, value: Expr, at: SyntaxNode): Step {
    return assign(this.declare(name), value, this.span(at), !this.outerNames.has(name));
  }

  /** Assigns to a name, an attribute or an item, or unpacks into several. */
  bind(targets: SyntaxNode[], value: Expr, at: SyntaxNode): Step[] {
    const [target] = targets;
    if (!target) return [evaluate(value)];
    if (targets.length === 1 && !SEQUENCES.has(target.name)) {
      const name = this.text(target.name === 'VariableName' ? target : target.getChild('PropertyName'));
      if (target.name === 'VariableName') return [this.bindName(name, value, at)];
      return [evaluate(this.call(name ? 'setAttribute' : 'setItem', [...this.member(target), value], at))];
    }
    const whole = `<${target.from}`;
    const parts = splitAt(targets.length === 1 ? bracketed(target) : targets, ',').flatMap((part, index) => {
      const item = this.call('item', [variable(whole, this.span(at)), literal(String(index))], at);
      return this.bind(part.slice(-1), item, at);
    });
    return [assign(whole, value, this.span(at), true), ...parts];
  }

  loop(targets: SyntaxNode[], over: Expr, body: Step[], at: SyntaxNode): Step {
    const name = `<each${targets[0]?.from}`;
    const binding = this.bind(targets, variable(name, this.span(at)), at);
    return { kind: 'loop', each: { name, of: this.call('each', [over], at) }, body: [...binding, ...body] };
  }

  parameters(list: SyntaxNode | null): Parameter[] {
    return splitAt(bracketed(list), ',').flatMap((nodes): Parameter[] => {
      const name = this.text(nodes.find((node) => node.name === 'VariableName'));
      const [marker, value] = [nodes[0]?.name, splitAt(nodes, 'AssignOp')[1]?.[0]];
      if (name === '') return [];
      if (marker === '*' || marker === '**') return [{ name, rest: marker === '*' ? 'list' : 'map' }];
      return [
        value ? { name, default: clause(this.call('default', [this.expr(value)], value), this.span(value)) } : { name },
      ];
    });
  }

  /** `name(…leading, …arguments)`, for the arguments in an ArgList. */
  invocation(name: string, leading: Expr[], list: SyntaxNode | null | undefined, at: SyntaxNode): ScriptCall {
    const nodes = bracketed(list);
    if (nodes.some((node) => node.name === 'for'))
      return this.call(name, [...leading, this.comprehension(nodes, at)], at);
    const groups = splitAt(nodes, ',');
    const isNamed = (group: SyntaxNode[]) => group[1]?.name === 'AssignOp';
    const args = groups.map((group) => (isNamed(group) ? this.expr(group[2]) : this.entry(group, at)));
    const names = groups.map((group) => (isNamed(group) ? this.text(group[0]) : null));
    const call = this.call(name, [...leading, ...args], at);
    return names.some(Boolean) ? { ...call, argNames: [...leading.map(() => null), ...names] } : call;
  }

  member(node: SyntaxNode): Expr[] {
    const [owner, ...rest] = childrenOf(node);
    const property = node.getChild('PropertyName');
    if (property) return [this.expr(owner), literal(this.text(property))];
    const inside = rest[0]?.name === 'Subscript' ? bracketed(rest[0]) : rest.slice(1, -1);
    return [
      this.expr(owner),
      inside[0]?.name === 'Slice' && inside.length === 1 ? this.slice(inside[0]) : this.tupleOrOne(inside, node),
    ];
  }

  private slice(node: SyntaxNode): Expr {
    const [start, end] = this.text(node).split(':');
    return this.call('slice', [literal(start ?? ''), literal(end ?? '')], node);
  }

  private spreadable(nodes: SyntaxNode[], at: SyntaxNode): Expr[] {
    return splitAt(nodes, ',').map((group) => this.entry(group, at));
  }

  /** `value`, `*values`, `**entries` or `key: value`. */
  private entry([first, second, third]: SyntaxNode[], at: SyntaxNode): Expr {
    if (second?.name === ':') return this.call('list', [this.expr(first), this.expr(third)], at);
    if (!second) return this.expr(first);
    return this.call(first?.name === '**' ? 'spreadEntries' : 'spread', [this.expr(second)], at);
  }

  private string(literals: SyntaxNode[], at: SyntaxNode): Expr {
    const parts = literals
      .flatMap((node) => stringParts(node, this.source))
      .map((part) => {
        if ('pieces' in part) return literal(part);
        const value = this.expr(bracketed(part)[0]);
        return this.text(part.getChild('FormatConversion')) === '!r' ? this.call('quoted', [value], part) : value;
      });
    return parts.length === 1 && parts[0] ? parts[0] : this.call('text', parts, at);
  }

  /** A chain of one operator becomes one call, however long it is. */
  private binary(node: SyntaxNode): Expr {
    const operatorOf = (nodes: SyntaxNode[]) =>
      nodes
        .slice(1, -1)
        .map((part) => this.text(part))
        .join(' ');
    const operator = operatorOf(childrenOf(node));
    const operands: Expr[] = [];
    let left: SyntaxNode | undefined = node;
    while (left?.name === 'BinaryExpression') {
      const parts = childrenOf(left);
      if (operatorOf(parts) !== operator) break;
      operands.push(this.expr(parts.at(-1)));
      left = parts[0];
    }
    return this.call('binary', [literal(operator), this.expr(left), ...operands.reverse()], node);
  }

  /** `[x for y in z if c]` is a loop that appends to a list. */
  private comprehension(nodes: SyntaxNode[], at: SyntaxNode): Expr {
    const name = `<${nodes[0]?.from}`;
    const span = this.span(at);
    const [element = [], ...loops] = splitAt(
      nodes.filter((node) => node.name !== 'async'),
      'for',
    );
    let body = [evaluate(this.call('method', [variable(name, span), literal('append'), this.entry(element, at)], at))];
    // Its variables are its own, even in the body of a class.
    const { members } = this;
    for (const loop of loops.reverse()) {
      const [targets = [], rest = []] = splitAt(loop, 'in');
      const [[over] = [], ...tests] = splitAt(rest, 'if');
      for (const test of tests.flatMap(([first]) => first ?? []))
        body = [{ kind: 'branch', arms: [{ condition: this.condition(test), body }] }];
      const items = this.expr(over);
      this.members = undefined;
      body = [this.loop(targets, items, body, at)];
      this.members = members;
    }
    return this.after([assign(name, this.call('list', [], at), span, true), { kind: 'block', body }], name, at);
  }

  /** The value of a variable after some steps. Names that start with `<` are ours, since Python can spell none. */
  private after(steps: Step[], name: string, at: SyntaxNode): Expr {
    return this.call('after', [variable(name, this.span(at))], at, steps);
  }
}
