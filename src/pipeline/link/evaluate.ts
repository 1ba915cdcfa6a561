import { cached } from '../../model/cached';
import type { Span } from '../../model/lineage';
import { joinMapped, type MappedText, standIn } from '../../model/mappedText';
import type { Call, Case, Expr, Literal, Name, Operation } from '../../model/query';
import { type Builtin, builtinFor, type CallSite, isScriptCall } from './builtins';
import { valuesOf } from './capture';
import { concatenate, type Datum, knownText, madeUp, NULL, textDatum, UNKNOWN } from './datum';
import { ALWAYS, armOf, both, type Guard } from './guard';
import { identity } from './identity';
import { anyOf, combinations, dataOf, type Option, oneOf, only, type Possible, under } from './possible';
import { lastPart } from './Routines';
import type { Run } from './Run';
import { after, inTurn, type Soon } from './soon';

import { placeholderName, variableAt, variableNamed } from './variables';

const LONGEST_WORD = 1000;
const DEEPEST_AT_ONCE = 100;
let depth = 0;

/** What an expression may be as a string, a list or the like. Stored functions in it have been called already. */
export function evaluate(run: Run, expr: Expr): Soon<Possible> {
  // A chain of thousands of operators or methods goes on with a fresh stack.
  if (depth >= DEEPEST_AT_ONCE) return Promise.resolve().then(() => evaluate(run, expr));
  depth++;
  try {
    return valueOfNode(run, expr);
  } finally {
    depth--;
  }
}

function valueOfNode(run: Run, expr: Expr): Soon<Possible> {
  switch (expr.kind) {
    case 'literal':
      return only(literal(run, expr));
    case 'name':
      return run.activation.results.get(expr) ?? variable(run, expr);
    case 'operation':
      return operation(run, expr);
    case 'call':
      return call(run, expr);
    case 'case':
      return choice(run, expr);
    case 'subquery':
      return expr.use === 'value'
        ? run.cells(expr.query).then(([first]) => first?.[1] ?? only(UNKNOWN))
        : only(UNKNOWN);
    default:
      return only(UNKNOWN);
  }
}

export function evaluateAll(run: Run, exprs: Expr[]): Soon<Possible[]> {
  return inTurn(exprs, (expr) => evaluate(run, expr));
}

/** Applies a function to each combination of the operands' options. */
export function combine(
  operands: Possible[],
  apply: (data: Datum[], guard: Guard) => Soon<Datum | Datum[] | Possible>,
): Soon<Possible> {
  if (operands.every(isCertain)) return after(apply(operands.map(soleDatum), ALWAYS), nonEmpty);
  const { options, cut } = combinations(operands);
  const results = inTurn(options, ({ datum, guard }) =>
    after(apply(datum, guard), (outcome) => under(guard, asPossible(outcome))),
  );
  return after(results, (all) => {
    const joined = anyOf(all);
    return nonEmpty({ options: joined.options, cut: cut || joined.cut });
  });
}

const soleDatum = ({ options }: Possible) => (options[0] as Option).datum;

function isCertain({ options, cut }: Possible): boolean {
  return options.length === 1 && options[0]?.guard.length === 0 && !cut;
}

function nonEmpty(outcome: Datum | Datum[] | Possible): Possible {
  const possible = asPossible(outcome);
  return possible.options.length > 0 ? possible : only(UNKNOWN);
}

function asPossible(outcome: Datum | Datum[] | Possible): Possible {
  if (Array.isArray(outcome)) return oneOf(outcome);
  return 'options' in outcome ? outcome : only(outcome);
}

function literal(run: Run, { value, span, text }: Literal): Datum {
  if (text) return textDatum(run.files.locateText(run.file, text));
  if (value === undefined) return NULL;
  if (span) return textDatum(quoted(value, run.files.locate(run.file, span)));
  return { kind: 'text', text: madeUp(value), number: /^[\d.]+$/.test(value) };
}

