import type { Fetch, Step } from '../../model/program';
import type { Query } from '../../model/query';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { bracketed, closingOf, findOuter, keywordAt, withoutBrackets } from './tokenLists';

/** Parses plain SQL, less what only a procedural language allows in it. */
export function parseSql(body: Body, tokens: Token[]): Step[] {
  const lock = findOuter(tokens, (word, index) => {
    const next = tokens[index + 1]?.word;
    if (word === 'WHERE') return next === 'CURRENT' && tokens[index + 2]?.word === 'OF';
    return word === 'FOR' && (next === 'UPDATE' || next === 'READ');
  });
  const plain = withSpreadRow(lock > 0 ? tokens.slice(0, lock) : tokens);
  return body.script.parse(body.language.collections ? withoutSubscripts(plain) : plain);
}

/** `VALUES (1, NEW.*)` spreads a record as a select list does. */
function withSpreadRow(tokens: Token[]): Token[] {
  const at = tokens[0]?.word === 'INSERT' ? findOuter(tokens, (word) => word === 'VALUES') : -1;
  const row = at < 0 ? undefined : bracketed(tokens, at + 1);
  if (!row?.some(({ word }, index) => word === '*' && row[index - 1]?.word === '.')) return tokens;
  return [
    ...tokens.slice(0, at),
    keywordAt(tokens[at] as Token, 'SELECT'),
    ...row,
    ...tokens.slice(at + row.length + 3),
  ];
}

/** Elements are not told apart, so `rows(i).total` is `rows.total`. */
function withoutSubscripts(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const isShort = tokens[index]?.word === '(' && tokens[index + 2]?.word === ')';
    if (
      isShort &&
      tokens[index - 1]?.kind === 'word' &&
      tokens[index + 3]?.word === '.' &&
      !startsList(tokens[index - 1])
    ) {
      index = closingOf(tokens, index);
    } else kept.push(tokens[index] as Token);
  }
  return kept;
}

/** After these, `(rec).field` is PostgreSQL's way to write a field. */
function startsList(token?: Token): boolean {
  return ['SELECT', 'WHERE', 'AND', 'OR', 'ON', 'BY', 'WHEN', 'THEN', 'ELSE'].includes(token?.word ?? '');
}

/** The query that the tokens spell, or else the steps that could be made of them. */
export function queryOf(body: Body, tokens: Token[]): Query | Step[] {
  const steps = parseSql(body, withoutBrackets(tokens));
  const [first] = steps;
  return first?.kind === 'show' ? first.query : steps;
}

/** Gives a query's rows to variables. `written` is the whole statement, where that is more than the query. */
export function fetchOf(body: Body, tokens: Token[], into: string[], as?: Fetch['as'], written = tokens): Step[] {
  const query = queryOf(body, tokens);
  const span = body.spanOf(written);
  if (Array.isArray(query)) return [...query, { kind: 'fetch', into, from: { kind: 'operation', operands: [] }, span }];
  return [{ kind: 'fetch', into, from: query, as, sql: body.textOf(written), dialect: body.script.dialect.name, span }];
}
