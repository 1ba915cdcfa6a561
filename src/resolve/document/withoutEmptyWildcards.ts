import { groupBy } from '../../model/groupBy';
import type { Lineage } from '../../model/lineage';
import type { Shape } from '../catalog/Shape';
import { isWildcard, WILDCARD } from '../Relation';
import type { TracedStatement } from '../traceProject';

type Columns = Pick<Lineage, 'datasets' | 'columnEdges'>;

/**
 * A table whose columns only documentation lists is traced with a `*` for any others. Where the whole project shows no
 * sign of another, that `*` stands for nothing, and neither do those that it alone feeds.
 */
export function withoutEmptyWildcards(document: Columns, traced: TracedStatement[]): Columns {
  const documented = traced.flatMap(({ linked: { statement }, shape }) =>
    shape && statement.kind === 'create' && statement.describesAll ? shape.dataset.id : [],
  );
  if (documented.length === 0) return document;

  const { datasets, columnEdges } = document;
  const copies = columnEdges.filter(({ from, to }) => from.column === WILDCARD && to.column === WILDCARD);
  const [leaving, entering] = [groupBy(copies, ({ from }) => from.dataset), groupBy(copies, ({ to }) => to.dataset)];
  const sourcesOf = (id: string) => entering.get(id)?.map(({ from }) => from.dataset) ?? [];
  const targetsOf = (id: string) => leaving.get(id)?.map(({ to }) => to.dataset) ?? [];

  const shapes = new Map(traced.flatMap(({ shape }) => (shape ? [[shape.dataset.id, shape]] : [])));
  const inUse = reached(withUnexplainedColumns(document, shapes), sourcesOf);
  const whole = new Set(documented.filter((id) => !inUse.has(id)));
  const otherOrigins = [...leaving.keys()].filter((id) => !whole.has(id) && !entering.has(id));
  const filled = reached(otherOrigins, targetsOf);
  const empty = new Set([...reached(whole, targetsOf)].filter((id) => !filled.has(id)));
  return {
    datasets: datasets.map((dataset) =>
      empty.has(dataset.id) ? { ...dataset, columns: dataset.columns.filter((one) => !isWildcard(one)) } : dataset,
    ),
    columnEdges: columnEdges.filter(({ from }) => from.column !== WILDCARD || !empty.has(from.dataset)),
  };
}

/** The datasets with a column that can only have come from behind a `*`. */
function withUnexplainedColumns({ datasets, columnEdges }: Columns, shapes: Map<string, Shape>): string[] {
  const entering = groupBy(columnEdges, ({ to }) => to.dataset);
  return datasets.flatMap(({ id, columns }) => {
    const fed = new Set(entering.get(id)?.map(({ to }) => to.column));
    const isExplained = (name: string) => {
      const [field] = shapes.get(id)?.relation.named(name) ?? [];
      return name === WILDCARD || (field !== undefined && (!field.unplaced || fed.size === 0 || fed.has(name)));
    };
    return columns.every(({ name }) => isExplained(name)) ? [] : id;
  });
}

function reached(starts: Iterable<string>, next: (id: string) => string[]): Set<string> {
  const found = new Set(starts);
  for (const id of found) for (const other of next(id)) found.add(other);
  return found;
}
