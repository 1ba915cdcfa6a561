/** Builds the pieces of a query from an ETL step's settings, which name fields in the user's own letter case. */
import type { Span } from '../../model/lineage';
import type { Clause, Expr, Item, Name, Star } from '../../model/query';

export function nameOf(field: string, span: Span, qualifier?: string): Name {
  return { kind: 'name', parts: qualifier ? [qualifier, field.toLowerCase()] : [field.toLowerCase()], span };
}

export function field(name: string, span: Span, qualifier?: string): Clause {
  return { expr: nameOf(name, span, qualifier), text: name, span };
}

export function constant(span: Span): Clause {
  return { expr: { kind: 'literal' }, text: '', span };
}

export function operation(operands: Expr[]): Expr {
  return { kind: 'operation', operands };
}

/** A value made from some fields, shown as `how(a, b)`. Empty names are settings that were left blank. */
export function derived(how: string, fields: string[], span: Span): Clause {
  const given = fields.filter(Boolean);
  return { expr: operation(given.map((name) => nameOf(name, span))), text: `${how}(${given.join(', ')})`, span };
}

/** Any of a tool's aggregates. To lineage they are all alike, so the resolver is told that it is MAX. */
export function aggregated(value: Clause, windowKeys?: Clause[]): Clause {
  const over = windowKeys && { keys: windowKeys.map(({ expr }) => expr) };
  return { ...value, expr: { kind: 'call', name: 'max', args: [value.expr], ...(over && { over }) } };
}

/** A value that some fields choose, without being part of it. */
export function chosenBy(conditions: string[], value: Clause): Clause {
  const names = conditions.filter(Boolean).map((name) => nameOf(name, value.span));
  return { ...value, expr: { kind: 'case', conditions: names, results: [value.expr] } };
}

/** The condition that pairs of keys match. */
export function matching(pairs: Clause[][], span: Span): Clause {
  const text = pairs.map((pair) => pair.map((key) => key.text).join(' = ')).join(' AND ');
  return { expr: operation(pairs.flat().map((key) => key.expr)), text, span };
}

export function as(alias: string, clause: Clause): Item {
  return { ...clause, alias: alias.toLowerCase() };
}

export function star(span: Span, options: Omit<Star, 'kind'> = {}): Item {
  return { expr: { kind: 'star', ...options }, text: '*', span };
}

export function lowerCased(names: string[]): string[] {
  return names.map((name) => name.toLowerCase());
}
