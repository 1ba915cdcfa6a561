/** Statements that hold others: blocks, IF, CASE and exception handlers. */

import type { Branch, Step } from '../../model/program';
import type { Clause } from '../../model/query';
import { wordSet } from '../../model/wordSet';
import type { Body } from './Body';
import { definitionAhead } from './definitionAhead';
import { clauseOf, UNKNOWN } from './expression';
import { withoutBrackets } from './tokenLists';

/** The words that follow END, other than a label. */
const CLOSED = wordSet('IF LOOP WHILE REPEAT FOR CASE');
const DIVIDERS = wordSet('ELSE ELSIF ELSEIF WHEN EXCEPTION UNTIL');

/** Reads statements up to END, one of `dividers`, or the end of the batch. */
export function readStatements(body: Body, ...dividers: string[]): Step[] {
  const steps: Step[] = [];
  /** For each label, how many steps stood before its first GOTO was passed. */
  const jumpsFrom = new Map<string, number>();
  for (let word = body.nextWord(); word !== undefined; word = body.nextWord()) {
    if (word === 'END' && body.peek(1) !== 'CONVERSATION') break;
    if (
      dividers.includes(word) ||
      (!body.quoted && definitionAhead(body)?.object.match(/^(PROC|FUNCTION|TRIGGER|PACKAGE)/))
    )
      break;
    const skippable = jumpsFrom.size > 0 ? jumpsFrom.get(labelAhead(body)) : undefined;
    if (skippable !== undefined) steps.push(optional(steps.splice(skippable)));
    const jumps = body.jumps.length;
    if (DIVIDERS.has(word) && body.peek(1) !== ':=') passOver(body);
    else for (const step of body.statement()) steps.push(step);
    for (const label of body.jumps.slice(jumps)) if (!jumpsFrom.has(label)) jumpsFrom.set(label, steps.length);
  }
  return steps;
}

function labelAhead(body: Body): string {
  const name = body.peek() === '<<' ? body.script.tokens.peek(1) : body.peek(1) === ':' && body.script.tokens.peek();
  return name ? body.variableOf([name]) : '';
}

/** Steps that a GOTO may jump over. */
function optional(steps: Step[]): Step {
  return { kind: 'branch', arms: [{ condition: { expr: UNKNOWN, text: '', span: [0, 0] }, body: steps }] };
}

/** Reads all that is left of the batch. An END that closes nothing is passed over. */
export function readToEnd(body: Body): Step[] {
  const parts = [readStatements(body)];
  while (body.peek() === 'END') {
    passOver(body);
    parts.push(readStatements(body));
  }
  return parts.flat();
}

function passOver(body: Body): void {
  const found = body.peek() ?? '';
  body.script.report('block-out-of-place', body.offset, { found });
  body.script.tokens.next();
  if (found === 'WHEN' || found.endsWith('IF')) body.takeThrough('THEN');
  if (found === 'END' && CLOSED.has(body.peek() ?? '')) body.script.tokens.next();
}

/** Takes `END IF`, `END LOOP` or the like, and its label. Any other END is left to the block around. */
export function close(body: Body, start: number, opener: string, ...words: string[]): void {
  if (words.some((word) => body.accept('END', word))) passLabel(body);
  else body.script.report('block-never-closed', start, { opener });
}

export function passLabel(body: Body): void {
  const { tokens } = body.script;
  const label = tokens.peek();
  const isName = label?.kind === 'word' || label?.kind === 'quoted';
  if (
    isName &&
    !body.language.batches &&
    label.word !== 'END' &&
    (body.peek(1) ?? ';') === ';' &&
    !isNextStatement(body)
  )
    tokens.next();
  body.accept(';');
}

function isNextStatement(body: Body): boolean {
  return ['COMMIT', 'EXIT', 'DELIMITER'].includes(body.peek() ?? '');
}

