import { cached } from '../../../model/cached';
import { type Datum, textDatum } from '../datum';
import { ALWAYS } from '../guard';
import { identity } from '../identity';
import { dataOf, only } from '../possible';
import type { Linker } from '../Root';
import type { Run, Session } from '../Run';
import type { Scope } from '../Scope';
import { PyClass } from './classes';
import { linkOf } from './foreign';
import { objectOf, PyObject } from './PyObject';
import { defaultsOf } from './settings';

/** A module that only defines things, with all that its lists and dicts held when it had loaded. */
interface Definitions {
  scope: Scope;
  contents: Datum[];
}

const loadedInSession = new WeakMap<Session, Map<string, Scope>>();
const loadedInProject = new WeakMap<Linker, Map<string, Definitions>>();

/**
 * A module's variables in this session. Hundreds of an application's files import the same classes and functions, so a
 * module that does nothing but define them runs once for the project, unless someone has changed a list or dict of its.
 */
export async function loadModule(run: Run, file: string, name: string): Promise<Scope> {
  const scopes = cached(loadedInSession, run.session, () => new Map<string, Scope>());
  const known = scopes.get(file);
  if (known) return known;

  const shared = seesNoCaller(run)
    ? cached(loadedInProject, run.linker, () => new Map<string, Definitions>())
    : undefined;
  const earlier = shared?.get(file);
  if (earlier && earlier.scope.journal !== run.root.journal && isUnchanged(earlier)) {
    return cached(scopes, file, () => run.ownScope(earlier.scope));
  }

  const scope = run.session.variables.child();
  scopes.set(file, scope);
  scope.define('__name__', only(textDatum(name)));
  const before = effectsOf(run);
  // It runs as it does alone, so that the statements of its top level are the same jobs.
  const activation = { results: new Map(), returns: [], outs: [] };
  const alone = { file, scope, activation, tempOwner: file, container: undefined, caller: undefined };
  await run.root.apart(() =>
    run.with({ ...alone, path: ALWAYS, tests: [] }).steps(run.linker.readings.get(file)?.steps ?? []),
  );

  const contents = contentsOf(scope.variables);
  if (shared && effectsOf(run) === before && contents.every(isLasting)) {
    scope.loaded = new Map(scope.variables);
    shared.set(file, { scope, contents });
  }
  return scope;
}

/** A process that a script started has that script's variables and files. */
function seesNoCaller({ session }: Run): boolean {
  return [...session.variables.variables.keys()].every((name) => name.startsWith('<') && !name.startsWith('<file'));
}

/** It changes with anything that a module leaves outside its own variables. */
function effectsOf(run: Run): string {
  const { output, last, secrets, journal, cutCalls } = run.root;
  const lengths = [output.statements, output.tasks, output.findings, last].map(({ length }) => length);
  const sizes = [output.included, secrets, defaultsOf(run)].map(({ size }) => size);
  return `${lengths} ${sizes} ${journal.sharedChanges} ${cutCalls} ${identity(run.session.namespace)}`;
}

function contentsOf(variables: Scope['loaded']): Datum[] {
  const contents = [...(variables?.values() ?? [])].flatMap(dataOf);
  const opened = new Set<Datum>();
  for (const datum of contents) {
    const held = heldBy(datum);
    if (!held || opened.has(datum)) continue;
    opened.add(datum);
    for (const inner of held) contents.push(inner);
  }
  return contents;
}

function heldBy(datum: Datum): Iterable<Datum> | undefined {
  if (datum.kind === 'list') return datum.items;
  return datum.kind === 'map' ? datum.entries.values() : objectOf(datum, PyClass)?.members.values();
}

function isUnchanged({ scope, contents }: Definitions): boolean {
  const now = contentsOf(scope.loaded);
  return now.length === contents.length && now.every((datum, index) => datum === contents[index]);
}

function isLasting(datum: Datum): boolean {
  return datum.kind === 'host' ? objectOf(datum, PyObject)?.isDefinition === true : !linkOf(datum);
}
