import { addToGroup } from '../../model/groupBy';
import type { Clause } from '../../model/query';
import type { Assignment } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import { Shape } from '../catalog/Shape';
import { doubted } from '../flow';
import { type Field, mapByPosition } from '../Relation';
import { candidatesIn } from '../trace/candidates';
import type { Binding, Scope } from '../trace/Scope';
import { traceClause } from '../trace/traceExpr';
import { sourcesCalled } from '../trace/traceName';
import { reportUnknownColumns } from './mapColumns';

/** The columns that a change sets, by table, and the scope in which RETURNING sees the first of those tables. */
export interface Changed {
  tables: Map<Table, Field[]>;
  target: Binding | undefined;
  scope: Scope;
}

/** Adds what each assignment sets to the table that it sets it in. */
export function assign(assignments: Assignment[], targets: Binding[], tables: Map<Table, Field[]>, scope: Scope): void {
  for (const { columns, value } of assignments) {
    const values = valuesOf(value, columns.length, scope);
    for (const [position, parts] of columns.entries()) {
      const { binding, name } = assignedColumn(parts, targets, scope);
      const column = binding?.table ? undefined : binding && candidatesIn(binding.relation, name)[0];
      const table = binding && tableBehind(binding, column);
      if (!table) continue;
      if (binding?.table) reportUnknownColumns([name], table.shape, value.span[0], scope);
      const known = [...tables.keys()].find(({ shape }) => shape.dataset === table.shape.dataset) ?? table;
      addToGroup(tables, known, {
        name: column?.flow[0]?.column.name ?? name,
        flow: values[position]?.flow ?? [],
        clause: value,
      });
    }
  }
}

/** `SET (a, b) = (x, y)` and `SET (a, b) = (SELECT x, y …)` go by position. */
function valuesOf(value: Clause, count: number, scope: Scope): Pick<Field, 'flow'>[] {
  const { expr } = value;
  if (count > 1 && expr.kind === 'subquery') {
    const fields = mapByPosition(scope.tracer.query(expr.query, scope).placed, new Array(count).fill(''));
    return fields.map(({ flow }) => ({ flow: doubted(flow, value.doubt) }));
  }
  const operands =
    expr.kind === 'operation' ? expr.operands : expr.kind === 'call' && expr.name === 'row' ? expr.args : [];
  if (count > 1 && operands.length === count) {
    return operands.map((operand) => ({ flow: traceClause({ ...value, expr: operand }, scope) }));
  }
  return new Array(count).fill({ flow: traceClause(value, scope) });
}

/** In `SET a.b`, `a` is a table if one goes by that name, and otherwise a struct. */
function assignedColumn(parts: string[], targets: Binding[], scope: Scope): { binding?: Binding; name: string } {
  const called = sourcesCalled(parts, parts.length - 1, scope);
  const [first] = targets;
  if (called) return { binding: called.bindings[0], name: parts[called.length] ?? '' };
  const byTableName = parts.length > 1 && targets.find((target) => target.parts?.at(-1) === parts.at(-2));
  if (byTableName) return { binding: byTableName, name: parts.at(-1) ?? '' };
  const [name = ''] = parts;
  const binding =
    targets.find(({ relation }) => relation.named(name).length > 0) ??
    targets.find(({ table }) => table && !table.shape.closed);
  return { binding: binding ?? first, name };
}

/** The stored table that a change to a source reaches. Through a CTE or a subquery, it is that of the column set. */
export function tableBehind({ table, relation }: Binding, column = relation.fields[0]): Table | undefined {
  const dataset = column?.flow[0]?.column.dataset;
  return table ?? (dataset && { shape: new Shape([dataset]) });
}
