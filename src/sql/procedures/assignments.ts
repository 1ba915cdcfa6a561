import type { Step } from '../../model/program';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { declareCursor, rowsInto } from './cursors';
import { clauseOf, expressionOf, UNKNOWN } from './expression';
import { fetchOf } from './queryOf';
import { bracketed, closingOf, cutAt, findOuter, splitAtCommas, startsQuery, withoutBrackets } from './tokenLists';

/** A name with its subscripts and fields, as in `sheets(i).rows(j).total`. Elements are not told apart. */
export function pathAt(body: Body, tokens: Token[], from = 0): { name: string; end: number; element: boolean } {
  let { end } = body.nameAt(tokens, from);
  let name = body.variableOf(tokens.slice(from, end));
  const element = tokens[end]?.word === '(' || tokens[end]?.word === '[';
  for (let word = tokens[end]?.word; word === '(' || word === '[' || word === '.'; word = tokens[end]?.word) {
    const field = word === '.' ? body.nameAt(tokens, end + 1) : undefined;
    if (field) name += `.${field.name.parts.join('.')}`;
    end = field?.end ?? closingOf(tokens, end) + 1;
  }
  return { name, end, element };
}

/** `target := value`, `list(i).field = value` or `@total += value`. Undefined for any other statement. */
export function assignmentOf(body: Body, tokens: Token[]): Step[] | undefined {
  const { name, end, element } = pathAt(body, tokens);
  const isCompound = /^([-+*/%&|]|\|\|)$/.test(tokens[end]?.word ?? '') && tokens[end + 1]?.word === '=';
  if (isCompound) return [{ kind: 'assign', name, value: clauseOf(body, tokens.toSpliced(end + 1, 1)) }];
  if (tokens[end]?.word !== ':=' && tokens[end]?.word !== '=') return undefined;
  const value = tokens.slice(end + 1);
  if (value[0]?.word === 'CURSOR') return declareCursor(body, tokens.slice(0, end), [], cutAt(value, 'FOR')[1] ?? []);
  return element ? [{ kind: 'assign', name, value: clauseOf(body, value), element }] : valueInto(body, name, value);
}

/** Sets a variable. Snowflake's result sets are written like subqueries, and may hold rows or run a statement. */
export function valueInto(body: Body, name: string, value: Token[]): Step[] {
  const inner = withoutBrackets(value);
  const runs = inner[0]?.word === 'EXECUTE' || inner[0]?.word === 'CALL';
  if (inner !== value && (runs || (body.language.sigil && startsQuery(inner)))) return rowsInto(body, value, name);
  return [{ kind: 'assign', name, value: clauseOf(body, value) }];
}

/** `SET a = x, b = y` and `SET (a, b) = (SELECT …)`. Undefined where it changes a setting. */
export function setOf(body: Body, tokens: Token[]): Step[] | undefined {
  const rest = tokens.slice(['VAR', 'VARIABLE'].includes(tokens[1]?.word ?? '') && tokens[2]?.word !== '=' ? 2 : 1);
  if (['SEARCH_PATH', 'SCHEMA', 'CATALOG'].includes(rest[0]?.word ?? '')) return undefined;
  // Snowflake's session variables are read as `$name`.
  const rename = (name: string) => (body.language.sigil ? name.replace(/^:/, '$') : name);
  const targets = bracketed(rest, 0);
  if (targets) {
    const into = splitAtCommas(targets).map((target) => rename(body.variableOf(target)));
    const value = withoutBrackets(rest.slice(targets.length + 3));
    if (startsQuery(value))
      return fetchOf(body, value[1]?.word === 'AS' ? value.toSpliced(1, 2) : value, into, undefined, tokens);
    const values = splitAtCommas(value);
    return into.map((name, index) => ({ kind: 'assign', name, value: clauseOf(body, values[index] ?? []) }));
  }
  const parts = findOuter(rest, (word) => word === 'SELECT') < 0 ? splitAtCommas(rest) : [rest];
  const steps = parts.flatMap((part) => assignmentOf(body, part) ?? []);
  if (steps.length === 0) return undefined;
  return steps.map((step) => {
    if (step.kind === 'fetch') return { ...step, into: step.into.map(rename) };
    return step.kind === 'assign' ? { ...step, name: rename(step.name) } : step;
  });
}

/** `GET DIAGNOSTICS n = ROW_COUNT` leaves something that no column gave. */
export function diagnosticsOf(body: Body, tokens: Token[]): Step[] {
  const span = body.spanOf(tokens);
  const into = tokens
    .filter((_, index) => tokens[index + 1]?.word.endsWith('='))
    .map((token) => body.variableOf([token]));
  return [{ kind: 'fetch', into, from: UNKNOWN, span }];
}

export function evaluationOf(body: Body, tokens: Token[]): Step[] {
  return [{ kind: 'evaluate', expr: expressionOf(body, tokens) }];
}
