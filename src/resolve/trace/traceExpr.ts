import type { RowInfluence } from '../../model/lineage';
import type { Call, Clause, Expr, Operation, Subquery, Window } from '../../model/query';
import { follows } from '../dialectRules';
import { CONSTANT, compose, doubted, type Flow, merged, type Subtype, through } from '../flow';
import { expandStar } from './expandStar';
import { isAggregate, isCondition, isKeyword, receiverOf, takesRows } from './functions';
import type { Scope } from './Scope';
import { sourcesCalled, traceName } from './traceName';
import { traceVariable } from './variables';

/** What an expression comes from, with the expression noted on each origin unless it only passes a value on. */
export function traceClause(clause: Clause, scope: Scope): Flow {
  const { expr, doubt } = clause;
  const passesOn = expr.kind === 'subquery' || (expr.kind === 'name' && expr.parts.length <= 2);
  return doubted(traceExpr(expr, scope, passesOn ? undefined : clause), doubt);
}

export function traceInfluences(subtype: RowInfluence, clauses: Clause[] | undefined, scope: Scope): void {
  for (const clause of clauses ?? []) {
    scope.effects.influence(subtype, doubted(traceExpr(clause.expr, scope), clause.doubt), clause);
  }
}

/** `shown` is noted on each origin. */
export function traceExpr(expr: Expr, scope: Scope, shown?: Clause): Flow {
  if (expr.kind === 'name') return through(traceName(expr, scope), 'IDENTITY', shown);
  const sources = new Sources(shown);
  collect(expr, 'IDENTITY', scope, sources);
  return merged(sources.flows);
}

/** The flows of the names in one expression. */
class Sources {
  readonly flows: Flow[] = [];

  constructor(private readonly shown: Clause | undefined) {}

  add(flow: Flow, subtype: Subtype): void {
    this.flows.push(through(flow, subtype, this.shown));
  }
}

/** Adds the flow of each name in an expression. `subtype` is what the expressions around it do to its value. */
function collect(expr: Expr, subtype: Subtype, scope: Scope, sources: Sources): void {
  const changed = compose(subtype, 'TRANSFORMATION');
  switch (expr.kind) {
    case 'literal':
      return;
    case 'name':
      sources.add(traceName(expr, scope), subtype);
      return;
    case 'operation': {
      const passed =
        expr.operator === ':=' ? traceAssignment(expr, scope) : expr.operator === '.' && traceRecordField(expr, scope);
      if (passed) sources.add(passed, subtype);
      else for (const operand of expr.operands) collect(operand, changed, scope, sources);
      return;
    }
    case 'call':
      collectCall(expr, subtype, scope, sources);
      return;
    case 'case':
      for (const condition of expr.conditions) collect(condition, compose(subtype, 'CONDITIONAL'), scope, sources);
      for (const result of expr.results) collect(result, changed, scope, sources);
      return;
    case 'subquery':
      sources.add(traceSubquery(expr, scope), subtype);
      return;
    case 'lambda': {
      const body = scope.child();
      body.params = expr.params;
      collect(expr.body, changed, body, sources);
      return;
    }
    case 'star':
      for (const { flow } of expandStar(expr, scope)) sources.add(flow, changed);
  }
}

