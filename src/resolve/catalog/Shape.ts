import type { AlterAction, ColumnDefinition, Create } from '../../model/statement';
import { type Flow, flowFrom, merged } from '../flow';
import { isWildcard, type Relation, WILDCARD } from '../Relation';
import type { StoredDataset } from './StoredDataset';
import { StoredRelation } from './StoredRelation';

export interface ShapeColumn extends ColumnDefinition {
  partition?: boolean;
  /** Known to exist, but not where. */
  unplaced?: boolean;
  /** Where it is not stored but worked out on reading, as a Flink table's computed column is. */
  flow?: Flow;
}

/** What a table's name stands for at one point of a run. */
export class Shape {
  private cachedRelation?: Relation;
  private cachedClosed?: boolean;

  /**
   * @param datasets One, except for a Flink table over several topics.
   * @param columns In order. A column named `*` stands for any number of unknown ones.
   * @param connector A Flink table's options, which `LIKE` passes on.
   */
  constructor(
    readonly datasets: readonly [StoredDataset, ...StoredDataset[]],
    readonly columns: readonly ShapeColumn[] = [{ name: WILDCARD }],
    readonly comment?: string,
    readonly connector?: Create['properties'],
  ) {}

  get dataset(): StoredDataset {
    return this.datasets[0];
  }

  /** Whether all of its columns are known. */
  get closed(): boolean {
    this.cachedClosed ??= !this.columns.some(isWildcard);
    return this.cachedClosed;
  }

  get relation(): Relation {
    this.cachedRelation ??= new StoredRelation(this.columns, (column) => ({
      name: column.name,
      flow: this.flowOf(column),
      unplaced: column.unplaced,
    }));
    return this.cachedRelation;
  }

  has(name: string): boolean {
    return this.relation.named(name).length > 0;
  }

  /** The same columns, under another name. */
  movedTo(dataset: StoredDataset): Shape {
    return new Shape([dataset], this.columns, this.comment);
  }

  altered(actions: AlterAction[]): Shape {
    let { columns, comment } = this;
    for (const action of actions) {
      if (action.kind === 'comment') comment = action.comment;
      else if (action.kind !== 'location') columns = alteredColumns(columns, action);
    }
    return new Shape(this.datasets, columns, comment, this.connector);
  }

  private flowOf({ name, type, flow }: ShapeColumn): Flow {
    if (flow) return flow;
    if (this.datasets.length === 1) return flowFrom(this.dataset.column(name), type);
    return merged(this.datasets.map((dataset) => flowFrom(dataset.column(name), type)));
  }
}

function alteredColumns(
  columns: readonly ShapeColumn[],
  action: Exclude<AlterAction, { kind: 'comment' | 'location' }>,
): readonly ShapeColumn[] {
  const open = columns.some(isWildcard);
  switch (action.kind) {
    case 'replace':
      return [...action.columns, ...columns.filter(({ partition }) => partition)];
    case 'drop':
      return columns.filter(({ name }) => name !== action.name);
    case 'add':
      // A migration's column is often in the CREATE already.
      if (columns.some(({ name }) => name === action.column.name)) return columns;
      return placed(columns, { ...action.column, unplaced: open }, action.after);
    case 'change': {
      const old = columns.find(({ name }) => name === action.name);
      const given = Object.fromEntries(Object.entries(action.column).filter(([, value]) => value !== undefined));
      if (!old) return open ? [...columns, { ...action.column, unplaced: true }] : columns;
      const changed = { ...old, ...given };
      if (action.after === undefined) return columns.map((column) => (column === old ? changed : column));
      return placed(columns.toSpliced(columns.indexOf(old), 1), changed, action.after);
    }
  }
}

/** With no place given, a column goes last but before the partition columns. */
function placed(columns: readonly ShapeColumn[], column: ShapeColumn, after?: string | null): ShapeColumn[] {
  const afterNamed = columns.findIndex(({ name }) => name === after) + 1;
  const index = after === null ? 0 : afterNamed || columns.findLastIndex(({ partition }) => !partition) + 1;
  return columns.toSpliced(index, 0, column);
}
