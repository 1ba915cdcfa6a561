import type { SyntaxNode } from '@lezer/common';
import type { MappedText } from '../../model/mappedText';
import type { Branch, Step } from '../../model/program';
import type { Expr } from '../../model/query';
import { assign, clause, evaluate, literal, sequence, variable } from '../scriptCall';
import { ExpressionLowering } from './ExpressionLowering';
import { bracketed, childrenOf, splitAt } from './syntaxTree';

/** A generator is taken to return a list, which it keeps in this variable. */
const YIELDED = '<yielded';
const CONSTANTS = new Set(['String', 'Number', 'Boolean', 'None']);

const SHOWING_CALL = /\b(?:format|str|repr|len|join|round|dumps|log_?(?:json|msg|message))\(/g;

/** A `print` or a log line that calls nothing else of note. */
function isMessage(statement: string): boolean {
  const [start] = /^(?:print|(?:self\.)?_?log\w*\.\w+)\(/i.exec(statement) ?? [];
  return start !== undefined && !/\w\(/.test(statement.slice(start.length).replace(SHOWING_CALL, ''));
}

/** Lowers Python's statements to steps. */
export class PythonLowering {
  private readonly lower: ExpressionLowering;
  /** Whether the function being lowered is a generator. */
  private yields = false;

  constructor(source: MappedText) {
    this.lower = new ExpressionLowering(source);
  }

  block(node: SyntaxNode | null | undefined): Step[] {
    const skips = (each: SyntaxNode) =>
      each.name === 'IfStatement' && !!each.getChild('Body')?.getChild('ContinueStatement');
    return sequence(childrenOf(node).map((each) => ({ steps: this.statement(each), skips: skips(each) })));
  }

  private statement(node: SyntaxNode): Step[] {
    const { lower } = this;
    const children = childrenOf(node);
    const span = lower.span(node);
    switch (node.name) {
      case 'StatementGroup':
        return this.block(node);
      case 'ExpressionStatement':
        return children[0]?.name === 'String' || isMessage(lower.text(node))
          ? []
          : [evaluate(lower.tupleOrOne(children, node))];
      case 'AssignStatement':
        return this.assignment(children, node);
      case 'UpdateStatement': {
        const [target, operator, ...value] = children;
        const operands = [literal(lower.text(operator)), lower.expr(target), lower.tupleOrOne(value, node)];
        return lower.bind(children.slice(0, 1), lower.call('binary', operands, node), node);
      }
      case 'DeleteStatement':
        return children[1]?.getChild('Subscript')
          ? [evaluate(lower.call('setItem', lower.member(children[1]), node))]
          : [];
      case 'ReturnStatement': {
        const value = children.length > 1 ? clause(lower.tupleOrOne(children.slice(1), node), span) : undefined;
        return [{ kind: 'return', value, halts: true }];
      }
      case 'YieldStatement': {
        this.yields = true;
        const method = literal(node.getChild('from') ? 'extend' : 'append');
        const value = lower.tupleOrOne(children.slice(node.getChild('from') ? 2 : 1), node);
        return [evaluate(lower.call('method', [variable(YIELDED, span), method, value], node))];
      }
      case 'RaiseStatement':
        return [{ kind: 'return', halts: true }];
      case 'ScopeStatement':
        for (const name of node.getChildren('VariableName')) lower.outerNames.add(lower.text(name));
        return [];
      case 'ImportStatement':
        return this.imports(node);
      case 'IfStatement': {
        const arms = node.getChildren('Body').map((body): Branch['arms'][number] => {
          const test = body.prevSibling;
          return {
            condition: test && test.name !== 'else' ? lower.condition(test) : undefined,
            body: this.block(body),
          };
        });
        return [{ kind: 'branch', arms }];
      }
      case 'MatchStatement': {
        const cases = node.getChild('MatchBody')?.getChildren('MatchClause') ?? [];
        return [{ kind: 'branch', arms: cases.map((each) => this.possibly(each.getChild('Body'), each)) }];
      }
      case 'WhileStatement':
        return [{ kind: 'loop', body: node.getChildren('Body').flatMap((body) => this.block(body)) }];
      case 'ForStatement': {
        const [targets = [], over = []] = splitAt(this.header(node, 'for'), 'in');
        const [body, otherwise] = node.getChildren('Body');
        return [lower.loop(targets, lower.tupleOrOne(over, node), this.block(body), node), ...this.block(otherwise)];
      }
      case 'TryStatement':
        return node.getChildren('Body').flatMap((body): Step[] => {
          const always = /^(try|else|finally)$/.test(body.prevSibling?.name ?? '');
          return always
            ? this.block(body)
            : [{ kind: 'branch', arms: [this.possibly(body, body.prevSibling ?? body)] }];
        });
      case 'WithStatement':
        return this.withStatement(node);
      case 'FunctionDefinition':
        return this.definition(node);
      case 'ClassDefinition':
        return this.classDefinition(node);
      case 'DecoratedStatement':
        return this.decorated(node);
      default:
        return [];
    }
  }

  /** The nodes between a statement's keyword and its body. */
  private header(node: SyntaxNode, keyword: string): SyntaxNode[] {
    const children = childrenOf(node);
    const indexOf = (wanted: string) => children.findIndex(({ name }) => name === wanted);
    return children.slice(indexOf(keyword) + 1, indexOf('Body'));
  }

  private possibly(body: SyntaxNode | null, at: SyntaxNode): Branch['arms'][number] {
    const { lower } = this;
    const text = lower.text(at).split(/[:\n]/, 1)[0];
    return { condition: clause(lower.call('unknown', [], at), lower.span(at), text), body: this.block(body) };
  }

  private assignment(children: SyntaxNode[], node: SyntaxNode): Step[] {
    const { lower } = this;
    const targets = splitAt(
      children.filter(({ name }) => name !== 'TypeDef'),
      'AssignOp',
    );
    const written = targets.pop() ?? [];
    const [first, ...others] = targets;
    if (!first) return [];
    const value = lower.tupleOrOne(written, node);
    const isSetting = written.length === 1 && CONSTANTS.has(written[0]?.name ?? '');
    const steps = lower.bind(first, isSetting ? lower.call('setting', [value], node) : value, node);
    return [...steps, ...others.flatMap((target) => lower.bind(target, lower.tupleOrOne(first, node), node))];
  }

  private imports(node: SyntaxNode): Step[] {
    const { lower } = this;
    const dotted = (nodes: SyntaxNode[]) => nodes.map((part) => lower.text(part)).join('');
    const load = (module: string) => lower.call('import', [literal(module)], node);
    const groups = splitAt(bracketed(node), 'import');
    const from = node.firstChild?.name === 'from' ? dotted(groups.shift()?.slice(1) ?? []) : undefined;
    return splitAt(groups[0] ?? [], ',').map((item) => {
      const [name = '', alias] = splitAt(item, 'as').map(dotted);
      if (from === undefined) {
        const module = alias ? name : (name.split('.')[0] ?? name);
        return lower.bindName(alias ?? module, load(module), node);
      }
      if (name === '*') return evaluate(lower.call('importAll', [load(from)], node));
      return lower.bindName(alias ?? name, lower.call('importName', [load(from), literal(name)], node), node);
    });
  }

  private withStatement(node: SyntaxNode): Step[] {
    const { lower } = this;
    const items = splitAt(
      this.header(node, 'with').filter(({ name }) => name !== '(' && name !== ')'),
      ',',
    );
    const entering = items.flatMap(([manager, , target]) =>
      lower.bind(target ? [target] : [], lower.call('enter', [lower.expr(manager)], manager ?? node), node),
    );
    const outer = `<with${node.from}`;
    const span = lower.span(node);
    const leaving = evaluate(lower.call('leave', [variable(outer, span)], node));
    return [
      assign(outer, lower.call('context', [], node), span, true),
      ...entering,
      ...this.block(node.getChild('Body')),
      leaving,
    ];
  }

  private definition(node: SyntaxNode): Step[] {
    const { lower } = this;
    const params = lower.parameters(node.getChild('ParamList'));
    const name = lower.declare(lower.text(node.getChild('VariableName')));
    const { members, outerNames } = lower;
    lower.members = undefined;
    lower.outerNames = new Set();
    const { yields } = this;
    this.yields = false;
    const span = lower.span(node);
    const body = this.block(node.getChild('Body'));
    if (this.yields) {
      body.unshift(assign(YIELDED, lower.call('list', [], node), span, true));
      body.push({ kind: 'return', value: clause(variable(YIELDED, span), span) });
    }
    this.yields = yields;
    Object.assign(lower, { members, outerNames });
    return [{ kind: 'routine', as: 'function', scope: 'lexical', name, params, body, span }];
  }

  /** Members are variables such as `Job/run` beside the class, so that methods do not see them as bare names. */
  private classDefinition(node: SyntaxNode): Step[] {
    const { lower } = this;
    const span = lower.span(node);
    const name = lower.text(node.getChild('VariableName'));
    const bases = lower.invocation('list', [], node.getChild('ArgList'), node);
    const outer = lower.members;
    const names = new Map<string, string>();
    lower.members = { owner: name, names };
    const body = this.block(node.getChild('Body'));
    lower.members = outer;

    const fields = (node.getChild('Body')?.getChildren('AssignStatement') ?? [])
      .filter((field) => field.getChild('TypeDef'))
      .map((field) => literal(lower.text(field.firstChild)));
    const leading = [literal(name), bases, lower.call('list', fields, node)];
    const made = lower.call(
      'class',
      [...leading, ...[...names.values()].map((member) => variable(member, span))],
      node,
    );
    made.argNames = [...leading.map(() => null), ...names.keys()];
    return [...body, lower.bindName(name, made, node)];
  }

  private decorated(node: SyntaxNode): Step[] {
    const { lower } = this;
    const definition = childrenOf(node).at(-1);
    if (!definition || definition.name === 'Decorator') return [];
    const decorators = node.getChildren('Decorator').reverse();
    const paths = decorators.map((decorator) => decorator.getChildren('VariableName').map((part) => lower.text(part)));
    // A property's setter has the name of its getter, and would replace it.
    if (paths.some((path) => path.at(-1) === 'setter')) return [];
    const steps = this.statement(definition);
    const name = lower.declare(lower.text(definition.getChild('VariableName')));
    const value = decorators.reduce<Expr>(
      (inner, decorator, index) =>
        lower.invocation(
          'decorate',
          [inner, literal(paths[index]?.join('.') ?? '')],
          decorator.getChild('ArgList'),
          node,
        ),
      variable(name, lower.span(node)),
    );
    return [...steps, assign(name, value, lower.span(node), true)];
  }
}
