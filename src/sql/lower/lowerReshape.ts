import type { Source } from '../../model/query';
import { lowerClause, lowerClauses, lowerItem } from './lowerExpression';
import { all, type Node, only, type Syntax } from './Syntax';

/** PIVOT, UNPIVOT or MATCH_RECOGNIZE, over the sources before it. */
export function lowerReshape(syntax: Syntax, node: Node, input: Source[]): Source {
  const items = all(node, 'Item').map((item) => lowerItem(syntax, item));
  const rows = all(node, 'Row');
  if (node.role === 'Pivot') {
    const keys = all(node, 'Name').map((key) => lowerClause(syntax, key));
    return { kind: 'pivot', input, aggregates: items, keys, values: rows.map((row) => pivotedName(syntax, row)) };
  }
  if (node.role === 'Unpivot') {
    return {
      kind: 'unpivot',
      input,
      nameColumn: syntax.lastName(only(node, 'Column')),
      valueColumns: syntax.names(only(node, 'Columns')),
      groups: rows.map((row) => lowerClauses(syntax, row)),
    };
  }
  const clauses = (role: 'GroupBy' | 'SortKey' | 'Where') =>
    all(node, role).flatMap((each) => lowerClauses(syntax, each));
  const measuresEnd = all(node, 'Item').at(-1)?.end ?? node.end;
  return {
    kind: 'match',
    input,
    partitionBy: clauses('GroupBy'),
    orderBy: clauses('SortKey'),
    measures: items,
    definitions: clauses('Where'),
    allRows: syntax.word(measuresEnd) === 'ALL',
  };
}

function pivotedName(syntax: Syntax, row: Node): string {
  const item = only(row, 'Item');
  return lowerItem(syntax, item).alias ?? syntax.path(item).join('_');
}