function collectCall(call: Call, subtype: Subtype, scope: Scope, sources: Sources): void {
  const { name, args, filter, orderBy, over } = call;
  const { dialect } = scope.tracer;
  // MySQL's `VALUES(x)` is the value that an upsert tried to insert.
  const first = args[0];
  if ((name === 'values' || name === 'value') && first?.kind === 'name' && sourcesCalled(['excluded'], 1, scope)) {
    sources.add(traceName({ ...first, parts: ['excluded', ...first.parts.slice(-1)] }, scope), subtype);
    return;
  }

  const aggregates = isAggregate(name) && !(over && name.endsWith('_value'));
  const changed = compose(subtype, aggregates || filter ? 'AGGREGATION' : 'TRANSFORMATION');
  const conditional = compose(subtype, 'CONDITIONAL');
  for (let position = 0; position < args.length; position++) {
    const arg = args[position] as Expr;
    if (arg.kind === 'star' && name.startsWith('count')) continue;
    if (isKeyword(call, position, dialect) || (position === 0 && readsDictionary(call, scope))) continue;
    const isRow =
      arg.kind === 'name' && takesRows(name) && follows(dialect, 'rowArguments') && isAlias(arg.parts, scope);
    const value: Expr = isRow ? { kind: 'star', qualifier: arg.parts } : arg;
    collect(value, isCondition(call, position) ? conditional : changed, scope, sources);
  }
  const receiver = receiverOf(name, dialect);
  if (receiver) collect({ kind: 'name', parts: receiver, span: call.span ?? [0, 0] }, changed, scope, sources);
  if (filter) collect(filter, conditional, scope, sources);

  if (!orderBy && !over) return;
  const ordering = compose(subtype, 'WINDOW');
  // `percentile_cont(0.5) WITHIN GROUP (ORDER BY x)` has no other argument to take its value from.
  const ordersItsValue = args.every(({ kind }) => kind === 'literal');
  for (const key of orderBy ?? [])
    collect(key, ordersItsValue ? compose(subtype, 'AGGREGATION') : ordering, scope, sources);
  for (const key of over ? keysOf(over, scope) : []) collect(key, ordering, scope, sources);
}

function isAlias(parts: string[], scope: Scope): boolean {
  const source = parts.length === 1 ? sourcesCalled(parts, 1, scope)?.bindings[0] : undefined;
  return source !== undefined && source.relation.named(parts[0] ?? '').length === 0;
}

/** A window's own keys, and those of the named windows that it builds on. */
function keysOf(window: Window, scope: Scope): Expr[] {
  const windows = new Set([window]);
  for (const { base } of windows) {
    const named = base === undefined ? undefined : scope.window(base);
    if (named) windows.add(named);
  }
  return [...windows].flatMap(({ keys }) => keys);
}

/** ClickHouse's `dictGet('db.rates', …)` reads the dictionary that its first argument names. */
function readsDictionary({ name, args }: Call, scope: Scope): boolean {
  if (!name.startsWith('dictget') && name !== 'dicthas' && name !== 'joinget') return false;
  const [first] = args;
  const written = first?.kind === 'name' ? first.parts.join('.') : first?.kind === 'literal' ? first.value : undefined;
  if (written) scope.effects.read(scope.table({ kind: 'table', parts: written.toLowerCase().split('.'), written }));
  return Boolean(written);
}

/** MySQL's `@last := v` is `v`, and leaves it in the variable for the other items of its select list. */
function traceAssignment({ operands: [variable, value] }: Operation, scope: Scope): Flow | undefined {
  const name = variable?.kind === 'name' ? variable.parts[0] : undefined;
  if (name === undefined || !value) return undefined;
  const flow = traceExpr(value, scope);
  const assigned = scope.nearest((around) => around.assigned);
  assigned?.set(name, merged([assigned.get(name) ?? CONSTANT, flow]));
  return flow;
}

/** `(rec).total` reads one field of a variable. */
function traceRecordField({ operands: [holder, field] }: Operation, scope: Scope): Flow | undefined {
  if (field?.kind !== 'literal' || field.value === undefined) return undefined;
  const record = holder?.kind === 'operation' && holder.operands[0] ? holder.operands[0] : holder;
  const name = record?.kind === 'name' ? record.parts.join('.') : undefined;
  return name !== undefined && scope.context.variables?.has(name)
    ? traceVariable([name, field.value.toLowerCase()], scope)
    : undefined;
}

function traceSubquery({ use, query }: Subquery, scope: Scope): Flow {
  const around = scope.child();
  around.correlates = true;
  const relation = scope.tracer.query(query, around);
  return use === 'exists' ? CONSTANT : relation.rowFlow;
}
