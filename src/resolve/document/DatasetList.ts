import type { Column, ColumnEdge, Dataset } from '../../model/lineage';
import { blankSecrets } from '../../model/secrets';
import type { Catalog } from '../catalog/Catalog';
import type { Shape } from '../catalog/Shape';
import type { StoredColumn, StoredDataset } from '../catalog/StoredDataset';
import { isWildcard } from '../Relation';

interface Listed {
  /** The columns that edges touch, in the order in which they first did. */
  ends: Map<string, ColumnEdge['from']>;
  /** A definition under another name, as a Flink table is of its topic. */
  described?: Shape;
}

/** The datasets that belong in the document: those that a statement defines, reads or writes. */
export class DatasetList {
  private readonly listed = new Map<StoredDataset, Listed>();

  add(dataset: StoredDataset): Listed {
    let listed = this.listed.get(dataset);
    if (!listed) {
      listed = { ends: new Map() };
      this.listed.set(dataset, listed);
    }
    return listed;
  }

  define(shape: Shape): void {
    for (const dataset of shape.datasets) this.add(dataset).described ??= shape;
  }

  /** One end of an edge. All the edges of a column share the object. */
  endAt({ dataset, name }: Pick<StoredColumn, 'dataset' | 'name'>): ColumnEdge['from'] {
    const { ends } = this.add(dataset);
    let end = ends.get(name);
    if (!end) {
      end = { dataset: dataset.id, column: name };
      ends.set(name, end);
    }
    return end;
  }

  /** By id. A dataset has the columns that its definition leaves it with, and then any others that edges touch. */
  toDatasets(catalog: Catalog): Dataset[] {
    const datasets = [...this.listed].map(([dataset, { ends, described }]): Dataset => {
      const final = catalog.finalShape(dataset);
      const shape = final.closed || !described?.closed ? final : described;
      const columns = new Map<string, Column>();
      for (const column of shape.columns) {
        if (!column.flow && (!isWildcard(column) || ends.has(column.name))) columns.set(column.name, plain(column));
      }
      for (const name of ends.keys()) if (!columns.has(name)) columns.set(name, { name });
      const { id, kind } = dataset;
      const comment = shape.comment ?? described?.comment;
      return {
        id,
        name: blankSecrets(dataset.name),
        kind,
        ...(comment && { comment: blankSecrets(comment) }),
        columns: [...columns.values()],
      };
    });
    return datasets.sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}

function plain({ name, type, comment }: Column): Column {
  const column: Column = { name };
  if (type) column.type = type;
  if (comment) column.comment = blankSecrets(comment);
  return column;
}
