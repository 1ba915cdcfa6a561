import type { Loop, Step } from '../../model/program';
import type { Clause, Expr } from '../../model/query';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { batchCondition, close, conditionBefore, readStatements } from './blocks';
import { openCursor } from './cursors';
import { executeOf } from './execute';
import { expressionOf } from './expression';
import { DECLARE_ROWS, ROWS, variable } from './made';
import { fetchOf } from './queryOf';
import { cutAt, splitAtCommas, startsQuery, withoutBrackets } from './tokenLists';

export function readLoop(body: Body): Step[] {
  const start = body.offset;
  body.accept('LOOP');
  return [{ kind: 'loop', body: loopBody(body, start) }];
}

export function readWhile(body: Body): Step[] {
  const start = body.offset;
  const { batches } = body.language;
  if (!batches) body.accept('WHILE');
  const condition = batches ? batchCondition(body) : conditionBefore(body, 'LOOP', 'DO');
  const steps = batches ? body.statement() : loopBody(body, start);
  const test: Step = { kind: 'assign', name: ROWS, value: condition, local: true };
  return [{ kind: 'loop', counter: counterOf(condition, steps), body: [test, ...steps] }];
}

/** Recognises `WHILE i <= n … SET i = i + 1`. */
function counterOf({ expr, text }: Clause, steps: Step[]): Loop['counter'] {
  const [, comparison] = /^[@:\w]+\s*(<=?)\s*[@:\w]+$/.exec(text) ?? [];
  const [first, last] = expr.kind === 'operation' ? expr.operands : [];
  const step = steps.at(-1);
  if (!comparison || first?.kind !== 'name' || !last || step?.kind !== 'assign') return undefined;
  if (step.name !== first.parts.join('.') || !/^[@:\w]+\s*\+=?\s*1$/.test(step.value?.text ?? '')) return undefined;
  return { name: step.name, range: { kind: 'call', name: comparison === '<' ? '..<' : '..', args: [first, last] } };
}

export function readRepeat(body: Body): Step[] {
  const start = body.offset;
  body.accept('REPEAT');
  const steps = readStatements(body, 'UNTIL');
  body.takeUntil('END');
  body.accept(';');
  close(body, start, 'REPEAT', 'REPEAT');
  return [{ kind: 'loop', body: steps }];
}

/** FOR and FOREACH, over a query, a string, a cursor, a range or an array. */
export function readFor(body: Body): Step[] {
  const start = body.offset;
  body.script.tokens.next();
  const targets = splitAtCommas(body.takeThrough('IN', 'AS')).map((tokens) => body.variableOf(tokens));
  body.accept('REVERSE');
  const source = body.takeThrough('LOOP', 'DO');
  const span = body.spanOf(source);
  const { before, of } = valuesOf(body, source);
  const steps = loopBody(body, start);
  const [name = ROWS] = targets.length === 1 ? targets : [];
  if (name === ROWS) steps.unshift({ kind: 'fetch', into: targets, from: variable(ROWS, span).expr, span });
  const loop: Loop = { kind: 'loop', each: { name, of, span }, body: steps };
  // PL/pgSQL's variable is declared outside the loop, and keeps its last row.
  return body.language.collections ? [{ kind: 'block', body: [...before, loop] }] : [...before, loop];
}

function valuesOf(body: Body, source: Token[]): { before: Step[]; of: Expr } {
  const rows = variable(ROWS, body.spanOf(source)).expr;
  const inner = withoutBrackets(source);
  const first = source[0]?.word;
  const [low, high] = cutAt(source, '..', 'TO');
  if (high && !startsQuery(inner) && first !== 'EXECUTE') {
    const args = [low, cutAt(high, 'BY')[0]].map((tokens) => expressionOf(body, tokens));
    return { before: [], of: { kind: 'call', name: '..', args } };
  }
  if (first === 'EXECUTE') return { before: executeOf(body, source, ROWS), of: rows };
  if (first === 'ARRAY')
    return { before: [], of: { kind: 'call', name: 'unnest', args: [expressionOf(body, source.slice(1))] } };
  if (
    inner[0]?.word === '(' ||
    startsQuery(inner) ||
    ['INSERT', 'UPDATE', 'DELETE', 'VALUES'].includes(inner[0]?.word ?? '')
  ) {
    return { before: [DECLARE_ROWS, ...fetchOf(body, source, [ROWS])], of: rows };
  }
  return { before: openCursor(body, source), of: variable(body.variableOf(source), body.spanOf(source)).expr };
}

/** Oracle's FORALL runs one statement for each element, and elements are not told apart. */
export function readForAll(body: Body): Step[] {
  body.accept('FORALL');
  const name = body.variableOf(body.takeUntil('INSERT', 'UPDATE', 'DELETE', 'MERGE', 'EXECUTE').slice(0, 1));
  return [{ kind: 'block', body: [{ kind: 'assign', name, local: true }, ...body.statement()] }];
}

function loopBody(body: Body, start: number): Step[] {
  const steps = readStatements(body);
  close(body, start, 'LOOP', 'LOOP', 'WHILE', 'FOR');
  return steps;
}
