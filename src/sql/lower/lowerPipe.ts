import { selectStar } from '../../model/madeSyntax';
import type { Item, Query, Select, Star } from '../../model/query';
import { lowerClauses, lowerItem } from './lowerExpression';
import { lowerSources } from './lowerSources';
import { all, first, type Node, only, type Syntax } from './Syntax';

/** One step of pipe syntax, as the query that it stands for: `FROM t |> WHERE a > 0 |> SELECT b`. */
export function lowerPipe(syntax: Syntax, input: Query, pipe: Node): Query {
  const span = syntax.span(pipe);
  const wrapped = (alias?: string) => selectStar([{ kind: 'query', query: input, alias }], span);
  // Until an operator changes the columns, the next one still sees the tables' aliases.
  const select = passesRows(input) ? input : wrapped();
  const itemsIn = (node?: Node) => (node ? all(node, 'Item').map((item) => lowerItem(syntax, item)) : []);
  const star = (options: Omit<Star, 'kind'>): Item => ({ expr: { kind: 'star', ...options }, text: '*', span });

  switch (syntax.word(pipe.start + 1)) {
    case 'SELECT':
      return { ...select, items: itemsIn(pipe) };
    case 'EXTEND':
      return { ...select, items: [star({}), ...itemsIn(pipe)] };
    case 'SET':
      return { ...select, items: [star({ replace: itemsIn(pipe) })] };
    case 'DROP':
      return { ...select, items: [star({ except: syntax.names(pipe) })] };
    case 'RENAME': {
      const rename = all(pipe, 'Action').map((pair) => syntax.names(pair) as [string, string]);
      return { ...select, items: [star({ rename })] };
    }
    case 'AGGREGATE': {
      const groupBy = itemsIn(first(pipe, 'GroupBy'));
      return { ...select, items: [...groupBy, ...itemsIn(pipe)], groupBy };
    }
    case 'WHERE':
      return { ...select, where: [...(select.where ?? []), ...lowerClauses(syntax, only(pipe, 'Where'))] };
    case 'ORDER':
      return { ...select, orderBy: all(pipe, 'SortKey').flatMap((key) => lowerClauses(syntax, key)) };
    case 'AS':
      return wrapped(syntax.lastName(pipe));
    case 'LIMIT':
    case 'DISTINCT':
      return input;
    case 'UNION':
      return { kind: 'set', operator: 'union', branches: [input, ...all(pipe, 'Query').map((q) => syntax.query(q))] };
    default:
      return { ...select, from: lowerSources(syntax, pipe, undefined, [...select.from]) };
  }
}

function passesRows(query: Query): query is Select {
  if (query.kind !== 'select' || query.items.length !== 1 || query.groupBy) return false;
  const { expr } = query.items[0] as Item;
  return expr.kind === 'star' && Object.keys(expr).length === 1;
}
