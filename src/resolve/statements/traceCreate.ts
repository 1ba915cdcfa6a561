import type { Column } from '../../model/lineage';
import type { Create } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import { connectedTo } from '../catalog/connectedTo';
import { Shape, type ShapeColumn } from '../catalog/Shape';
import type { StoredDataset } from '../catalog/StoredDataset';
import { type Field, isWildcard, type Relation, renamed, WILDCARD } from '../Relation';
import { Effects } from '../trace/Effects';
import { Scope } from '../trace/Scope';
import { traceClause } from '../trace/traceExpr';

/** The table that a CREATE makes and, where it has a query, the columns that it fills. */
export function traceCreate(create: Create, named: StoredDataset, scope: Scope): { table: Table; fields: Field[] } {
  const like = (create.like ?? []).map((name) => scope.table(name));
  for (const table of like) scope.effects.read(table);
  const rows = create.query && scope.tracer.query(create.query, scope);
  const fields = rows ? fieldsOf(rows, create, scope) : [];
  const own = rows ? inferredColumns(fields, create, scope) : (create.columns ?? []);
  const inherited = like.flatMap(({ shape }) => shape.columns.map((column) => ({ ...column, flow: undefined })));
  const columns = described(
    partitioned(distinct([...inherited, ...own], rows !== undefined), create),
    create.described,
  );

  // USE names a Flink database, which has nothing to do with the connector's.
  const outside = { session: '', searchPath: [] };
  const [physical, ...others] = connectedTo(create).map((ref) => scope.tracer.table(ref, outside));
  if (!physical) return { table: { shape: new Shape([named], columns, create.comment) }, fields };
  const stored = new Shape([physical.shape.dataset, ...others.map(({ shape }) => shape.dataset)], columns);
  return { table: { shape: withComputedColumns(stored, create, scope), doubt: physical.doubt }, fields };
}

/** MySQL matches the listed columns to the query's by name, and the others by position. */
function matchesByName({ as, columns }: Create, { tracer }: Scope): boolean {
  return (
    as === 'table' && /^(?:mysql|mariadb|flink)$/.test(tracer.dialect ?? '') && !!columns?.some(({ type }) => type)
  );
}

function fieldsOf(rows: Relation, create: Create, scope: Scope): Field[] {
  const names = matchesByName(create, scope) ? undefined : create.columns?.map(({ name }) => name);
  return renamed(rows, names).visible;
}

function inferredColumns(fields: Field[], create: Create, scope: Scope): ShapeColumn[] {
  const listed = new Map(create.columns?.map((column) => [column.name, column]));
  const inferred = fields.map(({ name, flow: [origin, another], unplaced }): ShapeColumn => {
    const type = origin?.subtype === 'IDENTITY' && !another ? origin.column.type : undefined;
    return { name, unplaced, ...listed.get(name), type: listed.get(name)?.type ?? type };
  });
  if (!matchesByName(create, scope)) return inferred;
  const selected = new Set(fields.map(({ name }) => name));
  return [...[...listed.values()].filter(({ name }) => !selected.has(name)), ...inferred];
}

/** A table with no columns at all, such as one that takes them from an Avro schema, has unknown ones. */
function distinct(columns: ShapeColumn[], fromQuery: boolean): ShapeColumn[] {
  if (columns.length === 0) return [{ name: WILDCARD }];
  if (fromQuery && !columns.some(isWildcard)) return columns;
  return [...new Map(columns.map((column) => [column.name, column])).values()];
}

/** Hive declares partition columns apart from the others, and they come last. */
function partitioned(columns: ShapeColumn[], { partitions = [] }: Create): ShapeColumn[] {
  const added = partitions.filter(({ name, type }) => type && !columns.some((column) => column.name === name));
  return added.length === 0 ? columns : [...columns, ...added.map((column) => ({ ...column, partition: true }))];
}

/** Adds what documentation says of some columns. Where others are unknown, it also shows that these exist. */
function described(columns: ShapeColumn[], descriptions: Column[] | undefined): ShapeColumn[] {
  if (!descriptions?.length) return columns;
  const left = new Map(descriptions.map((column) => [column.name, column]));
  const known = columns.map((column) => {
    const { type = column.type, comment = column.comment } = left.get(column.name) ?? {};
    left.delete(column.name);
    return { ...column, type, comment };
  });
  return columns.some(isWildcard)
    ? [...known, ...[...left.values()].map((column) => ({ ...column, unplaced: true }))]
    : known;
}

/** A Flink table's computed columns are not in the physical dataset, so reading one reads those that it is made of. */
function withComputedColumns({ datasets, columns }: Shape, { comment }: Create, { tracer, context }: Scope): Shape {
  const scope = new Scope(tracer, context, new Effects(true));
  scope.add({
    relation: new Shape(
      datasets,
      columns.filter(({ computed }) => !computed),
    ).relation,
  });
  const flowOf = ({ computed }: ShapeColumn) =>
    computed && traceClause(computed, scope).map((origin) => ({ ...origin, clause: undefined }));
  return new Shape(
    datasets,
    columns.map((column) => ({ ...column, flow: flowOf(column) })),
    comment,
  );
}