/** `BEGIN … [EXCEPTION …] END`, without a scope of its own. */
export function readBlock(body: Body): Step[] {
  const start = body.offset;
  const { inBlock, handlers } = body;
  body.accept('BEGIN');
  // The options of a natively compiled T-SQL procedure.
  if (body.accept('ATOMIC', 'WITH', '(')) body.takeThrough(')');
  body.accept('ATOMIC');
  body.accept('NOT', 'ATOMIC');
  Object.assign(body, { inBlock: true, handlers: [] });
  const parts = [readStatements(body, 'EXCEPTION')];
  while (
    body.peek() === 'END' &&
    !body.language.batches &&
    CLOSED.has(body.peek(1) ?? '') &&
    (body.peek(2) ?? ';') === ';'
  ) {
    passOver(body);
    parts.push(readStatements(body, 'EXCEPTION'));
  }
  parts.push(body.handlers);
  if (body.accept('EXCEPTION')) parts.push([{ kind: 'branch', arms: readHandlers(body) }]);
  Object.assign(body, { inBlock, handlers });
  if (body.accept('END')) passLabel(body);
  else body.script.report('block-never-closed', start, { opener: 'BEGIN' });
  return parts.flat();
}

function readHandlers(body: Body): Branch['arms'] {
  const arms: Branch['arms'] = [];
  while (body.peek() === 'WHEN') {
    const tokens = body.takeThrough('THEN');
    const condition = { expr: UNKNOWN, text: `EXCEPTION ${body.textOf(tokens)}`, span: body.spanOf(tokens) };
    arms.push({ condition, body: readStatements(body, 'WHEN') });
  }
  return arms;
}

/** T-SQL's `BEGIN TRY … END TRY BEGIN CATCH … END CATCH`. */
export function readTry(body: Body): Step[] {
  const start = body.offset;
  const part = (word: string) => {
    if (!body.accept('BEGIN', word)) return [];
    const steps = readStatements(body);
    close(body, start, `BEGIN ${word}`, word);
    return steps;
  };
  const tried = part('TRY');
  const condition = { expr: UNKNOWN, text: 'CATCH', span: body.spanFrom(start) };
  return [...tried, { kind: 'branch', arms: [{ condition, body: part('CATCH') }] }];
}

export function readIf(body: Body): Step[] {
  if (body.language.batches) return [{ kind: 'branch', arms: readBatchArms(body) }];
  const start = body.offset;
  const arms: Branch['arms'] = [];
  body.accept('IF');
  do {
    const condition = conditionBefore(body, 'THEN');
    arms.push({ condition, body: readStatements(body, 'ELSIF', 'ELSEIF', 'ELSE') });
  } while (body.accept('ELSIF') || body.accept('ELSEIF'));
  if (body.accept('ELSE')) arms.push({ body: readStatements(body) });
  close(body, start, 'IF', 'IF');
  return [{ kind: 'branch', arms }];
}

function readBatchArms(body: Body): Branch['arms'] {
  const arms: Branch['arms'] = [];
  while (body.peek() === 'IF') {
    arms.push({ condition: batchCondition(body), body: body.statement() });
    while (body.accept(';'));
    if (!body.accept('ELSE')) return arms;
  }
  return [...arms, { body: body.statement() }];
}

/** In T-SQL a condition reaches from its IF or WHILE to the next statement. */
export function batchCondition(body: Body): Clause {
  return clauseOf(body, withoutBrackets(body.takeStatement().slice(1)));
}

export function conditionBefore(body: Body, ...words: string[]): Clause {
  return clauseOf(body, withoutBrackets(body.takeThrough(...words)));
}

export function readCase(body: Body): Step[] {
  const start = body.offset;
  body.accept('CASE');
  const subject = body.peek() === 'WHEN' ? undefined : clauseOf(body, withoutBrackets(body.takeUntil('WHEN')));
  const arms: Branch['arms'] = [];
  while (body.accept('WHEN')) {
    const test = conditionBefore(body, 'THEN');
    const condition: Clause = subject
      ? {
          expr: { kind: 'operation', operands: [subject.expr, test.expr] },
          text: `${subject.text} = ${test.text}`,
          span: test.span,
        }
      : test;
    arms.push({ condition, body: readStatements(body, 'WHEN', 'ELSE') });
  }
  if (body.accept('ELSE')) arms.push({ body: readStatements(body) });
  // Snowflake may leave out the second word.
  if (!(body.language.sigil && body.accept('END', ';'))) close(body, start, 'CASE', 'CASE');
  return [{ kind: 'branch', arms }];
}
