import { cached } from '../../model/cached';
import { selectAll, tableNamed } from '../../model/madeSyntax';
import type { Invoke, Parameter, Return, Routine } from '../../model/program';
import type { Expr, Query } from '../../model/query';
import { type Binding, joinBindings, joinWays, UNBOUND } from './binding';
import type { ResultUse } from './CallMemory';
import { NULL } from './datum';
import { combine } from './evaluate';
import { only } from './possible';
import { type Callee, fullName, lastPart } from './Routines';
import type { Activation, Run } from './Run';
import { asTable, renamed } from './rows';
import { Scope } from './Scope';
import { runTrigger } from './trigger';
import { assign, named } from './variables';

export interface Given {
  name?: string;
  value: Binding;
  /** The argument as written. If it is a variable, an OUT parameter sets it. */
  from?: Expr;
}

export interface Returned {
  value: Binding;

  outs: Map<string, Binding>;
}

const NOTHING: Returned = { value: UNBOUND, outs: new Map() };

/** A routine runs once inside itself, which shows what it passes to itself. */
const MOST_SELF_CALLS = 2;
const DEEPEST_CALL = 200;

export async function runInvoke(run: Run, { name, args, into, rows }: Invoke): Promise<void> {
  const given: Given[] = [];
  for (const arg of args) given.push({ name: arg.name, value: await run.consume(arg.value), from: arg.value.expr });
  const [owner = '', member] = name.split('.');
  if (member && run.linker.routines.partsOf(owner).length > 0) await run.packageScope(owner);
  const callee = run.calleeNamed(name, args.length);
  const selected: Binding[] = [];
  const { value } = callee ? await call(rows ? run.with({ selected }) : run, callee, given) : NOTHING;
  if (!callee) for (const argument of given) if (isUnset(argument.value)) giveBack(run, argument, UNBOUND);
  if (into && (callee || isUnset(run.scope.get(into) ?? UNBOUND))) assign(run, into, value);
  if (rows) assign(run, rows, asTable(selected), { local: true });
}

/** Runs a routine with these arguments, or with unknown ones. */
export async function call(run: Run, callee: Callee, given?: Given[], use?: ResultUse): Promise<Returned> {
  const { routine } = callee;
  const { root, session } = run;
  const container = routine.scope ? run.container : root.output.containerOf(callee);
  if (given && !routine.scope) root.output.noteCall(run, container);
  if (isTooDeep(run, routine)) return NOTHING;
  if (given && !root.affords(run, run.container?.span ?? [0, 0])) return NOTHING;
  run.linker.called.add(routine);

  const matched = given && matchArguments(routine.params, given);
  const selected = routine.as === 'function' && !routine.scope ? undefined : run.selected;
  const enter = async (withColumns = true) => {
    const activation: Activation = { callee, results: new Map(), returns: [], outs: [] };
    const scope = new Scope(root.journal, await surroundings(run, callee));
    const inside = run.with({
      file: callee.file,
      scope,
      activation,
      caller: run,

      selecting: false,
      selected,
    });
    const own = { container, tempOwner: `${callee.file}#${fullName(callee)}`, tests: [], dynamic: undefined };
    return runBody(
      routine.scope ? inside : Object.assign(inside, own),
      callee,
      withColumns ? matched : matched && stringsOnly(matched),
    );
  };
  const args = [...(matched?.values() ?? [])].map((each) => each.map(({ value }) => value));
  // A script's functions are not remembered, since they may change the lists and maps that they are given.
  const returned = await (routine.scope || selected ? enter() : session.calls.follow(run, callee, args, enter, use));
  for (const [name, value] of returned.outs)
    for (const argument of matched?.get(name) ?? []) giveBack(run, argument, value);
  return returned;
}

function isTooDeep(run: Run, routine: Routine): boolean {
  let [depth, selfCalls] = [0, 0];
  for (let each: Run | undefined = run; each; each = each.caller) {
    depth++;
    if (each.activation.callee?.routine === routine) selfCalls++;
  }
  return selfCalls >= MOST_SELF_CALLS || depth > DEEPEST_CALL;
}

export async function runReturn(run: Run, { value, continues }: Return): Promise<void> {
  const { returns, outs } = run.activation;
  if (value) returns.push({ guard: run.path, binding: await run.consume(value) });
  else if (continues)
    returns.push({ binding: { ...UNBOUND, fields: new Map([...outgoing(run), ...resultColumns(run)]) } });
  if (!continues) outs.push(outgoing(run));
}

type Matched = Map<string, Given[]>;

function matchArguments(params: Parameter[], given: Given[]): Matched {
  const matched: Matched = new Map(params.map(({ name }) => [name, []]));
  const rest = (kind: Parameter['rest']) => params.find((param) => param.rest === kind);
  const restAt = params.findIndex((param) => param.rest);
  const listed = restAt < 0 ? params : params.slice(0, restAt);
  // PostgreSQL leaves a function's OUT parameters out of its calls.
  const positional =
    given.length < listed.length && given.every(({ name }) => !name) ? withoutOuts(listed, given) : listed;
  let position = 0;
  for (const argument of given) {
    const byName = params.find(({ name }) => name === argument.name || name === `:${argument.name}`);
    const param = argument.name === undefined ? (positional[position++] ?? rest('list')) : (byName ?? rest('map'));
    const asksForDefault = argument.from?.kind === 'name' && argument.from.parts[0] === 'default';
    if (param && !asksForDefault) matched.get(param.name)?.push(argument);
  }
  return matched;
}

