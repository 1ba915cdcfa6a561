/** Procedures, functions and packages. */

import { selectAll, tableNamed } from '../../model/madeSyntax';
import type { Parameter, Routine, Step } from '../../model/program';
import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';
import { isStatementWord } from '../script/statementWords';
import { parametersOf } from './arguments';
import type { Body } from './Body';
import { passLabel, readBlock, readToEnd } from './blocks';
import { readDeclarations, tableVariableOf } from './declarations';
import { clauseOf } from './expression';
import { ROWS, returningRows, variable } from './made';
import { fetchOf } from './queryOf';
import { stringOf } from './stringOf';
import { bracketed, cutAt, findOuter, splitAtCommas, startsQuery, withoutBrackets } from './tokenLists';

/** What a body starts with, where no AS comes before it. */
const BODY_STARTS = wordSet(
  'BEGIN DECLARE SELECT INSERT UPDATE DELETE MERGE TRUNCATE CREATE DROP CALL IF WHILE LOOP REPEAT',
);
const SQL_LANGUAGES = wordSet('SQL PLPGSQL PLSQL EDBSPL');

/** Reads a procedure or function from its keyword on. One that is only declared, or is not SQL, gives nothing. */
export function readRoutine(body: Body, start = body.offset, scope?: 'lexical'): Step[] {
  const as = body.script.tokens.next()?.word === 'FUNCTION' ? 'function' : 'procedure';
  body.accept('IF', 'NOT', 'EXISTS');
  const header = takeHeader(body);
  const { name, end } = body.nameAt(header);
  const list =
    bracketed(header, end) ?? (body.language.batches ? cutAt(header.slice(end), 'WITH', 'FOR')[0] : undefined);
  const params = parametersOf(body, list);
  const options = header.slice(end + (list?.length ?? 0));

  const { inBlock } = body;
  body.inBlock = true;
  const steps = readBody(body, { as, params, options, hasList: list !== undefined });
  body.inBlock = inBlock;
  if (!steps) return [];
  const table = findOuter(options, (word) => word === 'TABLE');
  const columns = options[table - 1]?.word === 'RETURNS' ? splitAtCommas(bracketed(options, table + 1) ?? []) : [];
  const routine: Routine = {
    kind: 'routine',
    as,
    name: name.parts.join('.'),
    params,
    body: steps,
    scope,
    dialect: body.script.dialect.name,
    span: body.spanFrom(start),
  };
  if (columns.length > 0)
    routine.columns = columns.map((column) => body.nameAt(column.slice(0, 1)).name.parts.join('.'));
  return [routine];
}

/** Takes all that stands before the body and its AS. */
function takeHeader(body: Body): Token[] {
  const { batches, sections } = body.language;
  const header: Token[] = [];
  const has = (keyword: string) => header.some(({ word }) => word === keyword);
  const startsBody = (word: string) => {
    const previous = header.at(-1);
    if (!previous || previous.word === '.') return false;
    if (word === 'AS') {
      const namesType =
        batches && previous.kind === 'variable' && header.at(-2)?.word !== 'RETURNS' && body.peek(1) !== 'BEGIN';
      return !namesType && !previous.word.startsWith('EXEC') && body.peek(1) !== 'RESULT';
    }
    if (word === 'RETURN') return has('RETURNS') || !body.language.collections;
    if (word === 'SET') return !sections && !batches && previous.word !== 'CHARACTER';
    return word === 'IS' || BODY_STARTS.has(word) || (body.peek(1) === ':' && word !== '');
  };
  for (let word = body.peek(); word !== undefined && word !== ';' && !startsBody(word); word = body.peek()) {
    header.push(body.script.tokens.next() as Token);
    if (word !== '(') continue;
    for (const token of body.takeUntil(')')) header.push(token);
  }
  return header;
}

interface Heading {
  as: Routine['as'];
  params: Parameter[];
  /** What follows the parameters. */
  options: Token[];
  hasList: boolean;
}

function readBody(body: Body, heading: Heading): Step[] | undefined {
  const { as, options, hasList } = heading;
  const { language, script } = body;
  const hasAs = body.accept('AS') || body.accept('IS');
  const first = script.tokens.peek();
  if (!first || (body.accept(';') && !hasAs)) return undefined;
  if (first.kind === 'string' || first.word === 'EXTERNAL' || first.word === 'LANGUAGE') {
    const rest = body.takeStatement();
    return first.kind === 'string' && hasList
      ? quotedBody(body, first, { ...heading, options: [...options, ...rest] })
      : undefined;
  }
  if (language.batches) return batchBody(body, heading);
  if (as === 'function' && hasAs && (first.word === '(' || startsQuery([first]))) {
    const value = body.takeStatement();
    return hasList ? returnOf(body, cutAt(value, 'OPTIONS')[0]) : undefined;
  }
  if (!hasAs && first.word !== 'DECLARE')
    return resultOfLast(body.statement(), first.word === 'BEGIN' && as === 'function');
  return readDeclaredBlock(body);
}

