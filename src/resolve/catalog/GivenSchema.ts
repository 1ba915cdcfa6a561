import type { Column } from '../../model/lineage';
import { unquotedName } from '../../model/unquotedName';
import { idOf } from './spellings';

/** Columns by table name, from the `schema` option and from catalog exports. */
export type Schema = ReadonlyMap<string, Column[]>;

/** Finds a table's columns, whether the schema qualifies its name more fully than the SQL does, or less. */
export class GivenSchema {
  private readonly byName = new Map<string, Column[]>();
  /** Null where several tables end in the same way. */
  private readonly byEnd = new Map<string, Column[] | null>();

  constructor(schema: Schema) {
    for (const [name, given] of schema) {
      if (given.length === 0) continue;
      const columns = given.map((column) => ({ ...column, name: unquotedName(column.name).toLowerCase() }));
      const parts = name.toLowerCase().split('.').map(unquotedName);
      this.byName.set(idOf(parts), columns);
      for (let from = 1; from < parts.length; from++) {
        const end = parts.slice(from).join('.');
        this.byEnd.set(end, this.byEnd.has(end) ? null : columns);
      }
    }
  }

  columnsOf(id: string): Column[] | undefined {
    if (this.byName.size === 0) return undefined;
    // Only a catalog may be dropped from the SQL's name: `raw.orders` is not just any `orders`.
    const withoutCatalog = /^[^.]*\.(.*\..*)$/.exec(id)?.[1] ?? id;
    return this.byName.get(id) ?? this.byEnd.get(id) ?? this.byName.get(withoutCatalog);
  }
}