/** A string's text, letter for letter where doubled quotes are all that makes it shorter than it is written. */
function quoted(value: string, [start, end]: Span): MappedText {
  const runs = value.length === end - start ? [] : value.split(/(?<=')/);
  const doubled = runs.length - (value.endsWith("'") ? 0 : 1);
  if (runs.length === 0 || value.length + doubled !== end - start) return standIn(value, [start, end]);
  let at = start;
  return joinMapped(
    runs.map((text) => {
      at += text.length + 1;
      return standIn(text, [at - text.length - 1, at - 1]);
    }),
  );
}

function variable(run: Run, expr: Name): Possible {
  const { parts, span } = expr;
  const spliced = (name: string) => run.root.spliced.set(name, () => valuesOf(run, expr));
  const origin = run.files.locate(run.file, span);
  const found = variableAt(run, parts);
  if (!found || found.rest.length > 0) {
    const name = placeholderName(parts.at(-1) ?? '');
    const given = run.linker.variables.get(name);
    if (given !== undefined) return only(textDatum(standIn(given, origin)));
    if (found) spliced(name);
    return only({ kind: 'unknown', name, origin, provisional: run.selecting && !/^[@:]/.test(parts[0] ?? '') });
  }
  const { options, cut } = found.binding;
  const reachable = options.length > 1 ? options.filter(({ guard }) => both(guard, run.path)) : options;
  // A single word reads best as standing where it is used. Longer text is SQL in its own right.
  const here = (datum: Datum): Datum => {
    if (datum.kind === 'unknown' && datum.name !== undefined) spliced(datum.name);
    if (datum.kind === 'unknown') return { ...datum, origin };
    if (datum.kind !== 'text' || datum.text.text.length > LONGEST_WORD || /\s/.test(datum.text.text)) return datum;
    return { ...datum, text: standIn(datum.text.text, origin) };
  };
  const used = reachable.length > 0 ? reachable : options;
  return { options: used.map(({ datum, guard }) => ({ datum: here(datum), guard })), cut };
}

function operation(run: Run, { operator, operands }: Operation): Soon<Possible> {
  // Strings with nothing to join them are an array, as the grammar gives it.
  const isArray = operands.length > 1 && operands.every((operand) => operand.kind === 'literal' && operand.span);
  if (operator === undefined && isArray) return operation(run, { kind: 'operation', operator: 'row', operands });
  // Of the operations with one operand, only a cast is applied to strings.
  if (operator === undefined) return operands.length === 1 && operands[0] ? evaluate(run, operands[0]) : only(UNKNOWN);
  if (operator === '.') return only(UNKNOWN);
  const apply = (data: Datum[]): Datum => {
    if (operator === 'row') return { kind: 'list', items: data };
    const adds = operator === '+' && !data.some((datum) => datum.kind === 'text' && !datum.number);
    return adds ? UNKNOWN : concatenate(data);
  };
  return after(evaluateAll(run, operands), (values) => combine(values, apply));
}

async function choice(run: Run, { results }: Case): Promise<Possible> {
  const fork = { tests: results.map(() => '') };
  return anyOf((await evaluateAll(run, results)).map((result, arm) => under(armOf(fork, arm), result)));
}

function call(run: Run, expr: Call): Soon<Possible> {
  const returned = run.activation.results.get(expr);
  if (returned) return returned;
  // A subscript, named after its first index.
  const list = expr.name === '[0]' || expr.name === '[1]' ? expr.args[0] : undefined;
  if (list)
    return after(evaluate(run, list), (items) => elementsOf(run, items, expr.args[1], expr.name === '[0]' ? 0 : 1));
  return after(builtinFor(expr, run), (builtin) =>
    builtin ? callBuiltin(run, expr, builtin) : elementOrUnknown(run, expr),
  );
}

function elementOrUnknown(run: Run, { name, args }: Call): Soon<Possible> {
  const collection = variableNamed(run, name);
  if (collection?.binding.collection && collection.rest.length === 0)
    return elementsOf(run, collection.binding, args[0]);
  return only({ kind: 'unknown', name: lastPart(name), provisional: true });
}

const NONE_NAMED: CallSite['named'] = new Map();

function callBuiltin(run: Run, call: Call, builtin: Builtin): Soon<Possible> {
  run.root.runsScript ||= isScriptCall(call);
  const span = call.span ?? run.activation.callee?.routine.span ?? [0, 0];
  if (typeof builtin !== 'function') return after(builtin.raw({ run, call, span, named: NONE_NAMED }), asPossible);

  const apply = (data: Datum[], guard: Guard) => {
    // What the built-in reads and calls must go with the arms that gave it these arguments.
    const onPath = guard.length === 0 ? run : run.with({ path: both(run.path, guard) ?? run.path });
    if (guard.length > 0) run.root.steps++;
    const { argNames } = call;
    if (!argNames) return builtin(data, { run: onPath, call, span, named: NONE_NAMED });
    const named = new Map<string, Datum>();
    const positional = data.filter((datum, index) => {
      const name = argNames[index];
      if (name) named.set(name, datum);
      return !name;
    });
    return builtin(positional, { run: onPath, call, span, named });
  };
  return after(evaluateAll(run, call.args), (args) => combine(args, apply));
}

/** The element that a known index picks, or else each. Lists that one variable indexes go together: `sources(i)` with `targets(i)`. */
export async function elementsOf(run: Run, list: Possible, index?: Expr, first = 1): Promise<Possible> {
  const [known, other] = index ? dataOf(await evaluate(run, index)) : [];
  const counter = index?.kind === 'name' ? variableAt(run, index.parts)?.binding : undefined;
  return combine([list], ([datum = UNKNOWN]) => {
    if (datum.kind !== 'list') return datum;
    const { items } = datum;
    const item = other ? undefined : items[Number(knownText(known)) - first];
    if (item) return item;
    const make = () => ({ tests: items.map(() => '') });
    return oneOf(items, counter ? cached(run.root.forks, `${identity(counter)}[${items.length}]`, make) : make());
  });
}
