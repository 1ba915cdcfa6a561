import { type Field, Relation } from '../Relation';

/** Up to this many, looking through the columns is cheaper than making a field for each and indexing them. */
const LOOKUPS_WITHOUT_INDEX = 8;

/** A stored table's columns. Many tables are only written, or read for a column or two, so fields are made on demand. */
export class StoredRelation<Column extends { name: string }> extends Relation {
  private all: Field[] | undefined;
  private lookups = 0;

  constructor(
    private readonly columns: readonly Column[],
    private readonly fieldOf: (column: Column) => Field,
  ) {
    super([]);
  }

  override get fields(): readonly Field[] {
    this.all ??= this.columns.map(this.fieldOf);
    return this.all;
  }

  override named(name: string): readonly Field[] {
    if (this.all || ++this.lookups > LOOKUPS_WITHOUT_INDEX) return super.named(name);
    return this.columns.filter((column) => column.name === name).map(this.fieldOf);
  }

  override sole(name: string): Field | undefined {
    if (this.all) return super.sole(name);
    const named = this.named(name);
    return named.length === 1 ? named[0] : undefined;
  }
}
