import type { Call, Clause, FunctionSource, Join, Source, TableSource } from '../../model/query';
import { follows } from '../dialectRules';
import { type Flow, flowFrom, merged, through } from '../flow';
import { type Field, Relation, renamed, WILDCARD, without } from '../Relation';
import { candidatesIn, guessedIn, knownIn, oneOf } from './candidates';
import { generatedFields } from './generatedFields';
import { reshape } from './reshape';
import type { Binding, Scope } from './Scope';
import { traceExpr, traceInfluences } from './traceExpr';
import { sourcesCalled, traceName } from './traceName';
import { rowsOfVariable } from './variables';

/** Adds the sources of a FROM clause to a scope. Each sees those before it, as LATERAL and APPLY need. */
export function bindSources(sources: Source[], scope: Scope): void {
  for (const source of sources) {
    if (source.kind === 'nested' && source.alias === undefined) {
      const inner = scopeOver(source.sources, scope);
      join(scope, inner.bindings, inner.rows, source.join);
    } else {
      const binding = bindingOf(source, scope);
      join(scope, [binding], [binding.relation], source.join);
    }
  }
}

function scopeOver(sources: Source[], scope: Scope): Scope {
  const inner = scope.child();
  bindSources(sources, inner);
  return inner;
}

function join(scope: Scope, bindings: Binding[], right: Relation[], how: Join | undefined): void {
  const left = scope.rows;
  for (const binding of bindings) scope.bindings.push(binding);
  scope.rows = [...left, ...right];
  if (!how) return;
  if (how.on) traceInfluences('JOIN', [how.on], scope);

  const shared = sharedColumns(how, left, right);
  for (const { flow, clause } of shared) scope.effects.influence('JOIN', flow, clause);
  if (how.type === 'semi' || how.type === 'anti') scope.rows = left;
  else if (shared.length > 0) {
    const others = scope.rows.flatMap(({ fields }) => fields);
    scope.rows = [new Relation([...shared, ...without(others, new Set(shared.map(({ name }) => name)))])];
  }
}

/** The columns of USING or NATURAL. Each is one column, which comes from both sides. */
function sharedColumns({ using = [], natural }: Join, left: Relation[], right: Relation[]): Field[] {
  const shared = (name: string, clause?: Clause): Field => {
    const known = [knownIn(left, name), knownIn(right, name)];
    const sides = [left, right].map((rows, side) =>
      oneOf(known[side]?.length ? known[side] : guessedIn(rows, name), name),
    );
    // Between tables whose columns are unknown, `*` already stands for it.
    return { name, flow: merged(sides), clause, hidden: known.flat().every(({ hidden }) => hidden) };
  };
  if (!natural)
    return using.flatMap((clause) =>
      clause.expr.kind === 'name' ? shared(clause.expr.parts.at(-1) ?? '', clause) : [],
    );
  const names = new Set(left.flatMap(({ visible }) => visible.map(({ name }) => name)));
  return [...names].filter((name) => name !== WILDCARD && knownIn(right, name).length > 0).map((name) => shared(name));
}

function bindingOf(source: Source, scope: Scope): Binding {
  const { alias, columns } = source;
  switch (source.kind) {
    case 'dataset': {
      const binding = bindDataset(source, scope);
      return columns ? { ...binding, relation: renamed(binding.relation, columns) } : binding;
    }
    case 'query':
      return { alias, relation: renamed(scope.tracer.query(source.query, scope), columns) };
    case 'function':
      return { alias, relation: new Relation(functionFields(source, scope)) };
    case 'nested': {
      const fields = scopeOver(source.sources, scope).rows.flatMap((row) => row.fields);
      return { alias, relation: renamed(new Relation(fields), columns) };
    }
    default: {
      const input = scopeOver(source.input, scope);
      const relation = renamed(new Relation(reshape(source, input)), columns);
      return { alias: alias ?? input.bindings[0]?.alias, parts: input.bindings[0]?.parts, relation };
    }
  }
}

