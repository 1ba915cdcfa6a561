import { cached } from '../../model/cached';
import { compareText } from '../../model/compareText';
import type { Column, ColumnEdge, Dataset } from '../../model/lineage';
import { blankSecrets } from '../../model/secrets';
import type { Catalog } from '../catalog/Catalog';
import type { Shape } from '../catalog/Shape';
import type { StoredColumn, StoredDataset } from '../catalog/StoredDataset';
import { isWildcard } from '../Relation';

interface Listed {
  /** Its first definition, which may be under another name, as a Flink table's is of its topic. */
  first: Shape | undefined;
  /** The columns that edges touch, in the order in which they first did. */
  touched: string[];
}

const unlisted = (): Listed => ({ first: undefined, touched: [] });

/** The datasets that belong in the document: those that a statement defines, reads or writes. */
export class DatasetList {
  private readonly listed = new Map<StoredDataset, Listed>();

  add(dataset: StoredDataset, definition?: Shape): Listed {
    const listed = cached(this.listed, dataset, unlisted);
    listed.first ??= definition;
    return listed;
  }

  endAt(column: StoredColumn): ColumnEdge['from'] {
    if (!column.end) {
      column.end = { dataset: column.dataset.id, column: column.name };
      this.add(column.dataset).touched.push(column.name);
    }
    return column.end;
  }

  /** In the order of their ids. */
  toDatasets(catalog: Catalog): Dataset[] {
    const datasets = [...this.listed].map(([dataset, { first, touched }]): Dataset => {
      const final = catalog.finalShape(dataset);
      const shape = final.closed || !first?.closed ? final : first;
      const comment = shape.comment ?? first?.comment;
      return {
        id: dataset.id,
        name: blankSecrets(dataset.name),
        kind: dataset.kind,
        ...(comment && { comment: blankSecrets(comment) }),
        columns: columnsOf(shape, touched),
      };
    });
    return datasets.sort((a, b) => compareText(a.id, b.id));
  }
}

/** Those that its definition leaves it with, and then any others that edges touch. */
function columnsOf(shape: Shape, touched: string[]): Column[] {
  const columns = new Map<string, Column>();
  for (const column of shape.columns) {
    const { name, type, comment, flow } = column;
    if (flow || (isWildcard(column) && !touched.includes(name))) continue;
    if (!comment) columns.set(name, type ? { name, type } : { name });
    else
      columns.set(
        name,
        type ? { name, type, comment: blankSecrets(comment) } : { name, comment: blankSecrets(comment) },
      );
  }
  for (const name of touched) if (!columns.has(name)) columns.set(name, { name });
  return [...columns.values()];
}
