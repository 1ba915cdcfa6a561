import type { Span } from '../../model/lineage';
import type { Call } from '../../model/query';
import type { Datum } from './datum';
import type { Possible } from './possible';
import type { Run } from './Run';
import type { Soon } from './soon';
import { sqlBuiltins } from './sqlBuiltins';

export interface CallSite {
  run: Run;
  call: Call;
  /** In `run.file`. */
  span: Span;
  /** The arguments that were given by name. */
  named: ReadonlyMap<string, Datum>;
}

type Outcome = Datum | Datum[] | Possible;

/** Gives one datum, or each that is possible. */
export type Builtin =
  /** Called once for each combination of its arguments' possible values. */
  | ((args: Datum[], site: CallSite) => Outcome | Promise<Outcome>)
  /** Called once, and evaluates `site.call.args` as it sees fit. */
  | { raw: (site: CallSite) => Outcome | Promise<Outcome> };

export type Builtins = ReadonlyMap<string, Builtin>;

/** By their full names, as in `sh:command`. */
const loaded = new Map<string, Builtin>(sqlBuiltins);
const loadedLanguages = new Set<string>();

export function isScriptCall({ name }: Call): boolean {
  return name.includes(':');
}

/** No promise once its language is loaded. */
export function builtinFor(call: Call, { linker }: Run): Soon<Builtin | undefined> {
  const known = loaded.get(call.name);
  if (known) return known;
  if (!isScriptCall(call)) return loaded.get(call.name.replace(/^(pg_catalog|sys)\./, ''));
  const language = call.name.slice(0, call.name.indexOf(':'));
  const load = loadedLanguages.has(language) ? undefined : linker.languages.get(language);
  return load?.().then((builtins) => {
    for (const [name, builtin] of builtins) loaded.set(`${language}:${name}`, builtin);
    loadedLanguages.add(language);
    return loaded.get(call.name);
  });
}
