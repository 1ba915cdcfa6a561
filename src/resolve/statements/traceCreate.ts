import type { Column } from '../../model/lineage';
import type { Query } from '../../model/query';
import type { Create } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import { connectedTo } from '../catalog/connectedTo';
import { Shape, type ShapeColumn } from '../catalog/Shape';
import { follows } from '../dialectRules';
import { withoutClauses } from '../flow';
import { type Field, isWildcard, renamed, WILDCARD } from '../Relation';
import { Effects } from '../trace/Effects';
import { Scope } from '../trace/Scope';
import { traceClause } from '../trace/traceExpr';
import type { Write } from './write';

/** The table that a CREATE makes under the name of `named` and, unless it is plain DDL, what it writes there. */
export function traceCreate(create: Create, named: Table, scope: Scope): { shape: Shape; writes: Write[] } {
  const like = (create.like ?? []).map((name) => scope.table(name));
  for (const table of like) scope.effects.read(table);
  const query = create.query ?? queryOverPath(create);
  const names = matchesByName(create) ? undefined : create.columns?.map(({ name }) => name);
  const fields = query ? renamed(scope.tracer.query(query, scope), names).visible : [];

  const own = query ? inferredColumns(fields, create) : (create.columns ?? []);
  const inherited = like.flatMap(({ shape }) => shape.columns.map((column) => ({ ...column, flow: undefined })));
  const all = query ? own : [...new Map([...inherited, ...own].map((column) => [column.name, column])).values()];
  // A table may take its columns from elsewhere, such as an Avro schema.
  const columns = described(partitioned(all.length > 0 ? all : [{ name: WILDCARD }], create), create.described);

  const target = connectorTable(create, like, columns, scope) ?? {
    shape: new Shape(named.shape.datasets, columns, create.comment),
    doubt: named.doubt,
  };
  const write = { statement: create, target, fields, effects: scope.effects };
  const { shape } = target;
  if (query) return { shape, writes: [{ ...write, kind: `create-${create.as}`, edges: 'all' }] };
  return {
    shape,
    writes: like.length > 0 && !shape.connector ? [{ ...write, kind: 'create-like', edges: 'none' }] : [],
  };
}

/** Spark's `CREATE TEMPORARY VIEW v USING parquet OPTIONS (path '…')` is a view of that path. */
function queryOverPath({ as, location, properties, columns, span }: Create): Query | undefined {
  const path = as === 'view' ? (location ?? properties?.find(([key]) => key === 'path')?.[1]) : undefined;
  if (path === undefined) return undefined;
  const declared = columns?.map(({ name }) => name);
  return {
    kind: 'select',
    items: [{ expr: { kind: 'star' }, text: '*', span }],
    from: [{ kind: 'dataset', dataset: { kind: 'file', path }, declared, span }],
  };
}

function matchesByName({ as, columns, dialect }: Create): boolean {
  return as === 'table' && follows(dialect, 'ctasByName') && (columns?.some(({ type }) => type) ?? false);
}

/** A column that is copied as it is keeps its type. */
function inferredColumns(fields: readonly Field[], create: Create): ShapeColumn[] {
  const listed = new Map(create.columns?.map((column) => [column.name, column]));
  const inferred = fields.map(({ name, flow: [origin, another], unplaced }): ShapeColumn => {
    const type = origin?.subtype === 'IDENTITY' && !another ? origin.type : undefined;
    return { name, unplaced, ...listed.get(name), type: listed.get(name)?.type ?? type };
  });
  if (!matchesByName(create)) return inferred;
  for (const { name } of fields) listed.delete(name);
  return [...listed.values(), ...inferred];
}

const KEEPS_COLUMN_ORDER = /\busing\s+(?:delta|iceberg|paimon)\b/i;

/** Hive declares partition columns apart, and they come last. Spark moves those of its file tables there too. */
function partitioned(columns: ShapeColumn[], { partitions = [], dialect, sql = '' }: Create): ShapeColumn[] {
  const moves = follows(dialect, 'partitionsMoveLast') && !KEEPS_COLUMN_ORDER.test(sql);
  const last = partitions.flatMap((partition) => {
    const listed = columns.find(({ name }) => name === partition.name);
    if (listed ? !moves : !partition.type) return [];
    return [{ ...(listed ?? partition), partition: true }];
  });
  if (last.length === 0) return columns;
  return [...columns.filter(({ name }) => !last.some((partition) => partition.name === name)), ...last];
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
  const others = columns.some(isWildcard) ? [...left.values()] : [];
  return [...known, ...others.map((column) => ({ ...column, unplaced: true }))];
}

/** A Flink table that is only a name for a topic, a path or a database's table. */
function connectorTable(create: Create, like: Table[], columns: ShapeColumn[], { tracer }: Scope): Table | undefined {
  const own = create.properties ?? [];
  const inherited = own.some(([key]) => key === 'connector') ? [] : (like[0]?.shape.connector ?? []);
  const properties = [...inherited, ...own];
  // USE names a Flink database, which has nothing to do with the connector's.
  const context = { session: '', searchPath: [] };
  const [first, ...others] = connectedTo({ properties }).map((ref) => tracer.table(ref, context));
  if (!first) return undefined;
  const datasets = [first.shape.dataset, ...others.map(({ shape }) => shape.dataset)] as const;

  // Computed columns are not in the physical dataset, so reading one reads those that it is made of.
  const scope = new Scope(tracer, context, new Effects(true));
  const stored = columns.filter(({ computed }) => !computed);
  scope.add({ relation: new Shape(datasets, stored).relation });
  const traced = columns.map((column) => ({
    ...column,
    flow: column.computed && withoutClauses(traceClause(column.computed, scope)),
  }));
  return { shape: new Shape(datasets, traced, create.comment, properties), doubt: first.doubt };
}
