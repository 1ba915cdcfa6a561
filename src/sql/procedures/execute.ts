/** Calls, and the statements that run strings. */
import { sliceMapped } from '../../model/mappedText';
import type { Argument, Execute, Step } from '../../model/program';
import type { Expr } from '../../model/query';
import type { Token } from '../scan/token';
import { argumentsOf } from './arguments';
import type { Body } from './Body';
import { clauseOf, expressionOf } from './expression';
import { targetsOf } from './into';
import { ROWS, text, variable } from './made';
import { parseSql } from './queryOf';
import { renameOf } from './renameOf';
import { bracketed, cutAt, findOuter, withoutBrackets } from './tokenLists';

/** Procedures that run one of their arguments, by its position. */
const RUNS_ARGUMENT = new Map([
  ['dbms_sql.parse', 1],
  ['dbms_utility.exec_ddl_statement', 0],
  ['dbe_sql.sql_set_sql', 1],
]);

const prepared = (body: Body, name: Token[]) => `${body.variableOf(name.slice(0, 1))} prepared`;

/** Any statement that starts with EXEC or EXECUTE, or a bare string expression. `rows` takes what it selects. */
export function executeOf(body: Body, tokens: Token[], rows?: string): Step[] {
  const { language, inBlock } = body;
  const [first, second] = tokens;
  if (first?.word === 'CALL') return callOf(body, tokens.slice(1), rows);
  if (!first?.word.startsWith('EXEC')) return stringRun(body, tokens, tokens, rows);
  const rest = tokens.slice(1);
  if (second?.word === 'IMMEDIATE') return stringRun(body, tokens, rest.slice(1), rows);
  if (second?.word === 'AS' || second?.word === 'TASK') return [];
  if (
    language.batches ||
    (first.word === 'EXEC' && rest.some(({ kind }, index) => kind === 'variable' && rest[index - 1]?.kind !== 'symbol'))
  ) {
    return batchExec(body, tokens, rows);
  }
  if (inBlock && language.executesStrings) return stringRun(body, tokens, rest, rows);
  // SQL*Plus's EXEC is a call, and so is PostgreSQL's EXECUTE of a statement that PREPARE … AS made a routine.
  const [name, using] = cutAt(rest, 'USING');
  if (name.length > 1 || first.word === 'EXEC' || (language.sections && !using))
    return callOf(body, cutAt(rest, ':=')[1] ?? rest, rows);
  const span = body.spanOf(tokens);
  const sql = variable(prepared(body, name), span).expr;
  return [{ kind: 'execute', sql, binds: argumentsOf(body, using), dialect: body.script.dialect.name, rows, span }];
}

/** `string [[BULK COLLECT] INTO a, b] [USING x, y] [RETURNING INTO c]`, with its clauses in any order. */
function stringRun(body: Body, statement: Token[], tokens: Token[], rows?: string): Step[] {
  const isClause = (word: string) => ['INTO', 'USING', 'BULK', 'RETURNING', 'RETURN'].includes(word);
  const upToClause = (from: number) => {
    const end = findOuter(tokens, isClause, from);
    return tokens.slice(from, end < 0 ? undefined : end);
  };
  const after = (keyword: string) => findOuter(tokens, (word) => word === keyword) + 1;
  const span = body.spanOf(statement);
  const binds = after('USING') > 0 ? argumentsOf(body, withoutBrackets(upToClause(after('USING')))) : undefined;
  const sql = expressionOf(body, upToClause(0));
  const execute: Execute = { kind: 'execute', sql, binds, dialect: body.script.dialect.name, rows, span };
  if (after('INTO') === 0) return [execute];
  const { into } = targetsOf(body, tokens, after('INTO'));
  const as = after('BULK') > 0 ? 'collection' : undefined;
  return [
    { ...execute, rows: ROWS },
    { kind: 'fetch', into, from: variable(ROWS, span).expr, as, span },
  ];
}

/** T-SQL's `EXEC (string)` and `EXEC [@status =] procedure arguments`. */
function batchExec(body: Body, tokens: Token[], rows?: string): Step[] {
  const span = body.spanOf(tokens);
  const run = (sql: Expr, more?: Partial<Execute>): Step[] => [
    { kind: 'execute', sql, dialect: 'tsql', rows, span, ...more },
  ];
  const inBrackets = bracketed(tokens, 1);
  if (inBrackets) {
    const [sql, binds] = cutAt(inBrackets, ',');
    return run(expressionOf(body, sql), { binds: argumentsOf(body, binds) });
  }
  const from = tokens[2]?.word === '=' ? 3 : 1;
  const { name, end } = body.nameAt(tokens, from);
  const [list] = cutAt(tokens.slice(end), 'WITH');
  const args = argumentsOf(body, withoutBrackets(list)).map(bareWordAsString);
  const [first, second, ...binds] = args;
  if (tokens[from]?.kind === 'variable') {
    const marked = args.map((arg, index) => `${arg.name ? `${arg.name} = ` : ''}@argument${index}`);
    const operands = [text('EXEC '), expressionOf(body, tokens.slice(from, end)), text(` ${marked.join(', ')}`)];
    const named = args.map(({ value }, index) => ({ name: `@argument${index}`, value }));
    return run({ kind: 'operation', operator: '||', operands }, { binds: named });
  }
  const last = name.parts.at(-1);
  if (last === 'sp_executesql' && first) return run(first.value.expr, { declares: second?.value.expr, binds });
  if (last === 'sp_rename') return renameOf(body, tokens, args);
  const into = from === 3 ? body.variableOf(tokens.slice(1, 2)) : undefined;
  return [{ kind: 'invoke', name: name.parts.join('.'), args, into, rows, span }];
}

