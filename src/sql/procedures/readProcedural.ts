import type { Step } from '../../model/program';
import { wordSet } from '../../model/wordSet';
import type { Script } from '../script/script';
import { Body } from './Body';
import { definitionAhead } from './definitionAhead';
import { languageOf } from './language';
import { partlyProcedural } from './plainStatement';
import { beginsTransaction, isLabel, readDefinition, readStatement } from './readStatement';

/** First words that are procedural in any script, and those that are where control flow stands outside blocks. */
const ANYWHERE = wordSet('DECLARE CALL EXEC EXECUTE PREPARE DO OPEN FETCH <<');
const IN_SCRIPTS = wordSet('IF WHILE LOOP REPEAT FOR CASE RETURN RAISE GOTO BREAK CONTINUE');

/** Reads the routine, block or control statement that starts at the next token, if one does. */
export function readProcedural(script: Script): Step[] | undefined {
  const first = script.tokens.peek();
  if (!first) return undefined;
  const { word, start } = first;
  const body = new Body(script, readStatement);
  if (definitionAhead(body) || isBareDefinition(body)) return readDefinition(body);
  if (!startsProcedural(body, word)) return mayBePartlyProcedural(script, word) ? readPartly(body, start) : undefined;
  const steps = body.statement();
  const block = steps.at(-1);
  if (block?.kind !== 'block') return steps;
  return [{ kind: 'task', as: 'block', name: 'anonymous block', body: steps, span: body.spanFrom(start) }];
}

function startsProcedural(body: Body, word: string): boolean {
  const { scripts, batches, sigil } = body.language;
  if (word === 'BEGIN') return !beginsTransaction(body);
  if (word === 'SET') {
    const isVariable = body.script.tokens.peek(1)?.kind === 'variable' || /^VAR(IABLE)?$/.test(body.peek(1) ?? '');
    return isVariable || (!batches && (scripts === true || sigil !== undefined));
  }
  if (isLabel(body)) return batches === true || /^(BEGIN|LOOP|WHILE|REPEAT|FOR)$/.test(body.peek(2) ?? '');
  return ANYWHERE.has(word) || (scripts === true && IN_SCRIPTS.has(word));
}

/** Oracle's data dictionary gives a routine's source without its CREATE. */
function isBareDefinition(body: Body): boolean {
  const word = body.peek();
  if (word === 'PACKAGE') return body.peek(1) === 'BODY' || /^(IS|AS)$/.test(body.peek(2) ?? '');
  return (word === 'PROCEDURE' || word === 'FUNCTION') && /^([(.]|IS|AS|RETURN)$/.test(body.peek(2) ?? '');
}

const HINTS = /\bINTO\s+[@:]|\bIDENTIFIER\s*\(|\bTABLE\s*\(\s*[$:]|\bEXEC|@\w+\s*[+:]?=/i;
const SET_VARIABLES = wordSet('SELECT WITH INSERT UPDATE');
const hinted = new WeakMap<Script, boolean>();

/** Most scripts have nothing of the kind, and their statements are not looked at twice. */
function mayBePartlyProcedural(script: Script, word: string): boolean {
  const { userVariables, namedTables } = languageOf(script.dialect.name);
  if (!namedTables && !(userVariables && SET_VARIABLES.has(word))) return false;
  if (!hinted.has(script)) hinted.set(script, HINTS.test(script.source.text));
  return hinted.get(script) === true;
}

function readPartly(body: Body, start: number): Step[] | undefined {
  const steps = partlyProcedural(body, body.takeStatement());
  if (!steps) body.script.tokens.position = start;
  return steps;
}
