import { schemaOf, shortName } from '../../graph/datasetNames';
import type { LineageGraph } from '../../graph/LineageGraph';
import { compareText } from '../../model/compareText';
import { groupBy } from '../../model/groupBy';
import type { DatasetKind } from '../../model/lineage';
import type { Analysis } from '../worker/Analysis';

export interface TableEntry {
  id: string;
  name: string;
  kind: DatasetKind;
  comment?: string;
}

export interface TableGroup {
  /** A schema, or else empty, and `kind` then says what the group holds. */
  schema: string;
  kind: DatasetKind;
  tables: TableEntry[];
}

function groupsOf({ lineage }: LineageGraph): TableGroup[] {
  const kindOf = (kind: DatasetKind) => (kind === 'view' ? 'table' : kind);
  const groups = groupBy(lineage.datasets, (dataset) => {
    const kind = kindOf(dataset.kind);
    return `${kind === 'table' ? '' : kind} ${schemaOf(dataset) || '\uffff'}`;
  });
  return [...groups]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, datasets]) =>
      datasets.slice(0, 1).map((first) => ({
        schema: schemaOf(first),
        kind: kindOf(first.kind),
        tables: datasets.map((each) => ({
          id: each.id,
          name: shortName(each),
          kind: each.kind,
          comment: each.comment,
        })),
      })),
    );
}

/** Every word of the filter must be in a table's id or comment. */
export function tableList(analysis: Analysis, filter: string): TableGroup[] {
  const words = filter.toLowerCase().split(/\s+/);
  const matches = ({ id, comment = '' }: TableEntry) =>
    words.every((word) => id.includes(word) || comment.toLowerCase().includes(word));
  return analysis
    .once(groupsOf)
    .map((group) => ({ ...group, tables: group.tables.filter(matches) }))
    .filter(({ tables }) => tables.length > 0);
}

export function schemas(analysis: Analysis): string[] {
  return analysis.once(groupsOf).flatMap(({ schema }) => schema || []);
}
