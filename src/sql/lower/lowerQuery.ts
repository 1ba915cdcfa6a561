import { selectStar } from '../../model/madeSyntax';
import type { Clause, Cte, Item, Query, Select, SetOperation, Values } from '../../model/query';
import { childrenOf } from '../parse/tree';
import { formOf, LITERAL_ROWS_KEPT } from '../scan/formOf';
import { lowerClause, lowerClauses, lowerExpression, lowerItem, lowerWindow } from './lowerExpression';
import { lowerPipe } from './lowerPipe';
import { lowerSources } from './lowerSources';
import { all, first, type Node, NotUnderstood, only, type Syntax } from './Syntax';
import { selectAllFrom } from './selectAllFrom';

const SET_OPERATORS = new Map<string, SetOperation['operator']>([
  ['UNION', 'union'],
  ['INTERSECT', 'intersect'],
  ['EXCEPT', 'except'],
  ['MINUS', 'except'],
]);
const OPERAND_ROLES = new Set<Node['role']>(['Select', 'Query', 'Values', 'TableQuery']);

export function lowerQuery(syntax: Syntax, node: Node): Query {
  if (node.role === 'Select') return lowerSelect(syntax, node);
  if (node.role === 'Values') return lowerValues(syntax, node);
  if (node.role === 'TableQuery') return selectAllFrom(syntax, only(node, 'Table'));

  const children = childrenOf(node);
  const ctes = lowerCtes(syntax, children);
  const operands = children.filter(({ role }) => OPERAND_ROLES.has(role));
  if (operands.length === 0) throw new NotUnderstood(node.start);
  let body = lowerSetOperations(syntax, operands);
  for (const child of children) {
    if (child.role === 'Into') syntax.into = child;
    else if (child.role === 'Pipe') body = lowerPipe(syntax, body, child);
    else if (child.role === 'SortKey') body = sorted(body, lowerClauses(syntax, child));
    else if (child.role === 'Columns' && body.kind === 'values') {
      body = selectStar([{ kind: 'query', query: body, columns: syntax.names(child) }], syntax.span(child));
    }
  }
  return ctes ? { kind: 'with', ctes, body } : body;
}

/** The CTEs among the children of a query or of a statement that starts with WITH. */
export function lowerCtes(syntax: Syntax, children: Node[]): Cte[] | undefined {
  let ctes: Cte[] | undefined;
  let saidRecursive = false;
  for (const node of children) {
    if (node.role === 'Constant') {
      syntax.constants ??= new Map();
      syntax.constants.set(syntax.lastName(node), lowerExpression(syntax, only(node, 'Expression')));
    }
    if (node.role !== 'Cte') continue;
    saidRecursive ||= syntax.word(node.start - 1) === 'RECURSIVE';
    const [alias, second, third] = childrenOf(node) as [Node, Node, Node];
    const columns = second.role === 'Columns' ? syntax.names(second) : undefined;
    const cte: Cte = { name: syntax.lastName(alias), query: syntax.query(columns ? third : second) };
    if (columns) cte.columns = columns;
    if (saidRecursive || (syntax.dialect.habits.recursesUnasked && cte.query.kind === 'set')) cte.recursive = true;
    ctes ??= [];
    ctes.push(cte);
  }
  return ctes;
}

/** Folds from the left. INTERSECT binds tighter, but the same columns come out whichever way it is grouped. */
function lowerSetOperations(syntax: Syntax, operands: Node[]): Query {
  let query = lowerQuery(syntax, operands[0] as Node);
  let chain: SetOperation | undefined;
  for (let index = 1; index < operands.length; index++) {
    const operand = operands[index] as Node;
    let position = (operands[index - 1] as Node).end;
    while (position < operand.start && !SET_OPERATORS.has(syntax.word(position))) position++;
    const operator = SET_OPERATORS.get(syntax.word(position)) ?? 'union';
    const byName = syntax.has(position, operand.start, 'NAME', 'CORRESPONDING') || undefined;
    if (chain?.operator !== operator || chain.byName !== byName) {
      chain = { kind: 'set', operator, branches: [query], byName };
      query = chain;
    }
    chain.branches.push(lowerQuery(syntax, operand));
  }
  return query;
}

function sorted(query: Query, keys: Clause[]): Query {
  if (query.kind === 'with') return { ...query, body: sorted(query.body, keys) };
  if (query.kind === 'select' || query.kind === 'set') query.orderBy = [...(query.orderBy ?? []), ...keys];
  return query;
}

function lowerSelect(syntax: Syntax, node: Node): Select {
  const children = childrenOf(node);
  const select: Select = { kind: 'select', items: [], from: lowerSources(syntax, node, children) };
  const append = (clause: 'where' | 'having' | 'orderBy', child: Node) => {
    select[clause] = [...(select[clause] ?? []), ...lowerClauses(syntax, child)];
  };
  for (const child of children) {
    switch (child.role) {
      case 'Item':
        select.items.push(lowerItem(syntax, child));
        break;
      case 'Transform':
        select.items.push(lowerTransform(syntax, child));
        break;
      case 'Where':
        append('where', child);
        break;
      case 'Having':
        append('having', child);
        break;
      case 'SortKey':
        append('orderBy', child);
        break;
      case 'GroupBy': {
        const isAll = syntax.word(child.end - 1) === 'ALL';
        select.groupBy = isAll ? 'all' : lowerClauses(syntax, child);
        break;
      }
      case 'NamedWindow':
        select.windows ??= [];
        select.windows.push([syntax.name(child.start), lowerWindow(syntax, only(child, 'Window'))]);
        break;
      case 'Into':
        syntax.into = child;
    }
  }
  // DuckDB's `FROM t` and `PIVOT t ON …`.
  return select.items.length === 0 && syntax.word(node.start) !== 'SELECT'
    ? { ...select, ...selectStar(select.from, syntax.span(node)) }
    : select;
}

function lowerTransform(syntax: Syntax, node: Node): Item {
  const args = all(node, 'Item').map((item) => lowerItem(syntax, item).expr);
  const columns = first(node, 'Columns');
  return {
    expr: { kind: 'call', name: 'script', args },
    text: syntax.text(node),
    span: syntax.span(node),
    aliases: columns ? syntax.names(columns) : ['key', 'value'],
  };
}

function lowerValues(syntax: Syntax, node: Node): Values {
  const rows: Clause[][] = [];
  const forms = new Set<string>();
  for (const row of all(node, 'Row')) {
    if (rows.length >= LITERAL_ROWS_KEPT) {
      const form = formOf(syntax.source.text, syntax.tokens, row.start, row.end);
      if (form === '' || forms.has(form)) continue;
      forms.add(form);
    }
    rows.push(all(row, 'Expression').map((cell) => lowerClause(syntax, cell)));
  }
  return { kind: 'values', rows };
}
