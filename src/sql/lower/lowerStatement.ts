import type { Step, Use } from '../../model/program';
import { lowerAlter, lowerCommentOn, lowerRename } from './lowerAlter';
import { lowerChange, lowerCopy, lowerMultiInsert, statementBase } from './lowerChange';
import { lowerCreate, lowerSelectInto } from './lowerCreate';
import { lowerTableName } from './lowerDataset';
import { all, type Node, only, type Syntax } from './Syntax';

/** Gives no step for a statement that has no bearing on lineage, and several for one that does several things. */
export function lowerStatement(syntax: Syntax, node: Node): Step[] {
  switch (node.role) {
    case 'Show': {
      const query = syntax.query(only(node, 'Query'));
      if (syntax.into) return [lowerSelectInto(syntax, node, syntax.into, query)];
      return [{ ...statementBase(syntax, node), kind: 'show', query }];
    }
    case 'MultiInsert':
      return lowerMultiInsert(syntax, node);
    case 'Copy':
      return lowerCopy(syntax, node);
    case 'Create':
      return lowerCreate(syntax, node);
    case 'Alter':
      return lowerAlter(syntax, node);
    case 'Rename':
      return lowerRename(syntax, node);
    case 'CommentOn':
      return lowerCommentOn(syntax, node);
    case 'Drop': {
      const targets = all(node, 'Table').map((table) => lowerTableName(syntax, table));
      return [
        { ...statementBase(syntax, node), kind: syntax.word(node.start) === 'DROP' ? 'drop' : 'truncate', targets },
      ];
    }
    case 'Use':
      return lowerUse(syntax, node);
    case 'Ignored':
      return [];
    default:
      return [lowerChange(syntax, node)];
  }
}

function lowerUse(syntax: Syntax, node: Node): Use[] {
  const tables = all(node, 'Table');
  const [firstTable] = tables;
  if (!firstTable) return [];
  const searchPath = tables
    // `SET search_path = 'a, b'` lists its schemas in one string.
    .flatMap((table) =>
      lowerTableName(syntax, table)
        .parts.join('.')
        .split(/\s*,\s*/),
    )
    .filter((schema) => !['', '$user', 'pg_catalog', 'pg_temp'].includes(schema))
    .map((schema) => schema.split('.'));
  const says = (...words: string[]) => syntax.has(node.start, firstTable.start, ...words);
  const isPlainUse = says('USE') && !says('SCHEMA') && searchPath[0]?.length === 1;
  const catalog = says('CATALOG', 'SWITCH') || (syntax.dialect.habits.useNamesCatalog && isPlainUse);
  if (syntax.word(node.start) === 'SET' && syntax.word(firstTable.start) === 'DEFAULT') searchPath.length = 0;
  return [catalog ? { kind: 'use', searchPath, catalog } : { kind: 'use', searchPath }];
}