/** Declarations, then BEGIN … END. */
export function readDeclaredBlock(body: Body): Step[] {
  const declarations = readLocals(body);
  return body.peek() === 'BEGIN' ? [...declarations, ...readBlock(body)] : declarations;
}

export function readLocals(body: Body): Step[] {
  const { inBlock } = body;
  body.inBlock = true;
  const declarations = readDeclarations(body, () => readRoutine(body, body.offset, 'lexical'));
  body.inBlock = inBlock;
  return declarations;
}

function batchBody(body: Body, { options }: Heading): Step[] {
  const returns = cutAt(options, 'RETURNS')[1] ?? [];
  const [result] = returns;
  if (result?.word === 'TABLE' && body.accept('RETURN')) return returnOf(body, body.takeStatement());
  if (result?.kind !== 'variable') return readToEnd(body);
  const table = tableVariableOf(body, cutAt(returns, 'WITH')[0]);
  const span = body.spanOf([result]);
  const rows: Step = {
    kind: 'fetch',
    into: [ROWS],
    from: selectAll(tableNamed(body.variableOf([result])), span),
    span,
  };
  return [...table, ...readToEnd(body), ...returningRows([rows], span)];
}

function quotedBody(outer: Body, string: Token, { as, params, options }: Heading): Step[] | undefined {
  const source = stringOf(outer.script, string);
  const [written] = cutAt(options, 'LANGUAGE')[1] ?? [];
  const language = written ? outer.valueOf(written).toUpperCase() : 'SQL';
  if (!SQL_LANGUAGES.has(language)) {
    if (/\b(insert\s+into|merge\s+into|create\s+(or\s+replace\s+)?table|update\s+\S+\s+set)\b/i.test(source.text)) {
      outer.script.report('routine-language-not-read', string.start, { language });
    }
    return undefined;
  }
  const body = outer.over(outer.script.over(source));
  const span = outer.spanOf([string]);
  const alias = (name: string, of: string, local: boolean): Step => ({
    kind: 'assign',
    name,
    value: variable(of, span),
    local,
  });
  const numbered = params.flatMap(({ name }, index) =>
    source.text.includes(`$${index + 1}`) ? [alias(`$${index + 1}`, name, true)] : [],
  );
  // Where no trigger is known to set them, NEW and OLD must still not be taken for tables.
  const rows = options.some(({ word }) => word === 'TRIGGER')
    ? ['new', 'old'].map((row) => alias(row, row, false))
    : [];
  // Snowflake's functions use their parameters without a colon.
  const bare =
    as === 'function' && body.language.sigil ? params.map(({ name }) => alias(name.slice(1), name, true)) : [];
  const isExpression = language === 'SQL' && as === 'function' && !isStatementWord(body.peek() ?? '');
  const steps = isExpression ? returnOf(body, body.takeStatement()) : resultOfLast(readToEnd(body), as === 'function');
  return [...searchPathOf(outer, options), ...numbered, ...rows, ...bare, ...steps];
}

/** PostgreSQL's option `SET search_path = a, b`, which holds while the routine runs. */
function searchPathOf(body: Body, options: Token[]): Step[] {
  const [, after] = cutAt(options, 'SEARCH_PATH');
  if (!after || after[0]?.word === 'FROM') return [];
  let end = 2;
  while (after[end]?.word === ',') end += 2;
  const schemas = splitAtCommas(after.slice(1, end)).map((tokens) => body.nameAt(tokens).name.parts);
  return [{ kind: 'use', searchPath: schemas.filter(([name]) => name && !name.startsWith('pg_')) }];
}

/** A function written in plain SQL returns what its last statement selects. */
function resultOfLast(steps: Step[], isFunction: boolean): Step[] {
  const [only] = steps;
  if (isFunction && steps.length === 1 && only?.kind === 'block') return resultOfLast(only.body, true);
  const last = steps.at(-1);
  if (!isFunction || last?.kind !== 'show') return steps;
  const { query: from, sql, dialect, span } = last;
  return [...steps.slice(0, -1), ...returningRows([{ kind: 'fetch', into: [ROWS], from, sql, dialect, span }], span)];
}

/** Returns an expression's value or a query's rows. */
export function returnOf(body: Body, tokens: Token[]): Step[] {
  if (tokens.length === 0) return [{ kind: 'return' }];
  if (startsQuery(withoutBrackets(tokens))) return returningRows(fetchOf(body, tokens, [ROWS]), body.spanOf(tokens));
  return [{ kind: 'return', value: clauseOf(body, tokens) }];
}

/** `PACKAGE [BODY] name IS declarations [BEGIN …] END`, and Oracle's TYPE BODY, which is alike. */
export function readPackage(body: Body): Step[] {
  body.script.tokens.next();
  body.accept('BODY');
  const name = body.nameAt(body.takeThrough('IS', 'AS')).name.parts.join('.');
  body.inBlock = true;
  const steps = readDeclarations(body, () => readRoutine(body));
  const start = body.peek() === 'BEGIN' ? readBlock(body) : [];
  if (start.length === 0 && body.accept('END')) passLabel(body);
  return [{ kind: 'package', name, body: [...steps, ...start] }];
}
