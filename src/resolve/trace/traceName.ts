import type { Name } from '../../model/query';
import { follows } from '../dialectRules';
import { guess } from '../doubts';
import { CONSTANT, doubted, type Flow, flowFrom, merged, through } from '../flow';
import type { Field } from '../Relation';
import { candidatesIn, guessedIn, knownIn, oneOf, unnamedIn } from './candidates';
import { isNiladic } from './functions';
import { type Binding, isCalled, mayBeCalled, type Scope } from './Scope';
import { traceVariable } from './variables';

/** `@x`, `:x`, `$1` and an unresolved `${x}` are values, whether or not anything has set them. */
const VALUE = /^(?:[@:?&]|\$\d|\$\{[^}]*\}$)/;
const MAX_QUALIFIER = 4;

/** What a name in an expression comes from. It reports a name that nothing in scope has. */
export function traceName(name: Name, scope: Scope): Flow {
  return plainColumn(name.parts, scope)?.flow ?? traceAnyName(name, scope);
}

/** Nearly every name is `a` or `t.a`, and a known column of just one source in its own query. */
function plainColumn(parts: string[], { rows, bindings }: Scope): Field | undefined {
  const first = parts[0] as string;
  if (parts.length === 1) return rows.length === 1 && !VALUE.test(first) ? rows[0]?.sole(first) : undefined;
  if (parts.length !== 2) return undefined;
  let source: Binding | undefined;
  for (const binding of bindings) {
    if (!isCalled(binding, parts, 1)) continue;
    if (source) return undefined;
    source = binding;
  }
  return source?.relation.sole(parts[1] as string);
}

function traceAnyName({ parts, span, mayBeString }: Name, scope: Scope): Flow {
  const first = parts[0] ?? '';
  const last = parts.at(-1) ?? '';
  if (parts.length === 1 && isValue(first, scope)) {
    const assigned = scope.nearest((around) => around.assigned?.get(first));
    const given = traceKnown(first, scope) ?? traceVariable(parts, scope) ?? CONSTANT;
    return assigned ? merged([given, assigned]) : given;
  }
  const flow = parts.length === 1 ? traceBare(first, scope) : traceDotted(parts, scope);
  if (flow) return flow;
  if (mayBeString || VALUE.test(first) || VALUE.test(last) || last === 'nextval' || last === 'currval') return CONSTANT;
  return reportMissing(parts, span[0], scope);
}

function isValue(name: string, { tracer }: Scope): boolean {
  // Snowflake numbers the columns of a staged file `$1`, `$2` and so on.
  return VALUE.test(name) && !(tracer.dialect === 'snowflake' && /^\$\d/.test(name));
}

/** The sources that the start of a name picks, and how many of its parts that takes. */
export function sourcesCalled(
  parts: string[],
  longest: number,
  scope: Scope,
  matches = isCalled,
): { bindings: Binding[]; length: number } | undefined {
  return scope.nearest(({ bindings: all }) => {
    for (let length = Math.min(longest, MAX_QUALIFIER); length > 0; length--) {
      const bindings = all.filter((binding) => matches(binding, parts, length));
      if (bindings.length > 0) return { bindings, length };
    }
    return undefined;
  });
}

function traceDotted(parts: string[], scope: Scope): Flow | undefined {
  const first = parts[0] ?? '';
  if (scope.nearest(({ params }) => params?.includes(first) || undefined)) return CONSTANT;
  const qualified = traceQualified(parts, scope, isCalled) ?? traceVariable(parts, scope);
  if (qualified) return qualified;

  const struct = traceKnown(first, scope);
  if (struct) return through(struct, 'TRANSFORMATION');
  const loosely = traceQualified(parts, scope, mayBeCalled);
  if (loosely) return loosely;
  if (scope.nearest(({ anyQualifier }) => anyQualifier || undefined)) return traceBare(parts[1] ?? '', scope);

  const isSource = sourcesCalled(parts, parts.length - 1, scope) !== undefined;
  if (isSource || VALUE.test(first) || /^(?:next|curr)val$/.test(parts.at(-1) ?? '')) return undefined;
  const guessed = follows(scope.tracer.dialect, 'noStructs') ? undefined : traceBare(first, scope);
  return guessed && doubted(through(guessed, 'TRANSFORMATION'), guess.structField(first));
}