function bindDataset(source: TableSource, scope: Scope): Binding {
  const { alias, dataset, declared } = source;
  const parts = dataset.kind === 'table' ? dataset.parts : undefined;
  const unstored =
    dataset.kind === 'table' && !dataset.stored ? unstoredRelation(dataset.parts, source, scope) : undefined;
  if (unstored) return { alias, parts, relation: unstored };

  const table = scope.table(dataset);
  scope.effects.read(table);
  const { shape } = table;
  if (source.contentsOnly && shape.closed) {
    const stored = shape.relation.fields.filter((_, position) => !shape.columns[position]?.partition);
    return { alias, parts, table, relation: new Relation(stored) };
  }
  if (shape.closed || !declared?.length) return { alias, parts, table, relation: shape.relation };
  const fields = declared.map((name) => ({ name, flow: flowFrom(shape.dataset.column(name)) }));
  return { alias, parts, table, relation: new Relation(fields) };
}

/** What a table's name means where it is no stored table: a CTE, a variable's rows, a nested column, or `dual`. */
function unstoredRelation(parts: string[], source: TableSource, scope: Scope): Relation | undefined {
  const cte = parts.length === 1 ? scope.cte(parts[0] ?? '') : undefined;
  if (cte) {
    scope.effects.use(cte.effects);
    return cte.relation;
  }
  if (/^(?:(?:sys\.|public\.)?dual|sysibm\.sysdummy1)$/.test(parts.join('.'))) return new Relation([]);
  const nested = parts.length > 1 ? nestedColumn(parts, source, scope) : undefined;
  if (!nested) return rowsOfVariable(parts, scope);

  const flow = through(nested, 'TRANSFORMATION');
  const names = [source.alias ?? parts.at(-1) ?? '', 'item', 'pos', 'key', 'value'];
  return new Relation([{ name: WILDCARD, flow }, ...names.map((name) => ({ name, flow, hidden: true }))]);
}

/** `FROM orders o, o.lines` reads a column as a table. In Impala, so does `FROM db.orders.lines`. */
function nestedColumn(parts: string[], { span, join }: TableSource, scope: Scope): Flow | undefined {
  const { tracer } = scope;
  const isUnjoined = !join?.on && !join?.using;
  if (!follows(tracer.dialect, isUnjoined ? 'unjoinedNestedPaths' : 'nestedPaths')) return undefined;
  const holder = sourcesCalled(parts, parts.length - 1, scope);
  if (holder) {
    const [{ relation, parts: holderName } = { relation: new Relation([]) }] = holder.bindings;
    // In `FROM sales.sales JOIN sales.shops`, the second `sales` is a schema.
    const isSchema = holderName?.slice(0, -1).includes(parts[0] ?? '') && holder.length === 1;
    const mayHold = candidatesIn(relation, parts[holder.length] ?? '').length > 0;
    return mayHold && !isSchema && !tracer.isKnownTable(parts)
      ? traceName({ kind: 'name', parts, span }, scope)
      : undefined;
  }
  const column = parts[2];
  if (tracer.dialect !== 'impala' || column === undefined || tracer.isKnownTable(parts)) return undefined;
  const table = scope.table({ kind: 'table', parts: parts.slice(0, 2), written: parts.slice(0, 2).join('.') });
  scope.effects.read(table);
  return flowFrom(table.shape.dataset.column(column));
}

const WINDOW_FUNCTIONS = new Set(['tumble', 'hop', 'cumulate', 'session']);

function functionFields(source: FunctionSource, scope: Scope): Field[] {
  const { expr } = source.call;
  if (expr.kind !== 'call') return generatedFields(source.call, source, scope);
  const rows = rowsOfVariable([expr.name], scope) ?? rowsPassedTo(expr, scope);
  if (rows) return [...renamed(rows, source.columns).fields];
  const input = expr.args.find((arg) => arg.kind === 'subquery');
  if (!input || !WINDOW_FUNCTIONS.has(expr.name)) return generatedFields(source.call, source, scope);

  // Flink's windows add three columns to their table, from the time column that the last DESCRIPTOR names.
  const table = scope.child();
  const relation = scope.tracer.query(input.query, scope);
  table.add({ relation });
  const time = expr.args.findLast((arg) => arg.kind === 'name' || (arg.kind === 'call' && arg.name === 'descriptor'));
  const flow = time ? through(traceExpr(time, table), 'TRANSFORMATION', source.call) : [];
  return [...relation.visible, ...['window_start', 'window_end', 'window_time'].map((name) => ({ name, flow }))];
}

/** `TABLE(rows)` and `unnest(rows)` give back a collection's own rows. */
function rowsPassedTo({ name, args: [only, another] }: Call, scope: Scope): Relation | undefined {
  const passes = (name === 'table' || name === 'unnest') && only?.kind === 'name' && !another;
  return passes ? rowsOfVariable(only.parts, scope) : undefined;
}
