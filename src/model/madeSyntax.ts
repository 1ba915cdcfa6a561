/** Pieces of SQL that stand for no text of their own, made to tell the resolver what a shorthand or a procedure does. */
import type { Span } from './lineage';
import type { Clause, DatasetRef, Expr, Name, Query, Select, Source, TableName } from './query';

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

export function selectStar(from: Source[], span: Span): Select {
  return { kind: 'select', items: [clauseOf({ kind: 'star' }, '*', span)], from };
}

export function selectAll(dataset: DatasetRef, span: Span): Select {
  return selectStar([{ kind: 'dataset', dataset, span }], span);
}
