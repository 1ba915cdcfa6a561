/** Values that reach a Python program from outside: arguments, the environment, widgets and files of settings. */

import { cached } from '../../../model/cached';
import { namesSecret } from '../../../model/secrets';
import { type Datum, NULL, textDatum, textOf, UNKNOWN } from '../datum';
import { dataOf, only } from '../possible';
import type { Linker } from '../Root';
import type { Run, Session } from '../Run';
import { listOf, stringOf, tentative } from '../scripts/scriptData';
import { dictOf, itemsOf } from './collections';
import type { Invocation } from './Invocation';
import { OpenFile } from './OpenFile';
import { objectOf } from './PyObject';

const defaults = new WeakMap<Session, Map<string, Datum>>();

/** The defaults of a program's options and of a notebook's widgets. */
export function defaultsOf({ session }: Run): Map<string, Datum> {
  return cached(defaults, session, () => new Map());
}

/** A setting from outside: as the caller or the user gave it, or else its default. */
export function setting(run: Run, name: string, fallback = defaultsOf(run).get(name)): Datum {
  const words = argumentsOf(run) ?? [];
  const at = words.findIndex((word) => stringOf(word).replaceAll('-', '_') === `__${name}`);
  const given = run.linker.variables.get(name);
  const value = (at < 0 ? undefined : words[at + 1]) ?? (given === undefined ? fallback : textDatum(given));
  const isBlank = !value || namesSecret(name) || value.kind === 'null' || stringOf(value) === '';
  return isBlank ? { kind: 'unknown', name: name.match(/[\w.]+/)?.[0] } : tentative(value);
}

export function argumentsOf(run: Run): Datum[] | undefined {
  let top = run;
  while (top.caller?.session === run.session) top = top.caller;
  return itemsOf(dataOf(top.scope.get('@') ?? only(UNKNOWN))[0]);
}

const parsedFiles = new WeakMap<Linker, Map<string, { value?: unknown }>>();

/** The settings in a JSON or YAML file. */
export async function parseSettings({ run, args: [source] }: Invocation): Promise<Datum> {
  const { text } = textOf(objectOf(source, OpenFile)?.text(run) ?? source ?? UNKNOWN);
  const convert = (value: unknown): Datum => {
    if (Array.isArray(value)) return listOf(value.map(convert));
    if (value instanceof Map) return dictOf([...value].map(([key, each]) => [String(key), convert(each)]));
    return value === null ? NULL : typeof value === 'boolean' ? { kind: 'boolean', value } : textDatum(String(value));
  };
  if (text.startsWith('${')) return UNKNOWN;
  const { parseYaml } = await import('../../../readers/dbt/parseYaml');
  const { value } = cached(
    cached(parsedFiles, run.linker, () => new Map()),
    text,
    () => parseYaml(text),
  );
  // The script would fail on a malformed file too. What it takes from it stays unknown.
  return value === undefined ? UNKNOWN : convert(value);
}
