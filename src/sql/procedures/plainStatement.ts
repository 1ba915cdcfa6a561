import { selectAll, tableNamed } from '../../model/madeSyntax';
import type { Step } from '../../model/program';
import type { Query } from '../../model/query';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { executeOf, withNamedTables } from './execute';
import { readInto } from './into';
import { ROWS } from './made';
import { parseSql } from './queryOf';
import { closingOf, findOuter, keywordAt } from './tokenLists';

/** A SQL statement that is procedural in some part. Undefined for one that is plain throughout. */
export function partlyProcedural(body: Body, tokens: Token[]): Step[] | undefined {
  const verb = tokens[0]?.word ?? '';
  const dynamic = body.language.namedTables ? withNamedTables(body, tokens) : undefined;
  if (dynamic) return dynamic;
  if (!['SELECT', 'WITH', '(', 'INSERT', 'UPDATE', 'DELETE', 'MERGE'].includes(verb)) return undefined;
  if (verb === 'UPDATE' && body.language.collections && setsRow(tokens)) return updateRecord(body, tokens);
  return (
    readInto(body, tokens) ?? (verb === 'INSERT' ? (insertExec(body, tokens) ?? insertRecord(body, tokens)) : undefined)
  );
}

/** T-SQL's `INSERT INTO t EXEC …` */
function insertExec(body: Body, tokens: Token[]): Step[] | undefined {
  const at = findOuter(tokens, (word) => word === 'EXEC' || word === 'EXECUTE');
  if (at < 0 || !body.language.batches) return undefined;
  const exec = tokens.slice(at);
  return [
    ...executeOf(body, exec, ROWS),
    ...insertOf(body, tokens, at, selectAll(tableNamed(ROWS), body.spanOf(exec))),
  ];
}

/** PL/SQL's `INSERT INTO t VALUES record`, or `VALUES records(i)`. */
function insertRecord(body: Body, tokens: Token[]): Step[] | undefined {
  const at = findOuter(tokens, (word) => word === 'VALUES');
  const { name, end } = body.nameAt(tokens, at + 1);
  const last = tokens[end]?.word === '(' ? closingOf(tokens, end) + 1 : end;
  if (at < 0 || end === at + 1 || last !== tokens.length || !body.language.collections) return undefined;
  const record = tokens.slice(at + 1);
  const star = {
    expr: { kind: 'star' as const, qualifier: name.parts },
    text: body.textOf(record),
    span: body.spanOf(record),
  };
  return insertOf(body, tokens, at, { kind: 'select', items: [star], from: [] });
}

function setsRow(tokens: Token[]): boolean {
  const at = findOuter(tokens, (word) => word === 'SET');
  return tokens[at + 1]?.word === 'ROW' && tokens[at + 2]?.word === '=';
}

/** PL/SQL's `UPDATE t SET ROW = record` sets each column from the field of its name, as `MERGE … SET *` does. */
function updateRecord(body: Body, tokens: Token[]): Step[] {
  return parseSql(body, tokens).map((step) => {
    const [target] = step.kind === 'update' ? step.targets : [];
    const record = step.kind === 'update' ? step.assignments[0]?.value : undefined;
    if (step.kind !== 'update' || !target || !record) return step;
    const { span, sql, dialect, where } = step;
    const qualifier =
      record.expr.kind === 'name' ? record.expr.parts : [record.text.toLowerCase().replace(/\s*\(.*/s, '')];
    const query: Query = { kind: 'select', items: [{ ...record, expr: { kind: 'star', qualifier } }], from: [] };
    return {
      kind: 'merge',
      target,
      using: [{ kind: 'query', query }],
      actions: [{ kind: 'update', where }],
      span,
      sql,
      dialect,
    };
  });
}

/** Parses an INSERT up to its rows, and gives it others. */
function insertOf(body: Body, tokens: Token[], rowsAt: number, query: Query): Step[] {
  const last = tokens.at(-1) as Token;
  const standIn = [keywordAt(last, 'SELECT'), keywordAt(last, 'NULL')];
  return parseSql(body, [...tokens.slice(0, rowsAt), ...standIn]).map((step) =>
    step.kind === 'insert' ? { ...step, query } : step,
  );
}
