import type { Item, PatternMatch, Pivot, Unpivot } from '../../model/query';
import { columnNamesIn } from '../catalog/namesIn';
import { merged, through } from '../flow';
import { type Field, WILDCARD, without } from '../Relation';
import type { Scope } from './Scope';
import { traceClause, traceExpr, traceInfluences } from './traceExpr';
import { traceItems } from './traceItems';

/** The columns of a source that rearranges its input. `input` is the scope that holds that input. */
export function reshape(source: Pivot | Unpivot | PatternMatch, input: Scope): Field[] {
  const fields = input.rows.flatMap((row) => row.visible);
  if (source.kind === 'pivot') return pivoted(source, fields, input);
  return source.kind === 'unpivot' ? unpivoted(source, fields, input) : matched(source, fields, input);
}

function pivoted({ aggregates, keys, values, groupBy }: Pivot, fields: Field[], input: Scope): Field[] {
  const choice = merged(keys.map((key) => traceExpr(key.expr, input)));
  // With no aggregate, it counts rows.
  const cells = (
    aggregates.length > 0 ? aggregates : keys.slice(0, 1).map((key): Item => ({ ...key, expr: { kind: 'literal' } }))
  ).map((item) => ({
    item,
    flow: merged([through(traceClause(item, input), 'AGGREGATION'), through(choice, 'CONDITIONAL', item)]),
  }));
  const kept = groupBy ? traceItems(groupBy, input) : without(fields, columnNamesIn([aggregates, keys]));
  if (values.length === 0) return [...kept, { name: WILDCARD, flow: merged(cells.map(({ flow }) => flow)) }];

  const made = values.flatMap((written) =>
    cells.flatMap(({ item, flow }): Field[] => {
      const value = written.replace(/^'(.*)'$/, '$1').toLowerCase();
      const label = item.alias ?? (cells.length > 1 ? item.text.toLowerCase() : undefined);
      const name = cellName(value, label, cells.length, input.tracer.dialect);
      // Snowflake and Oracle keep a string's quotes in the name.
      return [
        { name, flow, clause: item },
        { name: `'${value}'`, flow, hidden: true },
      ];
    }),
  );
  return [...kept, ...made];
}

/** The name of the column for one value, and for the aggregate that goes by `label`. */
function cellName(value: string, label: string | undefined, aggregates: number, dialect: string | undefined): string {
  if (dialect === 'bigquery') return label ? `${label}_${value}` : value.replace(/^(?=\d)/, '_');
  const leavesLabelOut = aggregates === 1 && (dialect === 'spark' || dialect === 'databricks');
  return label && !leavesLabelOut ? `${value}_${label}` : value;
}

function unpivoted({ nameColumn, valueColumns, groups }: Unpivot, fields: Field[], input: Scope): Field[] {
  // DuckDB's `COLUMNS(…)` makes a group of each column that it matches.
  const taken = groups.flatMap((group) => {
    const columns = traceItems(group, input);
    return group[0]?.expr.kind === 'star' ? columns.map((column) => [column]) : [columns];
  });
  const flows = taken.map((group) => group.map(({ flow }) => flow));
  const gone = new Set([...columnNamesIn(groups), ...taken.flat().map(({ name }) => name)]);
  const values = valueColumns.map((name, position) => ({
    name,
    flow: merged(flows.flatMap((group) => group.slice(position, position + 1))),
  }));
  // It holds the name of whichever column the row's value came from.
  const names = { name: nameColumn, flow: through(merged(flows.flat()), 'CONDITIONAL') };
  const valuesFirst = input.tracer.dialect === 'tsql' || input.tracer.dialect === 'bigquery';
  return [...without(fields, gone), ...(valuesFirst ? [...values, names] : [names, ...values])];
}

function matched(match: PatternMatch, fields: Field[], input: Scope): Field[] {
  input.anyQualifier = true;
  traceInfluences('GROUP_BY', match.partitionBy, input);
  traceInfluences('SORT', match.orderBy, input);
  traceInfluences('FILTER', match.definitions, input);
  return [...(match.allRows ? fields : traceItems(match.partitionBy, input)), ...traceItems(match.measures, input)];
}
