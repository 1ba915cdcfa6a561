import type { StoredColumn } from '../catalog/StoredDataset';
import { guess } from '../doubts';
import type { Flow, Origin } from '../flow';
import type { TracedStatement } from '../traceProject';

/** Guesses about where a column goes, which leave no doubt that it exists. */
const NAME_IS_SURE = new Set(['mapped-by-select-names', 'mapped-despite-count', 'unknown-position']);

/** The candidates that are shown to have the column: how many, and their stored columns. */
interface Verdict {
  count: number;
  columns: Set<StoredColumn>;
}

/** What the project as a whole shows about tables that it does not define. */
export class Evidence {
  /** Counts the origins that it has had a say in. */
  consulted = 0;
  private proven?: Set<StoredColumn>;
  private readonly verdicts = new Map<readonly Flow[], Verdict>();

  constructor(private readonly statements: TracedStatement[]) {}

  /**
   * A database rejects a bare name that two tables have. So where the project shows that one candidate has the column,
   * the others cannot, and their origins are dropped.
   */
  settle(origin: Origin): Origin | undefined {
    const { column, candidates, doubt } = origin;
    if (!candidates) return origin;
    this.consulted++;
    const { count, columns } = this.verdictOn(candidates);
    if (count > 0 && !columns.has(column)) return undefined;
    const settled = count === 1 && doubt?.reason.code === 'ambiguous-column';
    return settled ? { ...origin, doubt: guess.columnSeenElsewhere(column.name, column.dataset.id) } : origin;
  }

  private verdictOn(candidates: readonly Flow[]): Verdict {
    let verdict = this.verdicts.get(candidates);
    if (!verdict) {
      this.proven ??= provenIn(this.statements);
      const shown = candidates.filter((flow) => flow.some(({ column }) => this.proven?.has(column)));
      verdict = { count: shown.length, columns: new Set(shown.flat().map(({ column }) => column)) };
      this.verdicts.set(candidates, verdict);
    }
    return verdict;
  }
}

/** The columns that some statement uses beyond doubt. */
function provenIn(statements: TracedStatement[]): Set<StoredColumn> {
  const proven = new Set<StoredColumn>();
  const prove = ({ flow }: { flow: Flow }) => {
    for (const { column, doubt, candidates } of flow) {
      if (!candidates && (!doubt || NAME_IS_SURE.has(doubt.reason.code))) proven.add(column);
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
