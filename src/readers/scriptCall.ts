/**
 * Shell and Python lower their expressions to calls such as `sh:command` and `py:attribute`, which the linker's
 * built-ins for that language give meaning.
 */
import type { Span } from '../model/lineage';
import type { MappedText } from '../model/mappedText';
import type { Step } from '../model/program';
import type { Call, Clause, Expr } from '../model/query';

export interface ScriptCall extends Call {
  /** Steps that the built-in runs when it sees fit: a command substitution, or the body of a class. */
  body?: Step[];
}

export function scriptCall(name: string, args: Expr[], span: Span, body?: Step[]): ScriptCall {
  return { kind: 'call', name, args, span, ...(body && { body }) };
}

export function literal(text: MappedText | string): Expr {
  return typeof text === 'string' ? { kind: 'literal', value: text } : { kind: 'literal', text };
}

export function variable(name: string, span: Span): Expr {
  return { kind: 'name', parts: [name], span };
}

/** Only conditions are given their text, since only those are shown. One may compare a password with its value. */
export function clause(expr: Expr, span: Span, text = ''): Clause {
  return { expr, text: /passw|pwd|secret|token/i.test(text) ? '…' : text, span };
}

export function assign(name: string, value: Expr, span: Span, local = false): Step {
  return { kind: 'assign', name, value: clause(value, span), local };
}

export function evaluate(expr: Expr): Step {
  return { kind: 'evaluate', expr };
}

/** Joins the steps of a block's statements. What follows one that `skips`, as `if …: continue` does, is its ELSE. */
export function sequence(statements: { steps: Step[]; skips: boolean }[]): Step[] {
  const all: Step[] = [];
  let rest = all;
  for (const { steps, skips } of statements) {
    for (const step of steps) rest.push(step);
    const last = steps.at(-1);
    if (!skips || last?.kind !== 'branch' || last.arms.length !== 1) continue;
    rest = [];
    last.arms.push({ body: rest });
  }
  return all;
}
