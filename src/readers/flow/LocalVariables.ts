import type { Clause, Expr, Name } from '../../model/query';
import { operation } from './clauses';

/**
 * The variables inside one step: variable ports, stage variables, a script's own. In expressions a variable is a bare
 * name, and a field a qualified one. A variable keeps its value from row to row, so it may use itself or a later one.
 */
export class LocalVariables {
  private readonly definitions = new Map<string, Clause>();
  private readonly values = new Map<string, Expr>();

  define(name: string, definition: Clause): void {
    this.definitions.set(name.toLowerCase(), definition);
  }

  /** Replaces each variable by the fields behind it. A clause that is only a variable shows that variable's text. */
  inline(clause: Clause): Clause {
    const shown = this.definitionOf(clause.expr) ?? clause;
    return { ...clause, text: shown.text, span: shown.span, expr: this.inlined(clause.expr) };
  }

  private definitionOf(expr: Expr): Clause | undefined {
    return expr.kind === 'name' && expr.parts.length === 1 ? this.definitions.get(expr.parts[0] ?? '') : undefined;
  }

  private inlined(expr: Expr): Expr {
    const each = (exprs: Expr[]) => exprs.map((inner) => this.inlined(inner));
    if (expr.kind === 'operation') return { ...expr, operands: each(expr.operands) };
    if (expr.kind === 'case') return { ...expr, conditions: each(expr.conditions), results: each(expr.results) };
    if (expr.kind === 'call')
      return { ...expr, args: each(expr.args), filter: expr.filter && this.inlined(expr.filter) };
    if (expr.kind !== 'name' || expr.parts.length > 1) return expr;
    const name = expr.parts.join();
    const value = this.values.get(name) ?? this.flattened(expr);
    this.values.set(name, value);
    return value;
  }

  /** Lists fields rather than nesting definitions, since `v = v + v` would double the tree at every line. */
  private flattened(variable: Name): Expr {
    const reached = { values: new Set<Expr>([variable]), conditions: new Set<Expr>() };
    const fieldsIn = (exprs: Set<Expr>) => {
      const fields = new Map<string, Name>();
      for (const expr of exprs) {
        if (expr.kind === 'name' && expr.parts.length > 1) fields.set(expr.parts.join('.'), expr);
        const known = expr.kind === 'name' ? this.values.get(expr.parts.join()) : undefined;
        const definition = known ?? this.definitionOf(expr)?.expr;
        if (definition) exprs.add(definition);
        if (expr.kind === 'case') for (const test of expr.conditions) reached.conditions.add(test);
        for (const inner of valuesIn(expr)) exprs.add(inner);
      }
      return [...fields.values()];
    };
    const values = fieldsIn(reached.values);
    const conditions = fieldsIn(reached.conditions);
    const copied = values.length === 1 && [...reached.values].every(({ kind }) => kind === 'name' || kind === 'case');
    const value = copied && values[0] ? values[0] : operation(values);
    return conditions.length > 0 ? { kind: 'case', conditions, results: [value] } : value;
  }
}

function valuesIn(expr: Expr): Expr[] {
  if (expr.kind === 'operation') return expr.operands;
  if (expr.kind === 'call') return expr.args;
  return expr.kind === 'case' ? expr.results : [];
}
