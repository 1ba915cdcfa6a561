import { tableNamed } from '../../model/madeSyntax';
import type { Step } from '../../model/program';
import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';
import { parametersOf } from './arguments';
import { valueInto } from './assignments';
import type { Body } from './Body';
import { declareCursor } from './cursors';
import { clauseOf, UNKNOWN } from './expression';
import { bracketed, cutAt, findOuter, keywordAt, splitAtCommas } from './tokenLists';

/** Reserved words that no declaration starts with. */
const AFTER_DECLARATIONS = wordSet(`
  BEGIN END SET SELECT INSERT UPDATE DELETE MERGE CREATE DROP IF WHILE FOR LOOP EXECUTE OPEN FETCH CALL WITH`);
const HANDLER_CONDITIONS = wordSet('SQLSTATE VALUE SQLEXCEPTION SQLWARNING NOT FOUND ,');

/** Reads declarations up to BEGIN. `readNested` reads a procedure or function among them. */
export function readDeclarations(body: Body, readNested: () => Step[]): Step[] {
  const steps: Step[] = [];
  for (let word = body.nextWord(); word !== undefined && !AFTER_DECLARATIONS.has(word); word = body.nextWord()) {
    if (body.accept('DECLARE') || body.accept(';')) continue;
    // The methods of an Oracle type.
    while (
      ['MEMBER', 'STATIC', 'OVERRIDING', 'CONSTRUCTOR', 'MAP'].includes(body.peek() ?? '') &&
      /^(MEMBER|FUNCTION|PROCEDURE)$/.test(body.peek(1) ?? '')
    ) {
      body.script.tokens.next();
    }
    if (body.peek() === '<<' || ([':', ':=', 'STATEMENT', 'EACH'].includes(body.peek(1) ?? '') && word !== '')) break;
    const isRoutine = body.peek() === 'PROCEDURE' || body.peek() === 'FUNCTION';
    for (const step of isRoutine ? readNested() : declarationOf(body, body.takeThrough(';'))) steps.push(step);
  }
  return steps;
}

/** One DECLARE statement, as MySQL, T-SQL and BigQuery have them. */
export function readDeclare(body: Body): Step[] {
  if (body.peek(2) === 'HANDLER') return readHandler(body);
  const tokens = body.takeStatement().slice(1);
  while (['OR', 'REPLACE', 'VARIABLE', 'VAR'].includes(tokens[0]?.word ?? '') && !body.language.userVariables)
    tokens.shift();
  const isList = body.language.batches && findOuter(tokens, (word) => word === 'FOR') < 0;
  return (isList ? splitAtCommas(tokens) : [tokens]).flatMap((each) => declarationOf(body, each));
}

/** `DECLARE CONTINUE HANDLER FOR conditions statement` */
function readHandler(body: Body): Step[] {
  const { tokens } = body.script;
  body.takeThrough('FOR');
  const conditions: Token[] = [];
  for (let next = tokens.peek(); next; next = tokens.peek()) {
    const isName = conditions.length === 0 || conditions.at(-1)?.word === ',';
    if (!isName && next.kind !== 'string' && !HANDLER_CONDITIONS.has(next.word)) break;
    conditions.push(next);
    tokens.next();
  }
  const condition = { expr: UNKNOWN, text: `HANDLER FOR ${body.textOf(conditions)}`, span: body.spanOf(conditions) };
  const steps = body.statement();
  body.handlers.push({ kind: 'branch', arms: [{ condition, body: steps }] });
  return [];
}

export function declarationOf(body: Body, tokens: Token[]): Step[] {
  const [first, second] = tokens;
  if (!first || first.word === 'PRAGMA' || first.word === 'SUBTYPE' || first.word === '#') return [];
  if (first.word === 'TYPE' && findOuter(tokens, (word) => word === 'IS') === 2) return noteType(body, tokens);
  const cursor = findOuter(tokens, (word) => ['CURSOR', 'DEFAULT', ':=', '='].includes(word));
  if (tokens[cursor]?.word === 'CURSOR') {
    const [head, query] = cutAt(tokens, 'IS', 'FOR');
    const params = parametersOf(
      body,
      bracketed(
        head,
        findOuter(head, (word) => word === '('),
      ),
    );
    if (query) return declareCursor(body, cursor === 0 ? tokens.slice(1, 2) : [first], params, query);
  }
  if (body.language.batches && tokens[second?.word === 'AS' ? 2 : 1]?.word === 'TABLE')
    return tableVariableOf(body, tokens);

  const [declared, value] = cutAt(tokens, 'DEFAULT', ':=', '=', ...(second?.word === 'ALIAS' ? ['FOR'] : []));
  let typeAt = 1;
  while (declared[typeAt]?.word === ',') typeAt += 2;
  const names = splitAtCommas(declared.slice(0, typeAt)).map((name) => body.variableOf(name));
  const type = body.nameAt(declared, declared[typeAt]?.word === 'CONSTANT' ? typeAt + 1 : typeAt).name.parts.join('.');
  const shape = declared.some(({ word }) => word === 'ROWTYPE') ? { table: type } : body.recordTypes.get(type);
  return names.flatMap((name): Step[] => {
    const declare: Step = { kind: 'assign', name, local: true, shape };
    if (!value) return [declare];
    // A collection's constructor has the name of its type.
    const elements = body.nameAt(value).name.parts.join('.') === type && bracketed(value, body.nameAt(value).end);
    if (elements) {
      const args = splitAtCommas(elements).map((element) => clauseOf(body, element).expr);
      const list = {
        expr: { kind: 'call' as const, name: 'array', args },
        text: body.textOf(value),
        span: body.spanOf(value),
      };
      return [{ ...declare, value: list, element: true }];
    }
    const steps = valueInto(body, name, value);
    return steps[0]?.kind === 'assign' && steps[0].name === name
      ? [{ ...declare, value: steps[0].value }]
      : [declare, ...steps];
  });
}

/** `TYPE t IS RECORD (a …, b …)` and `TYPE list IS TABLE OF t` */
function noteType(body: Body, tokens: Token[]): Step[] {
  const fields =
    tokens[3]?.word === 'RECORD'
      ? splitAtCommas(bracketed(tokens, 4) ?? []).map((field) => body.variableOf(field.slice(0, 1)))
      : body.recordTypes.get(body.variableOf(cutAt(tokens, 'OF')[1] ?? []));
  if (fields) body.recordTypes.set(body.variableOf(tokens.slice(1, 2)), fields);
  return [];
}

/** T-SQL's `@name [AS] TABLE (…)` is a temp table. */
export function tableVariableOf(body: Body, tokens: Token[]): Step[] {
  const [name] = tokens;
  if (!name) return [];
  const definition = tokens.slice(findOuter(tokens, (word) => word === 'TABLE') + 1);
  const create = [keywordAt(name, 'CREATE'), keywordAt(name, 'TABLE'), keywordAt(name, 'VARIABLE_'), ...definition];
  const target = { ...tableNamed(body.variableOf([name])), written: body.valueOf(name) };
  return body.script
    .parse(create)
    .map((step) => (step.kind === 'create' ? { ...step, target, temporary: true } : step));
}
