import type { ColumnEdge, DatasetKind } from '../../model/lineage';

export interface StoredColumn {
  dataset: StoredDataset;
  name: string;
  /** Unique in the project, for use as a key. */
  number: number;
  /** Set once an edge touches it. All its edges share the object. */
  end: ColumnEdge['from'] | undefined;
  /** The number of the last document that listed it as touched. */
  listedIn: number;
}

/** A table, view, file or topic. There is one object for each id, and one for each of its columns. */
export class StoredDataset {
  name: string;
  private namedAt = Number.POSITIVE_INFINITY;
  private readonly columns = new Map<string, StoredColumn>();

  constructor(
    readonly id: string,
    public kind: DatasetKind,
    private readonly numbers: { next: number },
  ) {
    this.name = id;
  }

  /** Forgets what the last run found out about it. */
  renewed(kind: DatasetKind): this {
    this.kind = kind;
    this.name = this.id;
    this.namedAt = Number.POSITIVE_INFINITY;
    return this;
  }

  column(name: string): StoredColumn {
    let column = this.columns.get(name);
    if (!column) {
      column = { dataset: this, name, number: this.numbers.next++, end: undefined, listedIn: 0 };
      this.columns.set(name, column);
    }
    return column;
  }

  /** Statements are resolved in dependency order, but the spelling that comes first in the files is the one kept. */
  spelled(name: string, statementIndex: number): void {
    if (statementIndex >= this.namedAt) return;
    this.name = name;
    this.namedAt = statementIndex;
  }
}
