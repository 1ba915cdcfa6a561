import type { StoredColumn } from '../catalog/StoredDataset';
import { guess } from '../doubts';
import type { Flow, Origin } from '../flow';
import type { TracedStatement } from '../traceProject';

/** Guesses about where a column goes, which leave no doubt that it exists. */
const NAME_IS_SURE = new Set(['mapped-by-select-names', 'mapped-despite-count', 'unknown-position']);

/** What the project as a whole shows about tables that it does not define. */
export class Evidence {
  private proven?: Set<StoredColumn>;

  constructor(private readonly statements: TracedStatement[]) {}

  /**
   * A database rejects a bare name that two tables have. So where the project shows that one candidate has the column,
   * the others cannot, and their origins are dropped.
   */
  settle(origin: Origin): Origin | undefined {
    const { column, rivals, doubt } = origin;
    if (!rivals) return origin;
    this.proven ??= provenIn(this.statements);
    const { proven } = this;
    const rivalIsProven = rivals.some((rival) => rival !== column && proven.has(rival));
    if (proven.has(column) === rivalIsProven) return origin;
    if (rivalIsProven) return undefined;
    const onlyDoubt = doubt?.reason.code === 'ambiguous-column';
    return onlyDoubt ? { ...origin, doubt: guess.columnSeenElsewhere(column.name, column.dataset.id) } : origin;
  }
}

/** The columns that some statement uses beyond doubt. */
function provenIn(statements: TracedStatement[]): Set<StoredColumn> {
  const proven = new Set<StoredColumn>();
  const prove = ({ flow }: { flow: Flow }) => {
    for (const { column, doubt, rivals } of flow) {
      if (!rivals && (!doubt || NAME_IS_SURE.has(doubt.reason.code))) proven.add(column);
    }
  };
  for (const { target, fields, effects, statement } of statements.flatMap(({ writes }) => writes)) {
    fields.forEach(prove);
    for (const { influences } of effects.all()) influences.forEach(prove);
    const namesColumns = statement.kind !== 'insert' || statement.columns !== undefined;
    if (typeof target !== 'object' || !namesColumns) continue;
    for (const { name } of fields) proven.add(target.shape.dataset.column(name));
  }
  return proven;
}