/** `EXEC load_from orders` passes the string 'orders'. */
function bareWordAsString(arg: Argument): Argument {
  const { expr, text: written } = arg.value;
  const isBare = expr.kind === 'name' && /^(?!default$)[a-z_]\w*$/i.test(written);
  return isBare ? { ...arg, value: { ...arg.value, expr: text(written) } } : arg;
}

/** `procedure[(arguments)] [INTO variable]` */
export function callOf(body: Body, tokens: Token[], rows?: string): Step[] {
  const { name: called, end } = body.nameAt(tokens);
  const name = called.parts.join('.');
  const span = body.spanOf(tokens);
  const args = argumentsOf(body, bracketed(tokens, end)).filter(({ value }) => value.text !== '');
  const string = args[RUNS_ARGUMENT.get(name.replace(/^sys\./, '')) ?? -1];
  if (string) return [{ kind: 'execute', sql: string.value.expr, dialect: body.script.dialect.name, span }];
  if (name === 'raise_application_error') return [{ kind: 'return' }];
  const [, into] = cutAt(tokens, 'INTO');
  return [{ kind: 'invoke', name, args, into: into && body.variableOf(into), rows, span }];
}

/** MySQL's `PREPARE s FROM string`, and Trino's `FROM statement` and PostgreSQL's `AS statement`. */
export function prepareOf(body: Body, tokens: Token[]): Step[] {
  const [head, source] = cutAt(tokens.slice(1), 'FROM', 'AS');
  const first = source?.[0];
  if (!source || !first) return [];
  const span = body.spanOf(source);
  if (!['SELECT', 'WITH', 'INSERT', 'UPDATE', 'DELETE', 'MERGE', 'CREATE'].includes(first.word)) {
    return [{ kind: 'assign', name: prepared(body, head), value: clauseOf(body, source) }];
  }
  const markers = source.filter(({ kind, start }) => kind === 'variable' && body.script.source.text[start] === '$');
  const params = Array.from(new Set(markers.map((marker) => body.textOf([marker]))), (_, index) => ({
    name: `$${index + 1}`,
  }));
  const name = body.variableOf(head.slice(0, 1));
  return [
    { kind: 'assign', name: prepared(body, head) },
    { kind: 'routine', as: 'procedure', scope: 'lexical', name, params, body: parseSql(body, source), span },
  ];
}

/** Snowflake's `IDENTIFIER(:name)` and `TABLE(:name)` make a plain statement as dynamic as a string is. */
export function withNamedTables(body: Body, tokens: Token[]): Step[] | undefined {
  const isVariable = (token?: Token) => token?.kind === 'variable' || token?.word.startsWith('$');
  const places = tokens.flatMap(({ word }, index) => {
    const names = word === 'IDENTIFIER' || (word === 'TABLE' && body.language.sigil);
    const isWhole = tokens[index + 1]?.word === '(' && tokens[index + 3]?.word === ')';
    return names && isWhole && (isVariable(tokens[index + 2]) || tokens[index + 2]?.kind === 'word') ? [index] : [];
  });
  if (places.length === 0) return undefined;
  const operands: Expr[] = [];
  const piece = (start = 0, end = 0): Expr => ({ kind: 'literal', text: sliceMapped(body.script.source, start, end) });
  let done = tokens[0]?.start;
  for (const index of places) {
    operands.push(piece(done, tokens[index]?.start), expressionOf(body, tokens.slice(index + 2, index + 3)));
    done = tokens[index + 3]?.end;
  }
  operands.push(piece(done, tokens.at(-1)?.end));
  const binds = tokens
    .filter(isVariable)
    .map((token): Argument => ({ name: body.variableOf([token]), value: clauseOf(body, [token]) }));
  const sql: Expr = { kind: 'operation', operator: '||', operands };
  return [{ kind: 'execute', sql, binds, dialect: body.script.dialect.name, span: body.spanOf(tokens) }];
}
