import type { Cte, Query, Returning, SetOperation, Values } from '../../model/query';
import { merged, through } from '../flow';
import { type Field, Relation, renamed } from '../Relation';
import { Effects } from './Effects';
import type { BoundCte, Scope } from './Scope';
import { traceItems } from './traceItems';
import { traceKey, traceSelect } from './traceSelect';
import { unionByName, unionOf } from './unionOf';

/** The columns of a query. What else it does is added to the scope's effects. */
export function traceQuery(query: Exclude<Query, Returning>, scope: Scope): Relation {
  switch (query.kind) {
    case 'select':
      return traceSelect(query, scope);
    case 'set':
      return traceSetOperation(query, scope);
    case 'values':
      return traceValues(query, scope);
    case 'with':
      return scope.tracer.query(query.body, withCtes(query.ctes, scope));
  }
}

/** A scope in which the CTEs' names mean them. They are traced in order, so a long chain needs no recursion. */
export function withCtes(ctes: Cte[] | undefined, outer: Scope): Scope {
  if (!ctes?.length) return outer;
  const scope = outer.child();
  scope.ctes = new Map();
  for (const cte of ctes) scope.ctes.set(cte.name, traceCte(cte, scope));
  return scope;
}

function traceCte({ name, columns, recursive, query }: Cte, scope: Scope): BoundCte {
  const trace = (part: Query, self?: BoundCte): BoundCte => {
    const inner = scope.child(new Effects(scope.effects.remote));
    if (self) inner.ctes = new Map([[name, self]]);
    return { relation: renamed(scope.tracer.query(part, inner), columns), effects: inner.effects };
  };
  const anchor = recursive ? anchorOf(query) : undefined;
  if (!anchor) return trace(query);

  // Each round feeds the last one's columns back in, until they gain no new origin.
  const size = ({ relation }: BoundCte) => relation.fields.reduce((sum, { flow }) => sum + flow.length, 0);
  const first = trace(anchor.first);
  for (let before = first; ; ) {
    const later = trace(anchor.rest, before);
    const after = { relation: unionOf([before.relation, later.relation]), effects: later.effects };
    after.effects.use(first.effects);
    if (size(after) <= size(before)) return after;
    before = { relation: after.relation, effects: first.effects };
  }
}

/** Parts a recursive query into its first branch, which cannot use the CTE, and the rest. */
function anchorOf(query: Query): { first: Query; rest: Query } | undefined {
  if (query.kind === 'with') {
    const inner = anchorOf(query.body);
    return inner && { first: { ...query, body: inner.first }, rest: { ...query, body: inner.rest } };
  }
  if (query.kind !== 'set' || query.operator !== 'union' || query.byName) return undefined;
  const [first, ...branches] = query.branches;
  return (
    first && {
      first: anchorOf(first)?.first ?? first,
      rest: { ...query, branches: anchorOf(first) ? query.branches : branches },
    }
  );
}

function traceSetOperation({ operator, branches, byName, orderBy }: SetOperation, scope: Scope): Relation {
  const relations = branches.map((branch, position) => {
    const relation = scope.tracer.query(branch, scope);
    if (operator !== 'except' || position === 0) return relation;
    // What EXCEPT takes away decides which values are left, but is never one of them.
    return new Relation(relation.fields.map((field) => ({ ...field, flow: through(field.flow, 'CONDITIONAL') })));
  });
  const output = byName ? unionByName(relations) : unionOf(relations);
  const sorting = scope.child();
  sorting.add({ relation: output });
  for (const key of orderBy ?? []) traceKey('SORT', key, output, sorting);
  return output;
}

function traceValues({ rows }: Values, scope: Scope): Relation {
  const traced = rows.map((row) => traceItems(row, scope.child()));
  const [first = []] = traced;
  // `VALUES (rec.*)` keeps the record's names.
  if (rows[0]?.some(({ expr }) => expr.kind === 'star')) return unionOf(traced.map((row) => new Relation(row)));
  const columns = first.map(({ clause }, position): Field => {
    const flow = merged(traced.flatMap((row) => row.slice(position, position + 1)).map((field) => field.flow));
    return { name: `col${position + 1}`, flow, clause };
  });
  const otherNames = columns.map((field, position) => ({ ...field, name: `column${position + 1}`, hidden: true }));
  return new Relation([...columns, ...otherNames]);
}