function traceQualified(parts: string[], scope: Scope, matches: typeof isCalled): Flow | undefined {
  const called = sourcesCalled(parts, parts.length - 1, scope, matches);
  if (!called) return undefined;
  const name = parts[called.length] ?? '';
  const relations = called.bindings.map(({ relation }) => relation);
  const known = knownIn(relations, name);
  const isBuiltIn = () =>
    isValue(name, scope) || (/^(?:_|rowid$|ctid$)/.test(name) && isNiladic(name, scope.tracer.dialect));
  if (known.length === 0 && isBuiltIn()) return CONSTANT;
  const fields = known.length > 0 ? known : relations.flatMap((relation) => candidatesIn(relation, name));
  if (fields.length === 0) return undefined;
  return through(oneOf(fields, name), parts.length > called.length + 1 ? 'TRANSFORMATION' : 'IDENTITY');
}

/** A column that some source in scope is known to have. */
function traceKnown(name: string, scope: Scope): Flow | undefined {
  return scope.nearest(({ rows }) => {
    const fields = knownIn(rows, name);
    return fields.length > 0 ? oneOf(fields, name) : undefined;
  });
}

function traceBare(name: string, start: Scope): Flow | undefined {
  const builtIn = () => traceVariable([name], start) ?? (isNiladic(name, start.tracer.dialect) ? CONSTANT : undefined);
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    if (scope.params?.includes(name)) return CONSTANT;
    const known = knownIn(scope.rows, name);
    if (known.length > 0) return oneOf(known, name);

    const alias = scope.alias(name);
    const guesses = guessedIn(scope.rows, name);
    if (guesses.length > 0) return builtIn() ?? aliasOverColumn(alias, scope) ?? innermost(guesses, name, scope);
    if (alias) return builtIn() ?? alias.flow;

    const generated = scope.rows.flatMap((row) => row.guesses(name));
    if (generated.length > 0) return traceKnown(name, scope) ?? builtIn() ?? oneOf(generated, name);
  }
  return builtIn() ?? traceRowOrUnnamed(name, start);
}

function aliasOverColumn(alias: Field | undefined, { aliasRule }: Scope): Flow | undefined {
  // In `nvl(city, 'all') AS city`, the item itself shows that there is such a column.
  if (!alias || aliasRule === 'only-if-no-column' || alias.flow.some(({ column }) => column.name === alias.name)) {
    return undefined;
  }
  return aliasRule === 'surely' ? alias.flow : doubted(alias.flow, guess.earlierAlias(alias.name));
}

/** SQL takes a name from the innermost table that has it, and of these nobody knows whether they do. */
function innermost(guesses: Field[], name: string, scope: Scope): Flow {
  const around = scope.parent?.nearest((outer) => (outer.correlates ? outer : undefined));
  return doubted(oneOf(guesses, name), around && traceKnown(name, around) && guess.innermostTable(name));
}

function traceRowOrUnnamed(name: string, scope: Scope): Flow | undefined {
  const source = sourcesCalled([name], 1, scope)?.bindings[0];
  if (source) return through(source.relation.rowFlow, 'TRANSFORMATION');
  const unnamed = scope.nearest(({ rows }) => (rows.length > 0 ? unnamedIn(rows, name) : undefined));
  return unnamed?.[0]?.flow;
}

/** Where only one table can be meant, its definition is more likely out of date than the query wrong. */
function reportMissing(parts: string[], offset: number, scope: Scope): Flow {
  const called = sourcesCalled(parts, parts.length - 1, scope);
  const sources = called?.bindings ?? scope.nearest(({ bindings }) => (bindings.length > 0 ? bindings : undefined));
  // With no table in scope, or one that it does not name, it is a setting or a package's constant.
  if (!sources || (!called && parts.length > 1 && scope.context.variables)) return CONSTANT;

  const column = parts[called?.length ?? 0] ?? '';
  const dataset = sources.length === 1 && (called || parts.length === 1) ? sources[0]?.table?.shape.dataset : undefined;
  if (!dataset) {
    scope.effects.report('unknown-column', { column: parts.join('.') }, offset);
    return CONSTANT;
  }
  scope.effects.report('missing-column', { column, dataset: dataset.id }, offset);
  return doubted(flowFrom(dataset.column(column)), guess.undeclaredColumn(column, dataset.id));
}
