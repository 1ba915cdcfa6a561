/** Plain statements that hand their rows to variables. */

import type { Step } from '../../model/program';
import type { Query } from '../../model/query';
import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { clauseOf } from './expression';
import { fetchOf, parseSql } from './queryOf';
import { closingOf, findOuter, keywordAt, splitAtCommas } from './tokenLists';

const NOT_VARIABLES = wordSet('OUTFILE DUMPFILE TEMP TEMPORARY UNLOGGED TABLE');
const CHANGES = wordSet('INSERT UPDATE DELETE MERGE');
const CLAUSES = wordSet('FROM WHERE UNION ORDER GROUP DISTINCT TOP LIMIT');

/** The variables listed from an index on, and the index after them. */
export function targetsOf(body: Body, tokens: Token[], from: number): { into: string[]; end: number } {
  const into: string[] = [];
  let end = tokens[from]?.word === 'STRICT' ? from : from - 1;
  do {
    const start = end + 1;
    end = body.nameAt(tokens, start).end;
    let name = body.variableOf(tokens.slice(start, end));
    if (body.language.collections && tokens[end]?.word === '(' && tokens[end + 2]?.word === ')') {
      end = closingOf(tokens, end) + 1;
      if (tokens[end]?.word === '.') {
        name += `.${body.variableOf(tokens.slice(end + 1, end + 2))}`;
        end += 2;
      }
    }
    into.push(name);
  } while (tokens[end]?.word === ',');
  return { into, end };
}

/** Reads `SELECT … INTO a, b`, `SELECT @a = …` or `… RETURNING … INTO a`. Undefined for any other statement. */
export function readInto(body: Body, tokens: Token[]): Step[] | undefined {
  if (body.language.batches) return assigningSelect(body, tokens) ?? assigningUpdate(body, tokens);
  return selectInto(body, tokens) ?? settingSelect(body, tokens);
}

function selectInto(body: Body, tokens: Token[]): Step[] | undefined {
  const change = findOuter(tokens, (word, index) => CHANGES.has(word) && tokens[index - 1]?.word !== 'FOR');
  const returning = change < 0 ? 0 : findOuter(tokens, (word) => word === 'RETURNING' || word === 'RETURN', change);
  const at = returning < 0 ? -1 : findOuter(tokens, (word) => word === 'INTO', returning);
  const target = tokens[at + 1];
  if (at < 0 || !target || !(body.inBlock || target.kind === 'variable')) return undefined;
  if (NOT_VARIABLES.has(target.word) && !['FROM', ',', undefined].includes(tokens[at + 2]?.word)) return undefined;

  const { into, end } = targetsOf(body, tokens, at + 1);
  const bulk = tokens[at - 1]?.word === 'COLLECT';
  const rest = tokens.toSpliced(bulk ? at - 2 : at, end - at + (bulk ? 2 : 0));
  const as = bulk ? 'collection' : undefined;
  if (change < 0) return (!bulk && plainAssignments(body, rest, into)) || fetchOf(body, rest, into, as, tokens);
  return returnedInto(body, rest, into).map((step) => (step.kind === 'fetch' ? { ...step, as } : step));
}

/** Runs a change, and gives what its RETURNING lists to variables. */
function returnedInto(body: Body, tokens: Token[], into: string[]): Step[] {
  const steps = parseSql(body, tokens);
  const [change] = steps;
  if (change?.kind !== 'insert' && change?.kind !== 'update' && change?.kind !== 'delete') return steps;
  const { span, returning: items = [] } = change;
  const from =
    change.kind === 'insert'
      ? [{ kind: 'dataset' as const, dataset: change.target, alias: change.alias, span }]
      : [...change.targets, ...change.from];
  const query: Query = { kind: 'select', items, from };
  return [change, { kind: 'fetch', into, from: query, sql: change.sql, dialect: change.dialect, span }];
}

/** A SELECT from no table is a row of assignments. */
function plainAssignments(body: Body, tokens: Token[], into: string[]): Step[] | undefined {
  const items = tokens.slice(1, tokens.at(-1)?.word === 'DUAL' && tokens.at(-2)?.word === 'FROM' ? -2 : undefined);
  if (tokens[0]?.word !== 'SELECT' || findOuter(items, (word) => CLAUSES.has(word)) >= 0) return undefined;
  const values = splitAtCommas(items);
  if (values.length !== into.length) return undefined;
  return into.map((name, index) => ({ kind: 'assign', name, value: clauseOf(body, values[index] ?? []) }));
}

