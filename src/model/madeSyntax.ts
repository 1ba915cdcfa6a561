/** Pieces of SQL that stand for no text of their own, made to tell the resolver what a procedure does. */
import type { Span } from './lineage';
import type { Clause, Expr, Name, Query, TableName } from './query';

const NO_SPAN: Span = [0, 0];
const QUERY_KINDS = new Set(['select', 'set', 'values', 'with', 'returning']);

export function isQuery(node: Query | Expr): node is Query {
  return QUERY_KINDS.has(node.kind);
}

export function nameOf(name: string, span = NO_SPAN): Name {
  return { kind: 'name', parts: [name], span };
}

export function clauseOf(expr: Expr, text: string, span = NO_SPAN): Clause {
  return { expr, text, span };
}

export function tableNamed(name: string): TableName {
  return { kind: 'table', parts: [name], written: name };
}

export function selectAll(table: TableName, span: Span): Query {
  const items = [clauseOf({ kind: 'star' }, '*', span)];
  return { kind: 'select', items, from: [{ kind: 'dataset', dataset: table, span }] };
}
