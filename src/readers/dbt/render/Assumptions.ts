import { UnknownColumns } from './UnknownColumns';

/** What one pass over a template has shown, and the next can take for granted. */
export class Assumptions {
  /** The variables that a disabled model waits for. Without them, it seldom renders to whole SQL. */
  readonly switchedOn = new Set<string>();
  private readonly columns = new Map<string, UnknownColumns>();

  /** It grows with each assumption. */
  get size(): number {
    return Array.from(this.columns.values()).reduce((sum, { size }) => sum + size, this.switchedOn.size);
  }

  switchOn(variables: Iterable<string>): void {
    for (const name of variables) this.switchedOn.add(name);
  }

  columnsOf(table: string): UnknownColumns {
    const columns = this.columns.get(table) ?? new UnknownColumns(table);
    this.columns.set(table, columns);
    return columns;
  }
}
