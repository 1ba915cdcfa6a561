/** Evaluates expressions and queries in full: the functions they call, their strings and their columns. */

import { isQuery } from '../../model/madeSyntax';
import type { Expr, Query } from '../../model/query';
import { type Binding, joinBindings, type Rows, UNBOUND } from './binding';
import { isScriptCall } from './builtins';
import { capture, valuesOf } from './capture';
import { evaluate, evaluateAll } from './evaluate';
import { armOf } from './guard';
import { mentionsOf } from './mentions';
import { anyOf, under } from './possible';
import type { Run } from './Run';
import { columnNames, columnOf, hasStar, rowsListed } from './rows';
import { variableAt } from './variables';

export async function bind(run: Run, node: Expr | Query, columns?: string[]): Promise<Binding> {
  if (node.kind === 'call' && isScriptCall(node)) return evaluate(run, node);
  await callFunctions(run, node);
  return isQuery(node) ? bindQuery(run, node, columns) : bindExpression(run, node);
}

/** Runs the project's functions that a statement or expression calls. No promise where there are none. */
export function callFunctions(run: Run, node: object): Promise<void> | undefined {
  const { routines } = run.linker;
  const { calls, names } = mentionsOf(node);
  const packages = names.flatMap(({ parts: [head = '', member] }) =>
    member && routines.partsOf(head)[0] ? [head] : [],
  );
  const known = calls.flatMap((call) => {
    const callee = isScriptCall(call) ? undefined : run.calleeNamed(call.name, call.args.length);
    return callee?.routine.as === 'function' ? [{ call, callee }] : [];
  });
  if (known.length + packages.length === 0) return undefined;
  return (async () => {
    for (const name of packages) await run.packageScope(name);
    for (const { call, callee } of known) {
      const args = [];
      for (const [index, arg] of call.args.entries()) {
        args.push({ name: call.argNames?.[index] ?? undefined, value: await bindExpression(run, arg), from: arg });
      }
      run.activation.results.set(call, (await run.call(callee, args)).value);
    }
  })();
}

async function bindExpression(run: Run, expr: Expr): Promise<Binding> {
  const { options, cut } = await evaluate(run, expr);
  const found = expr.kind === 'name' ? variableAt(run, expr.parts) : undefined;
  if (found?.rest.length === 0) return { ...found.binding, options, cut };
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
  const names = columnNames(query);
  const listed = rowsListed(query);
  // The guard keeps the strings of one row together.
  const fork = { tests: listed.map(() => '') };
  const strings = [];
  for (const [row, items] of listed.entries()) {
    const cells = await evaluateAll(
      run,
      items.slice(0, names.length).map(({ expr }) => expr),
    );
    strings.push(listed.length > 1 ? cells.map((cell) => under(armOf(fork, row), cell)) : cells);
  }
  const fields = new Map<string, Binding>();
  for (const [index, name] of names.entries()) {
    const { options, cut } = anyOf(strings.map((cells) => cells[index] ?? UNBOUND));
    fields.set(name, { options, cut, values: columnOf(run, rows, index) });
  }
  const scalar = names.length === 1 && !hasStar(query) ? joinBindings([...fields.values()]) : UNBOUND;
  return { ...scalar, rows, fields };
}
