import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import type { Span } from '../../model/lineage';
import { type MappedText, originOf, verbatim } from '../../model/mappedText';
import type { Clause, Expr } from '../../model/query';
import { nameOf, operation } from '../flow/clauses';
import type { Stream } from '../flow/Flow';
import { LocalVariables } from '../flow/LocalVariables';

const DEEPEST_NODE = 300;
const GLOBALS =
  /^(?:_\w+_|\w+_TRANSFORMATION|undefined|NaN|Infinity|Math|JSON|Date|String|Number|Array|Object|RegExp|Packages|java|org|com|row|trans_Status|arguments)$/;
const NOTHING: Expr = { kind: 'literal' };
/** Kettle's `name.getString()` is only the field's value. */
const GETTER = /^get(?:String|Integer|Number|Date|Boolean)$/;

/** Follows values through a Kettle script, in which each field is a variable. The script is parsed and never run. */
export class JavaScript {
  private readonly variables = new LocalVariables();
  /** Each assignment makes a new version of its variable. */
  private readonly latest = new Map<string, string>();
  private readonly parameters = new Set<string>();
  /** The tests around the code being read, as a variable. */
  private guard?: Expr;
  private versions = 0;
  private source = verbatim('');

  constructor(private readonly input: Stream) {}

  read(source: MappedText): void {
    this.source = source;
    if (source.text.trim()) this.value(parser.parse(source.text).topNode, 0);
  }

  /** What a variable holds at the end. Fields go by the qualifier `row`. */
  valueOf(name: string, span: Span): Clause {
    return this.variables.inline({ expr: this.reference(name, span), text: name, span });
  }

  /** A script drops rows by setting `trans_Status`. */
  rowConditions(span: Span): Clause | undefined {
    return this.latest.has('trans_Status') ? this.valueOf('trans_Status', span) : undefined;
  }

  private value(node: SyntaxNode, depth: number): Expr {
    if (depth > DEEPEST_NODE) return this.allUsedIn(node);
    const parts = childrenOf(node);
    const of = (part: SyntaxNode | undefined) => (part ? this.value(part, depth + 1) : NOTHING);
    const [first] = parts;
    switch (node.name) {
      case 'VariableName':
        return this.reference(this.textOf(node), this.spanOf(node));
      case 'ParenthesizedExpression':
        return of(parts[1]);
      case 'ConditionalExpression':
        return { kind: 'case', conditions: [of(first)], results: parts.slice(1).map(of) };
      case 'VariableDeclaration':
        parts.forEach((part, index) => {
          if (part.name !== 'VariableDefinition') return;
          const initial = parts[index + 1]?.name === 'Equals' ? parts[index + 2] : undefined;
          // Declaring a field's name again does not clear it.
          if (initial) this.assign(this.textOf(part), of(initial), initial);
          else if (!this.input.fields.has(this.textOf(part).toLowerCase()))
            this.assign(this.textOf(part), NOTHING, part);
        });
        return NOTHING;
      case 'AssignmentExpression': {
        const isWhole = first?.name === 'VariableName' && parts[1]?.name === 'Equals';
        const value = isWhole ? of(parts[2]) : operation(parts.map(of));
        return this.assign(this.variableIn(first), value, (isWhole && parts[2]) || node);
      }
      case 'CallExpression':
        return this.call(node, parts, of);
      case 'IfStatement':
      case 'WhileStatement':
      case 'SwitchStatement':
      case 'ForStatement':
        return this.guarded(of(parts[1]), node, () => operation(parts.slice(2).map(of)));
      case 'FunctionDeclaration': {
        for (const name of node.getChild('ParamList')?.getChildren('VariableDefinition') ?? [])
          this.parameters.add(this.textOf(name));
        const body = of(parts.at(-1));
        this.parameters.clear();
        return this.assign(this.textOf(node.getChild('VariableDefinition') ?? node), body, node);
      }
      default:
        return parts.length > 0 ? operation(parts.map(of)) : NOTHING;
    }
  }

  /** For code that is too deep to follow, such as a chain of a thousand `+`. */
  private allUsedIn(node: SyntaxNode): Expr {
    const used: Expr[] = [];
    node.cursor().iterate((inner) => {
      if (inner.name === 'VariableName') used.push(this.reference(this.textOf(inner.node), this.spanOf(inner.node)));
    });
    return operation(used);
  }

  private call(node: SyntaxNode, [callee, list]: SyntaxNode[], of: (part: SyntaxNode | undefined) => Expr): Expr {
    if (callee?.name === 'VariableName') {
      return operation(this.latest.has(this.textOf(callee)) ? [of(callee), of(list)] : [of(list)]);
    }
    const method = callee?.lastChild ? this.textOf(callee.lastChild) : '';
    const receiver = of(callee?.firstChild ?? undefined);
    if (GETTER.test(method)) return receiver;
    if (method === 'setValue') return this.assign(this.variableIn(callee), of(list), node);
    const value = operation([receiver, of(list)]);
    return /^(push|append|add|put)$/.test(method) ? this.assign(this.variableIn(callee), value, node) : value;
  }

  private guarded(test: Expr, node: SyntaxNode, body: () => Expr): Expr {
    const outer = this.guard;
    const guard = this.version(outer ? operation([outer, test]) : test, node);
    this.guard = nameOf(guard, this.spanOf(node));
    const result: Expr = { kind: 'case', conditions: [test], results: [body()] };
    this.guard = outer;
    return result;
  }

  /** Under a test, the variable may also keep what it held. */
  private assign(name: string, value: Expr, node: SyntaxNode): Expr {
    const span = this.spanOf(node);
    const held = this.latest.has(name) || this.input.fields.has(name.toLowerCase()) ? [this.reference(name, span)] : [];
    const expr: Expr = this.guard ? { kind: 'case', conditions: [this.guard], results: [value, ...held] } : value;
    this.latest.set(name, this.version(expr, node));
    return this.reference(name, span);
  }

  private version(expr: Expr, node: SyntaxNode): string {
    const name = String(++this.versions);
    this.variables.define(name, { expr, text: this.textOf(node), span: this.spanOf(node) });
    return name;
  }

  private reference(name: string, span: Span): Expr {
    if (this.parameters.has(name)) return NOTHING;
    const version = this.latest.get(name);
    if (version) return nameOf(version, span);
    const { fields, complete } = this.input;
    return fields.has(name.toLowerCase()) || (!complete && !GLOBALS.test(name)) ? nameOf(name, span, 'row') : NOTHING;
  }

  /** The `a` of `a.b[c]`. */
  private variableIn(target: SyntaxNode | undefined): string {
    let node = target;
    while (node?.firstChild) node = node.firstChild;
    return node ? this.textOf(node) : '';
  }

  private textOf({ from, to }: SyntaxNode): string {
    return this.source.text.slice(from, to);
  }

  private spanOf({ from, to }: SyntaxNode): Span {
    return originOf(this.source, from, to);
  }
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) children.push(child);
  return children;
}
