/** Code that the database runs by itself: triggers, MySQL's events and Snowflake's tasks. */
import type { Routine, Step, Trigger } from '../../model/program';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { passLabel, readToEnd } from './blocks';
import { callOf } from './execute';
import { text } from './made';
import { parseSql } from './queryOf';
import { readDeclaredBlock } from './routines';
import { bracketed, cutAt, splitAtCommas } from './tokenLists';

export function readTrigger(body: Body, start: number): Step[] {
  const { batches } = body.language;
  body.accept('TRIGGER');
  body.accept('IF', 'NOT', 'EXISTS');
  const name = body.nameAt(body.takeThrough('ON')).name.parts.join('.');
  const header = takeHeader(body);
  const table = body.nameAt(header).name;
  const referenced = (word: string) => {
    const [, after = []] = cutAt(header, word);
    const alias = after.find((token) => !['TABLE', 'ROW', 'AS'].includes(token.word));
    return alias ? body.variableOf([alias]) : word.toLowerCase();
  };
  const rows = batches ? ['inserted', 'deleted'] : ['NEW', 'OLD'].map(referenced).flatMap((row) => [row, `:${row}`]);

  body.inBlock = true;
  const steps = batches ? readToEnd(body) : readAction(body, table.parts);
  const isOnTable = !['database', 'all', 'schema'].includes(table.parts.at(-1) ?? '');
  return [triggerOf(body, start, name, steps, isOnTable ? { table, rows } : undefined)];
}

/** From the table's name up to the action. */
function takeHeader(body: Body): Token[] {
  if (body.language.batches) {
    const header = body.takeThrough('AS');
    return header.at(-1)?.word.startsWith('EXEC') ? [...header, ...body.takeThrough('AS')] : header;
  }
  const header = body.takeUntil('DECLARE', 'BEGIN', 'EXECUTE', 'CALL', 'COMPOUND', 'EACH');
  if (!body.accept('EACH')) return header;
  body.script.tokens.next();
  if (body.accept('FOLLOWS') || body.accept('PRECEDES')) body.script.tokens.next();
  if (['WHEN', 'ENABLE', 'DISABLE', '.'].includes(body.peek() ?? ''))
    body.takeUntil('DECLARE', 'BEGIN', 'EXECUTE', 'CALL');
  return header;
}

function readAction(body: Body, table: string[]): Step[] {
  if (body.accept('COMPOUND', 'TRIGGER')) return readTimingPoints(body);
  if (!body.accept('EXECUTE', 'FUNCTION') && !body.accept('EXECUTE', 'PROCEDURE')) return body.statement();
  const tokens = body.takeStatement();
  const span = body.spanOf(tokens);
  const args = splitAtCommas(bracketed(tokens, body.nameAt(tokens).end) ?? []).flatMap(([first]) =>
    first ? [text(body.valueOf(first))] : [],
  );
  const special = new Map([
    ['tg_table_name', text(table.at(-1) ?? '')],
    ['tg_table_schema', text(table.at(-2) ?? 'public')],
    ['tg_argv', { kind: 'call', name: 'array', args }],
  ] as const);
  const assignments = [...special].map(
    ([name, expr]): Step => ({ kind: 'assign', name, value: { expr, text: name, span } }),
  );
  return [...assignments, ...callOf(body, tokens.slice(0, body.nameAt(tokens).end))];
}

/** An Oracle compound trigger: declarations, then `AFTER EACH ROW IS BEGIN … END AFTER EACH ROW;` and the like. */
function readTimingPoints(body: Body): Step[] {
  const parts = [readDeclaredBlock(body)];
  while (['BEFORE', 'AFTER', 'INSTEAD'].includes(body.peek() ?? '')) {
    body.takeThrough('IS');
    parts.push(readDeclaredBlock(body));
    body.takeThrough(';');
  }
  if (body.accept('END')) passLabel(body);
  return parts.flat();
}

/** PostgreSQL's `RULE name AS ON event TO table DO [ALSO | INSTEAD] statements` is a trigger by another name. */
export function readRule(body: Body, start: number): Step[] {
  body.accept('RULE');
  const header = body.takeThrough('DO');
  const [, target] = cutAt(header, 'TO');
  if (!target) return [];
  if (!body.accept('ALSO')) body.accept('INSTEAD');
  const actions: Token[][] = [];
  if (body.accept('(')) {
    do actions.push(body.takeUntil(')'));
    while (body.accept(';'));
    body.accept(')');
  } else if (!body.accept('NOTHING')) actions.push(body.takeUntil());
  const steps = actions.flatMap((action) => parseSql(body, action));
  const trigger = { table: body.nameAt(target).name, rows: ['new', 'old'] };
  return [triggerOf(body, start, body.nameAt(header).name.written, steps, trigger)];
}

function triggerOf(body: Body, start: number, name: string, steps: Step[], trigger?: Trigger): Routine {
  const dialect = body.script.dialect.name;
  const span = body.spanFrom(start);
  return { kind: 'routine', as: 'trigger', name: name.toLowerCase(), params: [], body: steps, trigger, dialect, span };
}

/** `EVENT name … DO statement` and `TASK name … [AFTER others] AS statement`. */
export function readScheduled(body: Body, start: number): Step[] {
  const as = body.script.tokens.next()?.word === 'TASK' ? 'task' : 'event';
  body.accept('IF', 'NOT', 'EXISTS');
  const header = body.takeThrough(as === 'task' ? 'AS' : 'DO');
  const nameOf = (tokens: Token[]) => body.nameAt(tokens).name.parts.at(-1) ?? '';
  const after = splitAtCommas(cutAt(header, 'AFTER')[1] ?? []).map(nameOf);
  // PostgreSQL's EVENT TRIGGER and T-SQL's EVENT SESSION have no statement.
  if (body.accept(';')) return [];
  body.inBlock = true;
  const steps = body.statement();
  return [{ kind: 'task', as, name: nameOf(header), after, body: steps, span: body.spanFrom(start) }];
}
