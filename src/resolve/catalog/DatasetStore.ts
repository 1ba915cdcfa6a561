import type { DatasetKind } from '../../model/lineage';
import type { GivenSchema } from './GivenSchema';
import { Shape } from './Shape';
import { StoredDataset } from './StoredDataset';

interface Stored {
  dataset: StoredDataset;
  /** Its shape if no file defines it. */
  given: Shape;
}

/** One object for each dataset. It stays the same from one run to the next, so that old traces still point to it. */
export class DatasetStore {
  private stored = new Map<string, Stored>();
  private earlier = new Map<string, Stored>();
  private readonly columnNumbers = { next: 0 };

  /** Starts a run, and forgets the datasets that the last one did not use. */
  renew(): void {
    this.earlier = this.stored;
    this.stored = new Map();
  }

  /** `kind` and `schema` count only the first time that a run asks for an id. */
  get(id: string, kind: DatasetKind, schema: GivenSchema): Stored {
    let stored = this.stored.get(id);
    if (!stored) {
      const earlier = this.earlier.get(id);
      const dataset = earlier?.dataset.renewed(kind) ?? new StoredDataset(id, kind, this.columnNumbers);
      const given = new Shape([dataset], schema.columnsOf(id));
      const unchanged = earlier && JSON.stringify(earlier.given.columns) === JSON.stringify(given.columns);
      stored = unchanged ? earlier : { dataset, given };
      this.stored.set(id, stored);
    }
    return stored;
  }
}
