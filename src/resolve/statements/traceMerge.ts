import type { Merge } from '../../model/statement';
import { type Field, Relation } from '../Relation';
import { bindSources } from '../trace/bindSources';
import type { Scope } from '../trace/Scope';
import { traceInfluences } from '../trace/traceExpr';
import { traceItems } from '../trace/traceItems';
import { assign, type Changed, tableBehind } from './assign';
import { mapByName, mapColumns } from './mapColumns';

export function traceMerge(merge: Merge, scope: Scope): Changed {
  // A row that matched nothing has no columns of the target.
  const unmatched = scope.parent?.child() ?? scope.child();
  bindSources(merge.using, unmatched);
  bindSources([merge.target], scope);
  const [target] = scope.bindings;
  for (const binding of unmatched.bindings) scope.bindings.push(binding);
  scope.rows = [...scope.rows, ...unmatched.rows];
  if (merge.on) traceInfluences('JOIN', [merge.on], scope);

  const table = target && tableBehind(target);
  if (!target || !table) return { tables: new Map(), target, scope };
  const fields: Field[] = [];
  const tables = new Map([[table, fields]]);
  const source = new Relation(unmatched.rows.flatMap((row) => row.visible));
  for (const action of merge.actions) {
    traceInfluences('FILTER', action.where, action.kind === 'insert' ? unmatched : scope);
    if (action.kind === 'delete') continue;
    if (action.kind === 'update' && action.assignments) assign(action.assignments, [target], tables, scope);
    else {
      const values = action.kind === 'insert' ? action.values : undefined;
      const mapping = { columns: action.kind === 'insert' ? action.columns : undefined, span: merge.span };
      // BigQuery's INSERT ROW goes by position, and Spark's INSERT * by name.
      const rows = values ? new Relation(traceItems(values, unmatched.child())) : source;
      const byName = !values && scope.tracer.dialect !== 'bigquery';
      for (const field of byName ? mapByName(rows, table.shape) : mapColumns(rows, table.shape, mapping, scope))
        fields.push(field);
    }
  }
  return { tables, target, scope };
}
