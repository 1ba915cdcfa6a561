import type { Argument, Step } from '../../model/program';
import type { TableName } from '../../model/query';
import type { Token } from '../scan/token';
import type { Body } from './Body';

/** T-SQL's `sp_rename 'dbo.old', 'new' [, 'COLUMN']`, where its arguments are written out. */
export function renameOf(body: Body, tokens: Token[], args: Argument[]): Step[] {
  const [old, renamed, [object = 'object'] = []] = args.map(({ value: { expr, text } }) => {
    if (expr.kind === 'name' && text.startsWith('@')) return undefined;
    return (expr.kind === 'literal' ? (expr.text?.text ?? '') : text).replace(/[[\]"]/g, '').split('.');
  });
  const name = renamed?.at(-1);
  if (!old || !name) return [];
  const base = { span: body.spanOf(tokens), sql: body.textOf(tokens), dialect: 'tsql' };
  const owner = old.slice(0, -1);
  if (object.toLowerCase() === 'column') {
    const change = {
      kind: 'change' as const,
      name: (old.at(-1) ?? '').toLowerCase(),
      column: { name: name.toLowerCase() },
    };
    return [{ ...base, kind: 'alter', target: tableOf(owner), actions: [change] }];
  }
  if (object.toLowerCase() !== 'object') return [];
  return [{ ...base, kind: 'move', how: 'rename', from: tableOf(old), to: tableOf([...owner, name]) }];
}

function tableOf(parts: string[]): TableName {
  return { kind: 'table', parts: parts.map((part) => part.toLowerCase()), written: parts.join('.') };
}
