import type { Value, Variables } from '../../model/linked';
import { nameOf, tableNamed } from '../../model/madeSyntax';
import type { Call, Expr, Name, TableSource } from '../../model/query';
import { type Binding, type Rows, union, valuesIn } from './binding';
import { isScriptCall } from './builtins';
import { identity } from './identity';
import { mentionsOf, rewrite } from './mentions';
import { lastPart } from './Routines';
import type { Run } from './Run';
import { recordOf } from './rows';
import { variableAt, variableNamed } from './variables';

export interface Captured<T> {
  node: T;
  variables?: Variables;
}

/**
 * Closes a statement, query or expression over the variables that it mentions, for the resolver. Whatever the
 * resolver could not look up by name (a collection's element, a function's result) is given a name here.
 * `columns` are names that mean a column although a variable has them too.
 */
export function capture<T extends object>(run: Run, node: T, columns: string[] = []): Captured<T> {
  const { names, stars, calls, sources, functionSources, aliases } = mentionsOf(node);
  const variables = new Map<string, Value[]>();
  const replacements = new Map<object, object>();
  const asScalar = (key: string, binding: Binding) => {
    const values = binding.values ?? valuesIn(binding);
    if (!variables.has(key)) variables.set(key, values.length > MANY_VALUES ? run.root.values.pruned(values) : values);
  };
  const asRows = (key: string, binding: Binding): Rows[] => {
    const rows = recordOf(run, binding);
    variables.set(key, rows.length > 0 ? rows : (binding.values ?? []));
    return rows;
  };

  for (const name of names) {
    const { parts } = name;
    const head = parts[0] ?? '';
    if (parts.length > 1 && aliases.has(head)) continue;
    const result = run.activation.results.get(name);
    const found = result ? { binding: result, rest: [] } : variableAt(run, parts);
    if (!found || columns.includes(head)) continue;
    const key = parts.length === 1 ? head : parts.slice(0, parts.length - found.rest.length).join('.');
    if (found.rest.length > 0 && COLLECTION_METHOD.test(found.rest[0] ?? '') && found.binding.collection) {
      replacements.set(name, { kind: 'literal' });
      continue;
    }
    if (found.rest.length > 0) asRows(key, found.binding);
    else asScalar(key, found.binding);
    if (key !== head) replacements.set(name, { ...name, parts: [key, ...found.rest] });
  }
  for (const { qualifier: [head] = [] } of stars) {
    const binding = head === undefined || aliases.has(head) ? undefined : run.scope.get(head);
    if (head !== undefined && binding) asRows(head, binding);
  }
  for (const { dataset } of sources) {
    const name = dataset.kind === 'table' && dataset.parts.length === 1 ? dataset.parts[0] : undefined;
    const binding = name === undefined ? undefined : run.scope.get(name);
    if (name !== undefined && binding?.table) variables.set(name, recordOf(run, binding));
  }
  for (const call of calls) {
    const result = run.activation.results.get(call);
    const collection = result || isScriptCall(call) ? undefined : variableNamed(run, call.name);
    if (!result && !collection) continue;
    const source = functionSources.find((each) => each.call.expr === call);
    const key = `${call.name}()${identity(call)}`;
    if (source && result && asRows(key, result).length > 0) {
      const alias = source.alias ?? lastPart(call.name);
      const { call: clause, ...rest } = source;
      const table: TableSource = { ...rest, kind: 'dataset', dataset: tableNamed(key), alias, span: clause.span };
      replacements.set(source, table);
    } else if (!source && result && valuesIn(result).length > 0) {
      asScalar(key, result);
      replacements.set(call, withColumnArguments(run, call, nameOf(key)));
    } else if (!source && collection?.binding.collection) {
      if (collection.binding.rows || collection.binding.fields) asRows(key, collection.binding);
      else asScalar(key, collection.binding);
      replacements.set(call, collection.rest.length > 0 ? { kind: 'literal' } : nameOf(key));
    }
  }
  return {
    node: replacements.size > 0 ? rewrite(node, replacements) : node,
    variables: variables.size > 0 ? variables : undefined,
  };
}

const MANY_VALUES = 16;
const COLLECTION_METHOD = /^(count|first|last|limit)$/;

/** Variables have passed through the function's body. Columns cannot, so the result depends on them as a whole. */
function withColumnArguments(run: Run, { args }: Call, result: Name): Expr {
  const ofColumns = args.filter((arg) => mentionsOf(arg).names.some(({ parts }) => !variableAt(run, parts)));
  return ofColumns.length > 0 ? { kind: 'operation', operands: [result, ...ofColumns] } : result;
}

/** The stored columns behind an expression, unevaluated. A constant has none. */
export function valuesOf(run: Run, expr: Expr): Value[] | undefined {
  if (expr.kind === 'literal') return undefined;
  const { node, variables } = capture(run, expr);
  const inherited = union([...(variables?.values() ?? [])]);
  const { sources, functionSources } = mentionsOf(expr);
  if (!inherited && sources.length + functionSources.length === 0) return undefined;
  return [run.root.values.make(expr, 'expr', { kind: 'expr', expr: node, context: run.context(variables) })];
}
