import { cached } from '../../model/cached';
import { compareText } from '../../model/compareText';
import type { Column, Dataset } from '../../model/lineage';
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

let lists = 0;
const unlisted = (): Listed => ({ first: undefined, touched: [] });

/** The datasets that belong in the document: those that a statement defines, reads or writes. */
export class DatasetList {
  private readonly listed = new Map<StoredDataset, Listed>();
  private readonly number = ++lists;

  add(dataset: StoredDataset, definition?: Shape): Listed {
    const listed = cached(this.listed, dataset, unlisted);
    listed.first ??= definition;
    return listed;
  }

  touch(column: StoredColumn): void {
    if (column.listedIn === this.number) return;
    column.listedIn = this.number;
    this.add(column.dataset).touched.push(column.name);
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
        columns: rememberedColumnsOf(shape, touched),
      };
    });
    return datasets.sort((a, b) => compareText(a.id, b.id));
  }
}

const lastListed = new WeakMap<Shape, { touched: string[]; columns: Column[] }>();

/** After a change, nearly every table is as it was. */
function rememberedColumnsOf(shape: Shape, touched: string[]): Column[] {
  const last = lastListed.get(shape);
  if (last?.touched.length === touched.length && last.touched.every((name, at) => name === touched[at]))
    return last.columns;
  const columns = columnsOf(shape, touched);
  lastListed.set(shape, { touched, columns });
  return columns;
}

/** Those that its definition leaves it with, and then any others that edges touch. */
function columnsOf(shape: Shape, touched: string[]): Column[] {
  const columns = new Map<string, Column>();
  for (const column of shape.columns) {
    const { name, type, comment, flow } = column;
    if (flow || (isWildcard(column) && !touched.includes(name))) continue;
    const listed: Column = type ? { name, type } : { name };
    if (comment) listed.comment = blankSecrets(comment);
    columns.set(name, listed);
  }
  for (const name of touched) if (!columns.has(name)) columns.set(name, { name });
  return [...columns.values()];
}
