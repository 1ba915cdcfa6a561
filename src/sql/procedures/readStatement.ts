import type { Step } from '../../model/program';
import type { Token } from '../scan/token';
import { isStatementWord } from '../script/statementWords';
import { assignmentOf, diagnosticsOf, evaluationOf, pathAt, setOf } from './assignments';
import type { Body } from './Body';
import { readBlock, readCase, readIf, readToEnd, readTry } from './blocks';
import { fetchCursor, openCursor, rowsInto } from './cursors';
import { declarationOf, readDeclare } from './declarations';
import { definitionAhead } from './definitionAhead';
import { callOf, executeOf, prepareOf } from './execute';
import { clauseOf } from './expression';
import { readFor, readForAll, readLoop, readRepeat, readWhile } from './loops';
import { ROWS, returningRows } from './made';
import { partlyProcedural } from './plainStatement';
import { parseSql } from './queryOf';
import { readLocals, readPackage, readRoutine, returnOf } from './routines';
import { stringOf } from './stringOf';
import { bracketed, keywordAt, startsQuery } from './tokenLists';
import { readRule, readScheduled, readTrigger } from './triggers';

/** Statements that hold others, and so are read from the stream. */
const compound = new Map<string, (body: Body) => Step[]>([
  ['BEGIN', readBegin],
  ['DECLARE', readDeclareOrBlock],
  ['IF', readIf],
  ['CASE', readCase],
  ['LOOP', readLoop],
  ['WHILE', readWhile],
  ['REPEAT', readRepeat],
  ['FOR', readFor],
  ['FOREACH', readFor],
  ['FORALL', readForAll],
]);

type Simple = (body: Body, tokens: Token[]) => Step[] | undefined;

const nothing: Simple = () => [];
const leave: Simple = () => [{ kind: 'return' }];

/** Statements that are read from their tokens. Undefined means that it is plain SQL after all. */
const simple = new Map<string, Simple>([
  ['SET', setOf],
  ['LET', (body, tokens) => declarationOf(body, tokens.slice(1))],
  ['GET', diagnosticsOf],
  ['OPEN', (body, tokens) => openCursor(body, tokens.slice(1))],
  ['FETCH', fetchCursor],
  ['CALL', executeOf],
  ['EXEC', executeOf],
  ['EXECUTE', executeOf],
  ['PREPARE', prepareOf],
  ['PERFORM', performOf],
  ['DO', doOf],
  ['RETURN', returnStatement],
  ['PIPE', (body, tokens) => [{ kind: 'return', value: clauseOf(body, tokens.slice(2)), continues: true }]],
  [
    'RAISE',
    (body, tokens) => (/^(NOTICE|INFO|LOG|DEBUG|WARNING)$/.test(tokens[1]?.word ?? '') ? [] : leave(body, tokens)),
  ],
  ['THROW', leave],
  [
    'GOTO',
    (body, tokens) => {
      body.jumps.push(body.variableOf(tokens.slice(1)));
      return [];
    },
  ],
  ...'NULL EXIT CONTINUE LEAVE ITERATE BREAK MOVE SIGNAL RESIGNAL PRAGMA RECEIVE SEND END'
    .split(' ')
    .map((word) => [word, nothing] as const),
]);

/** Reads any statement of procedural code. */
export function readStatement(body: Body): Step[] {
  if (body.accept(';')) return [];
  const labels = readLabels(body);
  return labels.length > 0 ? [...labels, ...readUnlabelled(body)] : readUnlabelled(body);
}

function readUnlabelled(body: Body): Step[] {
  const word = body.peek() ?? '';
  const assigns = body.peek(1) === ':=';
  const read = assigns ? undefined : compound.get(word);
  if (read) return read(body);
  if (definitionAhead(body)) return readDefinition(body);
  // A label may be the last thing in a block.
  if (word === 'END' && body.peek(1) !== 'CONVERSATION') return [];

  const tokens = body.takeStatement();
  const mayAssign =
    !body.language.batches && (!isStatementWord(word) || ['=', ':=', '.'].includes(tokens[1]?.word ?? ''));
  const steps =
    (mayAssign && word !== 'RETURN' ? assignmentOf(body, tokens) : undefined) ?? simple.get(word)?.(body, tokens);
  if (steps) return steps;
  if (body.language.sections && isCall(body, tokens)) return callOf(body, tokens);
  // A method of an element or of an object, as in `rows(i).extend`.
  const isMethod =
    body.language.collections &&
    !isStatementWord(word) &&
    !startsQuery(tokens, 1) &&
    pathAt(body, tokens).end === tokens.length;
  if (isMethod) return [];
  return partlyProcedural(body, tokens) ?? parseSql(body, tokens);
}