function stringsOnly(matched: Matched): Matched {
  const stripped = ({ name, value: { options } }: Given) => ({ name, value: { options } });
  return new Map([...matched].map(([name, given]) => [name, given.map(stripped)]));
}

function withoutOuts(params: Parameter[], given: Given[]): Parameter[] {
  const inputs = params.filter(({ mode }) => mode !== 'out');
  return given.length <= inputs.length && params.every((param) => !param.default) ? inputs : params;
}

async function surroundings(run: Run, callee: Callee): Promise<Scope> {
  if (callee.routine.scope) return callee.scope ? run.ownScope(callee.scope) : run.scope;
  return callee.package === undefined ? run.session.variables : run.packageScope(callee.package);
}

async function runBody(run: Run, { routine, namespace }: Callee, matched?: Matched): Promise<Returned> {
  const { session, activation } = run;
  const callersNamespace = session.namespace;
  if (namespace?.catalog || namespace?.searchPath.length) session.namespace = namespace;
  for (const param of routine.params)
    run.scope.define(param.name, await argumentFor(run, param, matched?.get(param.name)));
  const ending = await (routine.trigger ? runTrigger(run, routine, routine.trigger) : run.steps(routine.body));
  if (ending === 'continues') activation.outs.push(outgoing(run));

  if (!routine.scope) session.namespace = callersNamespace;

  const outs = new Map<string, Binding>();
  for (const { name, mode } of routine.params) {
    if (mode) outs.set(name, joinBindings(activation.outs.flatMap((values) => values.get(name) ?? [])));
  }
  return { value: resultOf(run, routine, outs), outs };
}

/** A PostgreSQL function that returns nothing by name gives its OUT parameters. */
function resultOf(run: Run, routine: Routine, outs: Map<string, Binding>): Binding {
  const { returns } = run.activation;
  if (returns.length === 0) return outs.size > 1 ? { ...UNBOUND, fields: outs } : joinBindings([...outs.values()]);
  const columns = routine.columns ?? (outs.size > 1 ? [...outs.keys()] : undefined);
  const withColumns = (value: Binding) =>
    columns && (value.rows || value.fields) ? renamed(run, value, columns) : value;
  return joinWays(returns.map(({ guard, binding }) => ({ guard, binding: withColumns(binding) })));
}

const tableArguments = new WeakMap<Expr, Query>();

async function argumentFor(run: Run, param: Parameter, given?: Given[]): Promise<Binding> {
  if (param.mode === 'out') return only(NULL);
  if (given && param.rest) {
    const values = given.map(({ value }) => value);
    return combine(values, (items) => {
      if (param.rest === 'list') return { kind: 'list', items };
      return { kind: 'map', entries: new Map(items.map((item, index) => [given[index]?.name ?? '', item])) };
    });
  }
  const [{ value, from } = {}] = given ?? [];
  if (param.table && from?.kind === 'name' && !value?.table && run.caller) {
    const all = cached(tableArguments, from, () => selectAll(tableNamed(from.parts.join('.')), from.span));
    return asTable([await run.caller.bind(all)]);
  }
  if (value) return named(value, param.name);
  const fallback = param.default && (await run.bind(param.default.expr));
  // Where no call is known, a default of NULL or '' only says that callers pass something else.
  const blank = fallback?.options.every(
    ({ datum }) => datum.kind === 'null' || (datum.kind === 'text' && datum.text.text === ''),
  );
  return named(fallback && (given || !blank) ? fallback : UNBOUND, param.name);
}

function outgoing({ activation, scope }: Run): Map<string, Binding> {
  const params = activation.callee?.routine.params ?? [];
  return new Map(params.flatMap(({ name, mode }) => (mode ? [[name, scope.get(name) ?? UNBOUND]] : [])));
}

/** PL/pgSQL's `RETURNS TABLE (a …)` also declares its columns as variables. */
function resultColumns({ activation, scope }: Run): [string, Binding][] {
  return (activation.callee?.routine.columns ?? []).map((name) => [name, scope.get(name) ?? UNBOUND]);
}

export function giveBack(run: Run, { from }: Given, value: Binding): void {
  if (from?.kind === 'name') assign(run, from.parts.join('.'), value);
}

/** A variable with no value yet, which an unknown procedure can only have been given to fill. */
export function isUnset({ options }: Binding): boolean {
  return options.every(({ datum }) => datum.kind === 'null');
}

/** The scope of a package's variables, which are set when a session first uses it. */
export async function packageScope(run: Run, name: string): Promise<Scope> {
  const { packages, variables } = run.session;
  const known = packages.get(lastPart(name));
  if (known) return known;
  const scope = variables.child(true);
  packages.set(lastPart(name), scope);
  for (const { file, part } of run.linker.routines.partsOf(name)) {
    const activation: Activation = { results: new Map(), returns: [], outs: [], package: part.name };
    const steps = part.body.filter((step) => step.kind !== 'routine' || step.scope);
    await run
      .with({ file, scope, activation, container: undefined, tempOwner: file, tests: [], selected: undefined })
      .steps(steps);
  }
  return scope;
}
