import type { Change } from '../../model/statement';
import { Relation } from '../Relation';
import { Effects } from '../trace/Effects';
import type { Scope } from '../trace/Scope';
import { traceItems } from '../trace/traceItems';
import { withCtes } from '../trace/traceQuery';
import type { Changed } from './assign';
import { mapColumns } from './mapColumns';
import { traceInsert } from './traceInsert';
import { traceMerge } from './traceMerge';
import { traceUpdateOrDelete } from './traceUpdateOrDelete';
import type { Write } from './write';

export interface TracedChange {
  writes: Write[];
  /** The rows of RETURNING or OUTPUT, and what using them entails. */
  returned: { relation: Relation; effects: Effects };
}

export function traceChange(change: Change, outer: Scope): TracedChange {
  const scope = withCtes(change.ctes, outer.child(new Effects(outer.effects.remote))).child();
  const changed = changedBy(change, scope);
  const writes = [...changed.tables].map(([target, fields]): Write => {
    const edges = change.kind === 'delete' ? 'none' : change.kind === 'insert' ? 'all' : 'if-fed';
    return { statement: change, kind: change.kind, target, fields, effects: scope.effects, edges };
  });

  const returning = changed.scope.child(new Effects(outer.effects.remote));
  if (change.kind !== 'insert') returning.effects.use(scope.effects);
  for (const table of changed.tables.keys()) returning.effects.read(table);
  const relation = change.returning ? traceReturning(change, changed, returning) : new Relation([]);
  if (change.returningInto) {
    const target = scope.table(change.returningInto.target);
    const fields = mapColumns(
      relation,
      target.shape,
      { columns: change.returningInto.columns, span: change.span },
      returning,
    );
    writes.push({ statement: change, kind: 'insert', target, fields, effects: returning.effects, edges: 'all' });
  }
  return { writes, returned: { relation, effects: returning.effects } };
}

function traceReturning({ returning = [] }: Change, { target, scope: around }: Changed, scope: Scope): Relation {
  for (const binding of around.bindings) scope.bindings.push(binding);
  scope.rows = around.rows;
  if (target) scope.bindings.push(...['inserted', 'deleted', 'new', 'old'].map((alias) => ({ ...target, alias })));
  return new Relation(traceItems(returning, scope));
}

function changedBy(change: Change, scope: Scope): Changed {
  switch (change.kind) {
    case 'insert':
      return traceInsert(change, scope);
    case 'merge':
      return traceMerge(change, scope);
    default:
      return traceUpdateOrDelete(change, scope);
  }
}