/** A `<<label>>` may qualify variables, so it is declared like one. */
function readLabels(body: Body): Step[] {
  const steps: Step[] = [];
  while (isLabel(body)) body.takeThrough(':');
  while (body.accept('<<'))
    steps.push({ kind: 'assign', name: `<<${body.variableOf(body.takeThrough('>>'))}>>`, local: true });
  return steps;
}

export function isLabel(body: Body): boolean {
  return body.peek(1) === ':' && body.script.tokens.peek()?.kind !== 'symbol';
}

/** A name and at most an argument list. */
function isCall(body: Body, tokens: Token[]): boolean {
  const { end } = body.nameAt(tokens);
  const list = bracketed(tokens, end);
  if (end === 0 || (list ? end + list.length + 2 : end) !== tokens.length) return false;
  return (
    end > 1 || !(list ? ['SELECT', 'VALUES'].includes(tokens[0]?.word ?? '') : isStatementWord(tokens[0]?.word ?? ''))
  );
}

export function readDefinition(body: Body): Step[] {
  const start = body.offset;
  const { object = body.peek(), ahead = 0 } = definitionAhead(body) ?? {};
  for (let count = 0; count < ahead; count++) body.script.tokens.next();
  if (object === 'TRIGGER') return readTrigger(body, start);
  if (object === 'RULE') return readRule(body, start);
  if (object === 'EVENT' || object === 'TASK') return readScheduled(body, start);
  return object === 'PACKAGE' ? readPackage(body) : readRoutine(body, start);
}

export function beginsTransaction(body: Body): boolean {
  return (
    /^(;|TRAN|TRANSACTION|WORK|DISTRIBUTED|DIALOG|CONVERSATION|ISOLATION|READ|DEFERRED|IMMEDIATE|EXCLUSIVE|NAME|WITH LABEL)$/.test(
      body.peek(1) === 'WITH' ? `WITH ${body.peek(2)}` : (body.peek(1) ?? ';'),
    ) &&
    body.peek(2) !== ':=' &&
    !(body.peek(1) === ';' && body.language.batches)
  );
}

function readBegin(body: Body): Step[] {
  if (beginsTransaction(body)) return parseSql(body, body.takeStatement());
  if (!body.language.batches) return [{ kind: 'block', body: readBlock(body) }];
  return body.peek(1) === 'TRY' || body.peek(1) === 'CATCH' ? readTry(body) : readBlock(body);
}

function readDeclareOrBlock(body: Body): Step[] {
  if (!body.language.sections || body.peek(2) === 'HANDLER') return readDeclare(body);
  const declarations = readLocals(body);
  // Without a BEGIN, these were statements like MySQL's, and their variables last.
  return body.peek() === 'BEGIN' ? [{ kind: 'block', body: [...declarations, ...readBlock(body)] }] : declarations;
}

function performOf(body: Body, [first, ...rest]: Token[]): Step[] {
  if (!first || !rest.some(({ word }) => word === 'FROM')) return evaluationOf(body, rest);
  return parseSql(body, [keywordAt(first, 'SELECT'), ...rest]).map((step) =>
    step.kind === 'show' ? { ...step, consumed: true } : step,
  );
}

/** PostgreSQL's `DO $$ … $$`, and MySQL's `DO expression`. */
function doOf(body: Body, tokens: Token[]): Step[] {
  const string = tokens.find(({ kind }, index) => kind === 'string' && tokens[index - 1]?.word !== 'LANGUAGE');
  if (!string || tokens.length > 4) return evaluationOf(body, tokens.slice(1));
  const isOtherLanguage = tokens.some(({ word }) => /^PL(?!PGSQL)/.test(word));
  return isOtherLanguage
    ? []
    : [{ kind: 'block', body: readToEnd(body.over(body.script.over(stringOf(body.script, string)))) }];
}

function returnStatement(body: Body, tokens: Token[]): Step[] {
  const span = body.spanOf(tokens);
  const rest = tokens.slice(2);
  switch (tokens[1]?.word) {
    case 'QUERY':
      return returningRows(rowsInto(body, rest, ROWS), span, true);
    case 'NEXT':
      return [{ kind: 'return', value: rest.length > 0 ? clauseOf(body, rest) : undefined, continues: true }];
    case 'TABLE':
      return returnOf(body, rest);
    default:
      return returnOf(body, tokens.slice(1));
  }
}
