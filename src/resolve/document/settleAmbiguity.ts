import { guess } from '../doubts';
import type { Flow, Origin } from '../flow';
import type { TracedStatement } from '../traceProject';

const NAME_IS_SURE = new Set(['mapped-by-select-names', 'mapped-despite-count', 'unknown-position']);

/** Marks the columns that some statement uses beyond doubt, and that therefore exist. */
export function proveColumns(statements: TracedStatement[]): void {
  const prove = ({ flow }: { flow: Flow }) => {
    for (const { column, doubt, rivals } of flow) {
      if (!rivals && (!doubt || NAME_IS_SURE.has(doubt.reason.code))) column.proven = true;
    }
  };
  for (const { writes } of statements) {
    for (const { target, fields, effects, statement } of writes) {
      fields.forEach(prove);
      for (const { influences } of effects.all()) influences.forEach(prove);
      const namesColumns = statement.kind !== 'insert' || statement.columns !== undefined;
      if (typeof target !== 'object' || !namesColumns) continue;
      for (const { name } of fields) target.shape.dataset.column(name).proven = true;
    }
  }
}

/**
 * A database rejects a bare name that two tables have. So where the project shows that one candidate has the column,
 * the others cannot, and their edges are dropped.
 */
export function settled(origin: Origin): Origin | undefined {
  const { column, rivals, doubt } = origin;
  if (!rivals) return origin;
  const rivalIsProven = rivals.some((rival) => rival.proven && rival !== column);
  if (column.proven === rivalIsProven) return origin;
  if (rivalIsProven) return undefined;
  const onlyDoubt = doubt?.reason.code === 'ambiguous-column';
  return onlyDoubt ? { ...origin, doubt: guess.columnSeenElsewhere(column.name, column.dataset.id) } : origin;
}
