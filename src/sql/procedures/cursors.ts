/** A cursor is a variable that holds rows. One that is declared with its query gets them from a local function. */
import type { Parameter, Step } from '../../model/program';
import type { Token } from '../scan/token';
import { argumentsOf } from './arguments';
import type { Body } from './Body';
import { executeOf } from './execute';
import { targetsOf } from './into';
import { ROWS, returningRows, variable } from './made';
import { fetchOf } from './queryOf';
import { bracketed, cutAt, startsQuery, withoutBrackets } from './tokenLists';

const opener = (name: string) => `${name} cursor`;

/** T-SQL's variables all have a sigil, so a cursor without one must not be mistaken for a column. */
function cursorNamed(body: Body, tokens: Token[]): string {
  const name = body.variableOf(tokens);
  return body.language.batches && !name.startsWith('@') ? opener(name) : name;
}

export function declareCursor(body: Body, nameTokens: Token[], params: Parameter[], query: Token[]): Step[] {
  const name = cursorNamed(body, nameTokens);
  // T-SQL's takes its variables' values at once, and outlives the string that declares it.
  if (body.language.batches) return fetchOf(body, query, [name]);
  const span = body.spanOf(query);
  const steps = returningRows(rowsInto(body, query, ROWS), span);
  return [
    { kind: 'assign', name, local: true },
    { kind: 'routine', as: 'function', scope: 'lexical', name: opener(name), params, body: steps, span },
  ];
}

/** `OPEN c`, `OPEN c(1, 2)`, `OPEN c FOR SELECT …` or `OPEN c FOR 'SELECT …'`, after its first word. */
export function openCursor(body: Body, tokens: Token[]): Step[] {
  if (body.language.batches) return [];
  const into = cursorNamed(body, tokens);
  const [, source] = cutAt(tokens, 'FOR');
  if (source) return rowsInto(body, source, into);
  const args = argumentsOf(body, bracketed(tokens, body.nameAt(tokens).end));
  return [{ kind: 'invoke', name: opener(into), args, into, span: body.spanOf(tokens) }];
}

/** Puts the rows of a query, or of a string that holds one, in a variable. */
export function rowsInto(body: Body, source: Token[], into: string): Step[] {
  const inner = withoutBrackets(source);
  if (startsQuery(inner) || inner[0]?.word === '(' || inner[0]?.word === 'VALUES') return fetchOf(body, source, [into]);
  const span = body.spanOf(source);
  // Snowflake's `CURSOR FOR result_set`.
  if (body.language.sigil && inner.length === 1)
    return [{ kind: 'fetch', into: [into], from: variable(body.variableOf(inner), span).expr, span }];
  return [...executeOf(body, inner, ROWS), { kind: 'fetch', into: [into], from: variable(ROWS, span).expr, span }];
}

/** `FETCH [NEXT FROM] c [BULK COLLECT] INTO a, b` */
export function fetchCursor(body: Body, tokens: Token[]): Step[] {
  const [before, after] = cutAt(tokens.slice(1), 'INTO');
  if (!after) return [];
  const [head, bulk] = cutAt(before, 'BULK');
  const [direction, named = direction] = cutAt(head, 'FROM', 'IN');
  const cursor = named.length === 2 ? named.slice(1) : named;
  const span = body.spanOf(tokens);
  const from = variable(cursorNamed(body, cursor), span).expr;
  return [{ kind: 'fetch', into: targetsOf(body, after, 0).into, from, as: bulk && 'collection', span }];
}
