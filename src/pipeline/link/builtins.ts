import type { Span } from '../../model/lineage';
import type { Call } from '../../model/query';
import type { Datum } from './datum';
import type { Possible } from './possible';
import type { Run } from './Run';
import { sqlBuiltins } from './sqlBuiltins';

export interface CallSite {
  run: Run;
  call: Call;
  /** In `run.file`. */
  span: Span;
  /** The arguments that were given by name. */
  named: Map<string, Datum>;
}

type Outcome = Datum | Datum[] | Possible;

/** Gives one datum, or each that is possible. */
export type Builtin =
  /** Called once for each combination of its arguments' possible values. */
  | ((args: Datum[], site: CallSite) => Outcome | Promise<Outcome>)
  /** Called once, and evaluates `site.call.args` as it sees fit. */
  | { raw: (site: CallSite) => Outcome | Promise<Outcome> };

export type Builtins = ReadonlyMap<string, Builtin>;

const loaded = new Map<string, Builtins>();

export function isScriptCall({ name }: Call): boolean {
  return name.includes(':');
}

export async function builtinFor(call: Call, { linker }: Run): Promise<Builtin | undefined> {
  if (!isScriptCall(call)) return sqlBuiltins.get(call.name.replace(/^(pg_catalog|sys)\./, ''));
  const language = call.name.slice(0, call.name.indexOf(':'));
  if (!loaded.has(language)) loaded.set(language, (await linker.languages.get(language)?.()) ?? new Map());
  return loaded.get(language)?.get(call.name.slice(language.length + 1));
}
