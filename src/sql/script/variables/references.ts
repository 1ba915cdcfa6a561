import type { DialectName } from '../../../model/dialectNames';
import { BLANK, namesSecret } from '../../../model/secrets';
import { type Variables, withoutNamespace } from './Variables';

/** Each way of writing a reference to a text variable. Every alternative captures under its own name. */
export const REFERENCE = [
  /[$#&]\{(?<braced>[^{}\r\n]{1,200})\}/,
  /\$\((?<sqlcmd>[A-Za-z_]\w*)\)/,
  /\$\[(?<date>[^[\]\r\n]{1,100})\]/,
  /\$(?<![$A-Za-z\d]\$|\$_\$)(?<shell>[A-Za-z_]\w*)(?![\w$])/,
  /&(?<!&&)&?(?<sqlplus>\w+)(?<dots>\.{0,2})/,
  /:(?<![:\w\])"'`]:)(?:(?<psql>[A-Za-z_]\w*)|'(?<psqlString>\w+)'|"(?<psqlName>\w+)")/,
  /@(?<!@@)(?<azkaban>[A-Za-z_][\w.]{0,100})@(?!@)/,
  /\{(?<!\{\{)(?<format>[A-Za-z_]\w*)\}/,
  /\{\{ *\.?(?<mustache>[A-Za-z_][\w.]*) *\}\}/,
  /%\((?<pyformat>\w+)\)s/,
  /(?<positional>%[sd])\b/,
]
  .map((form) => form.source)
  .join('|');

export interface Surroundings {
  variables: Variables;
  dialect: DialectName;
  inString: boolean;
}

/** What stands before a table's name, and before a value. */
const BEFORE_TABLE = /(?:\b(?:FROM|JOIN|(?:INSERT|MERGE)\s+INTO|TABLE|UPDATE|VIEW|EXISTS|SCHEMA|USE)\s+|\w\.)$/i;
const BEFORE_VALUE = /(?:[=<>(,+*/|_-]|\b(?:WHERE|AND|OR|SELECT|THEN|ELSE|WHEN|BETWEEN|LIKE|INTO|BY))\s*$/i;

/** Where `:x` is a variable of the procedural language, and where `$x` is the server's own. */
const HAS_BINDS: DialectName[] = ['oracle', 'gauss', 'snowflake'];
const HAS_DOLLAR_NAMES: DialectName[] = ['snowflake', 'tsql', 'duckdb'];

/**
 * The text to put in place of a reference: its value, or else `${name}`. Undefined where it is better left alone,
 * since forms such as `a&b` and `:x` are also SQL, and in a string almost anything is just text.
 */
export function replacementFor(match: RegExpExecArray, { variables, dialect, inString }: Surroundings) {
  const form = match.groups ?? {};
  const before = () => match.input.slice(Math.max(0, match.index - 24), match.index);
  const after = match.input[match.index + match[0].length];
  const resolve = (name: string, isSurelyOne: boolean, fallback?: string) => {
    const value = variables.valueOf(name) ?? fallback;
    if (value !== undefined && inString && namesSecret(name)) return BLANK;
    if (value !== undefined || !isSurelyOne) return value;
    variables.unresolved.add(withoutNamespace(name));
    return `\${${withoutNamespace(name)}}`;
  };

  if (form.braced !== undefined) {
    const [, name = form.braced, fallback] = /^\s*([\w.:]+?)\s*(?::-|:?=)(.*)$/.exec(form.braced) ?? [];
    return resolve(inString ? name.trim().replaceAll("'", '') : name.trim(), true, fallback);
  }
  if (form.sqlplus !== undefined) {
    if (dialect !== 'oracle' && /\w$/.test(before()) && !/_$/.test(before())) return undefined;
    const isSurelyOne = dialect === 'oracle' || BEFORE_TABLE.test(before()) || BEFORE_VALUE.test(before());
    const value = resolve(form.sqlplus, isSurelyOne && !inString);
    // In SQL*Plus the first dot only ends the variable's name.
    const dots = dialect === 'oracle' || form.dots === '..' ? form.dots?.slice(1) : form.dots;
    return value === undefined ? undefined : value + dots;
  }
  // After an operand, `%` is the remainder.
  if (form.positional !== undefined) return !inString && BEFORE_VALUE.test(before()) ? '?' : undefined;
  if (form.shell !== undefined) return resolve(form.shell, !inString && !HAS_DOLLAR_NAMES.includes(dialect));
  const plain = form.sqlcmd ?? form.date ?? form.azkaban ?? form.format ?? form.mustache ?? form.pyformat;
  if (plain !== undefined) return resolve(plain, !inString);

  if (inString || HAS_BINDS.includes(dialect)) return undefined;
  if (form.psqlString !== undefined) return `'${resolve(form.psqlString, true)?.replaceAll("'", "''")}'`;
  if (form.psqlName !== undefined) return `"${resolve(form.psqlName, true)?.replaceAll('"', '""')}"`;
  const name = form.psql ?? '';
  return resolve(name, (after === '.' && !/^(?:new|old)$/i.test(name)) || BEFORE_TABLE.test(before()));
}
