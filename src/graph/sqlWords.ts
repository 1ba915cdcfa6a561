import { wordSet } from '../model/wordSet';

export interface SqlToken {
  /** Without what reformatting changes: needless quotes and letter case. */
  word: string;
  start: number;
  end: number;
}

const HASH_COMMENTS = wordSet('mysql mariadb doris starrocks bigquery');
const PLAIN_BACKSLASH = wordSet('postgresql greenplum gauss oracle tsql trino presto athena flink duckdb ansi');

const TOKEN = tokenPattern('--', String.raw`(?:[^'\\]|\\[\s\S])*`);
const TOKEN_WITH_HASH_COMMENTS = tokenPattern('(?:--|#)', String.raw`(?:[^'\\]|\\[\s\S])*`);
const TOKEN_WITH_PLAIN_BACKSLASH = tokenPattern('--', "[^']*");

/** The tokens of some SQL, without spaces and comments. */
export function sqlTokens(sql: string, dialect = ''): SqlToken[] {
  const usual = PLAIN_BACKSLASH.has(dialect) ? TOKEN_WITH_PLAIN_BACKSLASH : TOKEN;
  const tokens: SqlToken[] = [];
  for (const { 1: token, index } of sql.matchAll(HASH_COMMENTS.has(dialect) ? TOKEN_WITH_HASH_COMMENTS : usual)) {
    if (token === undefined) continue;
    const word = token.startsWith("'") || token.startsWith('"') ? unquoted(token) : token.toLowerCase();
    tokens.push({ word, start: index, end: index + token.length });
  }
  return tokens;
}

export function sqlWords(sql: string): string[] {
  return sqlTokens(sql).map(({ word }) => word);
}

export function normalSql(sql: string): string {
  return sqlWords(sql).join(' ');
}

/** Also without its table's alias, where it uses just one: `o.price * o.count` says no more than `price * count`. */
export function normalExpression(expression: string): string {
  const words = sqlWords(expression);
  const isQualifier = (at: number) => words[at + 1] === '.' && words[at - 1] !== '.' && /^\p{L}/u.test(words[at] ?? '');
  if (new Set(words.filter((_, at) => isQualifier(at))).size > 1) return words.join(' ');
  return words.filter((_, at) => !isQualifier(at) && !isQualifier(at - 1)).join(' ');
}

/** Only in lower case, since in some dialects `"A"` is a string. */
function unquoted(token: string): string {
  return /^"[a-z_][a-z\d_]*"$/.test(token) ? token.slice(1, -1) : token;
}

/** It matches comments too, and captures only tokens. */
function tokenPattern(lineComment: string, stringBody: string): RegExp {
  const comment = String.raw`${lineComment}[^\n]*|/\*[\s\S]*?(?:\*/|$)`;
  return new RegExp(String.raw`${comment}|('${stringBody}'|"[^"]*"|[\p{L}\p{N}_$]+|[^\s\x60;])`, 'gu');
}
