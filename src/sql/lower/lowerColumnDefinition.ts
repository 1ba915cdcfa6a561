import type { ColumnDefinition } from '../../model/statement';
import { childrenOf } from '../parse/tree';
import { lowerClause } from './lowerExpression';
import { all, first, type Node, only, type Syntax } from './Syntax';

export function lowerColumnDefinition(syntax: Syntax, node: Node): ColumnDefinition {
  const column: ColumnDefinition = { name: syntax.name(node.start), type: undefined, comment: undefined };
  for (const child of childrenOf(node)) {
    if (child.role === 'Type') column.type = typeText(syntax, child);
    else if (child.role === 'Comment') column.comment = commentText(syntax, child);
    else if (child.role === 'Computed') column.computed = lowerClause(syntax, only(child, 'Expression'));
    else if (child.role === 'Property') column.comment = commentAmong([lowerProperty(syntax, child)]) ?? column.comment;
  }
  if (isAutomatic(syntax, node)) column.automatic = true;
  return column;
}

function isAutomatic(syntax: Syntax, { start, end }: Node): boolean {
  for (let index = start + 2; index < end; index++) {
    const word = syntax.word(index);
    if (word === 'IDENTITY' && syntax.dialect.habits.identityIsSkipped) return true;
    if (word === 'VIRTUAL' && syntax.has(start + 2, index, 'METADATA')) return true;
  }
  return false;
}

export function lowerColumnDefinitions(syntax: Syntax, parent: Node): ColumnDefinition[] {
  return all(parent, 'ColumnDefinition').map((definition) => lowerColumnDefinition(syntax, definition));
}

/** Null stands for FIRST. */
export function columnBefore(syntax: Syntax, definition: Node): string | null | undefined {
  const position = first(definition, 'Position');
  return position && (position.end === position.start + 1 ? null : syntax.lastName(position));
}

export function typeText(syntax: Syntax, type: Node): string {
  return type.end === type.start + 1 ? syntax.value(type.start) : syntax.text(type).replace(/\s+/g, ' ');
}

export function commentText(syntax: Syntax, { start, end }: Node): string {
  let text = '';
  for (let index = start; index < end; index++) if (syntax.token(index).kind === 'string') text += syntax.value(index);
  return text;
}

/** `'key' = 'value'`, `key.in.parts = value` or `key 'value'`. */
export function lowerProperty(syntax: Syntax, { start, end }: Node): [key: string, value: string] {
  let keyEnd = start + 1;
  while (keyEnd < end && syntax.word(keyEnd) === '.') keyEnd += 2;
  const key = syntax.path({ start, end: Math.min(keyEnd, end) }).join('.');
  const valueStart = syntax.word(keyEnd) === '=' ? keyEnd + 1 : keyEnd;
  if (valueStart >= end) return [key, ''];
  return [key, valueStart === end - 1 ? syntax.value(valueStart) : syntax.text({ start: valueStart, end })];
}

export function commentAmong(properties: [string, string][]): string | undefined {
  return properties.find(([key]) => key === 'comment' || key === 'description')?.[1];
}