/** MySQL's `SELECT @a := x FROM …` shows its rows, and the variables keep the last. */
function settingSelect(body: Body, tokens: Token[]): Step[] | undefined {
  if (tokens[0]?.word !== 'SELECT' || findOuter(tokens, (word) => word === ':=') < 0) return undefined;
  const steps = parseSql(body, tokens);
  const [show] = steps;
  if (show?.kind !== 'show' || show.query.kind !== 'select') return steps;
  const { query, sql, dialect, span } = show;
  const settings = query.items.flatMap((item) => {
    const [target, expr] = item.expr.kind === 'operation' && item.expr.operator === ':=' ? item.expr.operands : [];
    return target?.kind === 'name' && expr ? [{ name: target.parts.join('.'), value: { ...item, expr } }] : [];
  });
  if (query.from.length === 0) return settings.map((setting) => ({ kind: 'assign', ...setting }));
  const from = { ...query, items: settings.map(({ value }) => value), groupBy: undefined, orderBy: undefined };
  const fetch: Step = { kind: 'fetch', into: settings.map(({ name }) => name), from, sql, dialect, span };
  return settings.length === query.items.length ? [fetch] : [show, ...(settings[0] ? [fetch] : [])];
}

/** T-SQL's `UPDATE t SET @a = x, @b = y = y + 1`, which also reads the rows that it changes. */
function assigningUpdate(body: Body, tokens: Token[]): Step[] | undefined {
  const [verb] = tokens;
  const set = verb?.word === 'UPDATE' ? findOuter(tokens, (word) => word === 'SET') : -1;
  if (!verb || set < 0) return undefined;
  const end = findOuter(tokens, (word) => word === 'FROM' || word === 'WHERE' || word === 'OUTPUT', set);
  const assignments = splitAtCommas(tokens.slice(set + 1, end < 0 ? undefined : end));
  const settings = assignments.filter(([target, mark]) => target?.kind === 'variable' && mark?.word === '=');
  if (settings.length === 0) return undefined;

  const items = settings.flatMap((setting) => {
    const second = findOuter(setting, (word) => word === '=', 2);
    const setsColumn = second === body.nameAt(setting, 2).end;
    return [{ ...verb, kind: 'symbol' as const, word: ',', name: '' }, ...setting.slice(setsColumn ? second + 1 : 2)];
  });
  const tail = findOuter(tokens, (word) => word === 'FROM' || word === 'WHERE', set);
  const target = tokens[tail]?.word === 'FROM' ? [] : [keywordAt(verb, 'FROM'), ...tokens.slice(1, set)];
  const select = [keywordAt(verb, 'SELECT'), ...items.slice(1), ...target, ...(tail < 0 ? [] : tokens.slice(tail))];
  const into = settings.map((setting) => body.variableOf(setting.slice(0, 1)));
  return [...parseSql(body, tokens), ...fetchOf(body, select, into, undefined, tokens)];
}

/** T-SQL's `SELECT @a = x, @b += y FROM …` */
function assigningSelect(body: Body, tokens: Token[]): Step[] | undefined {
  const select = findOuter(tokens, (word) => word === 'SELECT' || CHANGES.has(word));
  if (tokens[select]?.word !== 'SELECT') return undefined;
  const into: string[] = [];
  const dropped = new Set<number>();
  findOuter(
    tokens,
    (word, index) => {
      const token = tokens[index] as Token;
      const compound = /^[-+*/%&|]$/.test(tokens[index + 1]?.word ?? '') ? 1 : 0;
      if (token.kind === 'variable' && tokens[index + 1 + compound]?.word === '=') {
        into.push(body.variableOf([token]));
        dropped.add(index + 1 + compound).add(compound ? -1 : index);
      }
      return word === 'FROM' || word === 'WHERE';
    },
    select,
  );
  if (into.length === 0) return undefined;
  const rest = tokens.filter((_, index) => !dropped.has(index));
  return plainAssignments(body, rest, into) ?? fetchOf(body, rest, into, undefined, tokens);
}
