import type { Variables } from './Variables';

/** The commands that set a text variable, up to the start of its value. */
export const DEFINITION = [
  /\bSET\s+(?<hive>(?:\w+:)?[A-Za-z_][\w.]*)[ \t]*=/,
  /(?:\\set|:setvar|\bDEF(?:INE)?|!define)[ \t]+(?<client>\w+)[ \t]*=?/,
  /(?:\\unset|\bUNDEF(?:INE)?)[ \t]+(?<unset>\w+)/,
]
  .map((form) => form.source)
  .join('|');

/** A server's own settings, which no script uses as text. */
const SETTING = /^(?:hive|spark|mapred|mapreduce|tez|parquet|orc|io|dfs|yarn)\./;
/** Hive's SET runs to the semicolon, even over lines, unless it was forgotten and a statement follows. */
const HIVE_VALUE =
  /(?:(?!--)[^;\r\n]|(?:--.*)?[\r\n]+(?![\r\n]|\s*(?:SET|USE|INSERT|CREATE|DROP|WITH|SELECT|ALTER|SOURCE)\b)){0,5000}/iy;
const LINE_VALUE = /.*/y;

export function valuePattern(match: RegExpExecArray): RegExp {
  return match.groups?.hive === undefined ? LINE_VALUE : HIVE_VALUE;
}

/** Applies a definition, whose value has had its own references replaced. */
export function define(match: RegExpExecArray, written: string, variables: Variables, offset: number): void {
  const { hive, client, unset } = match.groups ?? {};
  const value = written.trim();
  if (unset !== undefined) variables.set(unset, undefined, offset);
  else if (client !== undefined) {
    // What a shell command prints is not known here.
    if (value.includes('`')) return;
    const isPsql = match[0].startsWith('\\');
    variables.set(isPsql ? client : client.toLowerCase(), isPsql ? psqlValue(value) : unquoted(value), offset);
  } else if (hive !== undefined && !SETTING.test(hive)) {
    const [, namespace = 'hiveconf', name = ''] = /^(?:(\w+):)?(.*)/.exec(hive) ?? [];
    variables.set(`${namespace}:${name}`, value, offset);
    // `${x}` means the hivevar where there is one, and `SET x='${x}'` must not quote it twice.
    const yields = namespace === 'hiveconf' && (variables.isSet(`hivevar:${name}`) || /^(['"]).*\1$/s.test(value));
    if (!yields || variables.valueOf(name) === undefined) {
      if (!value.includes(`\${${name}}`)) variables.set(name, value, offset);
    }
  }
}

/** psql joins the arguments of `\set`, each without its quotes. */
function psqlValue(written: string): string {
  const parts = written.replace(/\s--\s.*/, '').match(/'(?:[^'\\]|''|\\.)*'|[^\s']+/g) ?? [];
  return parts.map((part) => (part.startsWith("'") ? part.slice(1, -1).replace(/['\\](')/g, '$1') : part)).join('');
}

function unquoted(written: string): string {
  return /^(['"])(.*)\1/.exec(written)?.[2] ?? (written.split(/[\s;]/, 1)[0] as string);
}
