import type { Source } from '../../model/query';
import { childrenOf } from '../parse/tree';
import { lowerClause, lowerClauses, lowerItem } from './lowerExpression';
import { all, first, type Node, only, type Syntax } from './Syntax';

/** PIVOT, UNPIVOT or MATCH_RECOGNIZE, over the sources before it. */
export function lowerReshape(syntax: Syntax, node: Node, input: Source[]): Source {
  const items = all(node, 'Item').map((item) => lowerItem(syntax, item));
  const rows = all(node, 'Row');
  if (node.role === 'Pivot') {
    const keys = lowerClauses(syntax, node);
    const values = rows.map((row) => pivotedName(syntax, row));
    const groupBy = first(node, 'GroupBy');
    return { kind: 'pivot', input, aggregates: items, keys, values, groupBy: groupBy && lowerClauses(syntax, groupBy) };
  }
  if (node.role === 'Unpivot') {
    const [nameColumn = 'name'] = syntax.names(node);
    const valueColumns = first(node, 'Columns');
    return {
      kind: 'unpivot',
      input,
      nameColumn,
      valueColumns: valueColumns ? syntax.names(valueColumns) : ['value'],
      groups: rows.map((row) => childrenOf(row).map((column) => lowerClause(syntax, column))),
    };
  }
  const clauses = (role: 'GroupBy' | 'SortKey' | 'Where') =>
    all(node, role).flatMap((each) => lowerClauses(syntax, each));
  return {
    kind: 'match',
    input,
    partitionBy: clauses('GroupBy'),
    orderBy: clauses('SortKey'),
    measures: items,
    definitions: clauses('Where'),
    allRows: rows.length > 0,
  };
}

function pivotedName(syntax: Syntax, row: Node): string {
  const item = only(row, 'Item');
  return lowerItem(syntax, item).alias ?? syntax.path(item).join('_');
}
