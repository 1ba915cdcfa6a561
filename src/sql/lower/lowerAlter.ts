import type { TableName } from '../../model/query';
import type { AlterAction, Move, Statement } from '../../model/statement';
import { statementBase } from './lowerChange';
import {
  columnBefore,
  commentAmong,
  commentText,
  lowerColumnDefinition,
  lowerColumnDefinitions,
  lowerProperty,
  typeText,
} from './lowerColumnDefinition';
import { lowerTableName, pathOf } from './lowerDataset';
import { all, first, type Node, only, type Syntax } from './Syntax';

export function lowerAlter(syntax: Syntax, node: Node): Statement[] {
  const base = statementBase(syntax, node);
  const target = lowerTableName(syntax, only(node, 'Table'));
  const actions = all(node, 'Action').flatMap((action) => lowerAction(syntax, action));
  const moves = all(node, 'Action').flatMap((action) => lowerMove(syntax, action, target) ?? []);
  const statements: Statement[] = moves.map((move) => ({ ...base, kind: 'move', ...move }));
  return actions.length > 0 ? [{ ...base, kind: 'alter', target, actions }, ...statements] : statements;
}

function lowerAction(syntax: Syntax, node: Node): AlterAction[] {
  const verb = syntax.word(node.start);
  const [name, newName] = syntax.names(node);
  const definitions = all(node, 'ColumnDefinition');
  if (definitions.length > 0) {
    if (verb === 'REPLACE') return [{ kind: 'replace', columns: lowerColumnDefinitions(syntax, node) }];
    return definitions.map((definition) => {
      const placed = { column: lowerColumnDefinition(syntax, definition), after: columnBefore(syntax, definition) };
      if (verb === 'MODIFY' || verb === 'CHANGE')
        return { kind: 'change', name: name ?? placed.column.name, ...placed };
      return { kind: 'add', ...placed };
    });
  }
  if (verb === 'DROP')
    return syntax.names(first(node, 'Columns') ?? node).map((each) => ({ kind: 'drop', name: each }));

  const commentNode = first(node, 'Comment');
  const properties = all(node, 'Property').map((property) => lowerProperty(syntax, property));
  const comment = commentNode ? commentText(syntax, commentNode) : commentAmong(properties);
  if (name !== undefined) {
    const type = first(node, 'Type');
    const column = {
      name: newName ?? name,
      ...(type && { type: typeText(syntax, type) }),
      ...(comment !== undefined && { comment }),
    };
    return [{ kind: 'change', name, column }];
  }
  const location = first(node, 'File');
  if (location) return [{ kind: 'location', location: pathOf(syntax, location) }];
  return comment === undefined ? [] : [{ kind: 'comment', comment }];
}

function lowerMove(syntax: Syntax, node: Node, altered: TableName): Pick<Move, 'how' | 'from' | 'to'> | undefined {
  const verb = syntax.word(node.start);
  const from = tableIn(syntax, node, 'From');
  const to = tableIn(syntax, node, 'Target');
  if (from) return { how: verb === 'SWAP' ? 'swap' : 'exchange', from, to: altered };
  if (to && verb === 'SET') {
    const written = `${to.written}.${altered.written.split('.').at(-1)}`;
    const parts = [...to.parts, ...altered.parts.slice(-1)];
    return { how: 'rename', from: altered, to: { kind: 'table', parts, written } };
  }
  return to && { how: verb === 'RENAME' ? 'rename' : 'exchange', from: altered, to };
}

function tableIn(syntax: Syntax, node: Node, role: 'From' | 'Target'): TableName | undefined {
  const part = first(node, role);
  return part && lowerTableName(syntax, only(part, 'Table'));
}

/** `RENAME TABLE a TO b, c TO d`, and ClickHouse's `EXCHANGE TABLES a AND b`. */
export function lowerRename(syntax: Syntax, node: Node): Move[] {
  return all(node, 'Action').map((pair) => ({
    ...statementBase(syntax, node),
    kind: 'move',
    how: syntax.word(node.start) === 'RENAME' ? 'rename' : 'swap',
    from: tableIn(syntax, pair, 'From') as TableName,
    to: tableIn(syntax, pair, 'Target') as TableName,
  }));
}

export function lowerCommentOn(syntax: Syntax, node: Node): Statement[] {
  const table = only(node, 'Table');
  const comment = commentText(syntax, node);
  const base = { ...statementBase(syntax, node), kind: 'alter' } as const;
  if (syntax.word(table.start - 1) !== 'COLUMN') {
    return [{ ...base, target: lowerTableName(syntax, table), actions: [{ kind: 'comment', comment }] }];
  }
  if (table.end - table.start < 3) return [];
  const name = syntax.lastName(table);
  const target = lowerTableName(syntax, { ...table, end: table.end - 2 });
  return [{ ...base, target, actions: [{ kind: 'change', name, column: { name, comment } }] }];
}
