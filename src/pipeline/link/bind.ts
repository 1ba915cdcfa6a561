/** Evaluates expressions and queries in full: the functions they call, their strings and their columns. */

import { cached } from '../../model/cached';
import { isQuery } from '../../model/madeSyntax';
import type { Routine, Step } from '../../model/program';
import type { Call, Expr, Name, Query } from '../../model/query';
import type { Statement } from '../../model/statement';
import { type Binding, type Rows, UNBOUND } from './binding';
import { isScriptCall } from './builtins';
import type { ResultUse } from './CallMemory';
import { capture, valuesOf } from './capture';
import { cellsOf } from './cells';
import { evaluate } from './evaluate';
import { mentionsOf } from './mentions';
import { stepsIn } from './nesting';
import type { Possible } from './possible';
import type { Callee } from './Routines';
import type { Run } from './Run';
import { columnOf } from './rows';
import { after, type Soon } from './soon';
import { variableAt } from './variables';

export function bind(run: Run, node: Expr | Query, columns?: string[]): Soon<Binding> {
  if (node.kind === 'literal' || (node.kind === 'call' && isScriptCall(node))) return evaluate(run, node);
  const rest = () => (isQuery(node) ? bindQuery(run, node, columns) : bindExpression(run, node));
  return callFunctions(run, node)?.then(rest) ?? rest();
}

/** Runs the project's functions that a statement or expression calls. No promise where there are none. */
export function callFunctions(run: Run, node: object, use?: ResultUse): Promise<void> | undefined {
  const { routines } = run.linker;
  if (!routines.hasFunctions && !routines.hasPackages && !run.root.defined[0]) return undefined;
  const { calls, names } = mentionsOf(node);
  const inPackage = ({ parts }: Name) => parts.length > 1 && routines.partsOf(parts[0] ?? '').length > 0;
  const packages = routines.hasPackages ? names.filter(inPackage).map(({ parts }) => parts[0] ?? '') : [];
  const known: { call: Call | Name; callee: Callee }[] = [];
  for (const call of calls) {
    const callee = isScriptCall(call) ? undefined : run.calleeNamed(call.name, call.args.length);
    if (callee?.routine.as === 'function') known.push({ call, callee });
  }
  // PL/SQL calls a function that has no arguments by its name alone.
  const mayCall = ({ parts }: Name) => {
    const found = variableAt(run, parts)?.binding.options[0]?.datum;
    return found ? found.kind === 'function' && found.callee.routine.dialect === 'oracle' : routines.hasBareFunctions;
  };
  const bare = routines.hasBareFunctions || run.root.defined[0] ? names.filter(mayCall) : [];
  for (const name of bare) {
    const callee = run.calleeNamed(name.parts.join('.'), 0);
    if (callee?.routine.as === 'function' && callee.routine.params.length === 0) known.push({ call: name, callee });
  }
  if (known.length + packages.length === 0) return undefined;
  return (async () => {
    for (const name of packages) await run.packageScope(name);

    for (const { call, callee } of known) {
      const args = [];
      const { args: written = [], argNames = [] } = call.kind === 'call' ? call : {};
      for (const [index, arg] of written.entries()) {
        const select = writes(callee) ? selectOf(node, call, arg) : undefined;
        const value = await (select ? bindQuery(run, select) : bindExpression(run, arg));
        args.push({ name: argNames[index] ?? undefined, value, from: arg });
      }
      run.activation.results.set(call, (await run.call(callee, args, use)).value);
    }
  })();
}

const writers = new WeakMap<Routine, boolean>();
const argumentQueries = new WeakMap<Expr, Query>();

function writes({ routine }: Callee): boolean {
  const isChange = ({ kind }: Step) => kind === 'insert' || kind === 'update' || kind === 'merge' || kind === 'execute';
  return cached(writers, routine, () => stepsIn(routine.body).some(isChange));
}

/** In `SELECT save(a) FROM s`, the argument is a column of s. */
function selectOf(node: object, call: Expr, arg: Expr): Query | undefined {
  const step = node as Statement | Query;
  const query = step.kind === 'show' ? step.query : step;
  const item =
    query.kind === 'select' && query.from.length > 0 ? query.items.find(({ expr }) => expr === call) : undefined;
  if (query.kind !== 'select' || !item || arg.kind === 'literal') return undefined;
  return cached(argumentQueries, arg, () => ({
    kind: 'select',
    items: [{ ...item, expr: arg }],
    from: query.from,
    where: query.where,
  }));
}

function bindExpression(run: Run, expr: Expr): Soon<Binding> {
  return after(evaluate(run, expr), (strings) => withColumns(run, expr, strings));
}

function withColumns(run: Run, expr: Expr, { options, cut }: Possible): Binding {
  const found = expr.kind === 'name' ? variableAt(run, expr.parts) : undefined;
  if (found?.rest.length === 0 && !run.activation.results.has(expr)) return { ...found.binding, options, cut };
  if (expr.kind === 'call') {
    const returned = run.activation.results.get(expr);
    if (returned?.rows || returned?.fields) return returned;
    const collection = variableAt(run, [expr.name])?.binding;
    if (collection?.collection) return { ...collection, options, cut, collection: false };
  }
  return { options, cut, values: valuesOf(run, expr) };
}

/** A query's rows as a record. One with a single column also serves as a plain value. */
async function bindQuery(run: Run, query: Query, columns?: string[]): Promise<Binding> {
  const { node, variables } = capture(run, query, columns);
  const rows: Rows[] = [
    run.root.values.make(query, 'row', { kind: 'row', query: node, context: run.context(variables) }),
  ];
  const cells = await cellsOf(run, query);
  const fields = new Map<string, Binding>();
  for (const [index, [name, { options, cut }]] of cells.entries()) {
    fields.set(fields.has(name) ? `${name} ${index}` : name, { options, cut, values: columnOf(run, rows, index) });
  }
  const [scalar = UNBOUND] = cells.length === 1 ? fields.values() : [];
  return { ...scalar, rows, fields };
}
