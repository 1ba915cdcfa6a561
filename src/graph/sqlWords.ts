const TOKEN = /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|'(?:[^'\\]|\\[\s\S])*'|"[^"]*"|[\p{L}\p{N}_$]+|[^\s`;]/gu;

/** The tokens of some SQL, without what reformatting changes: spaces, comments, needless quotes and letter case. */
export function sqlWords(sql: string): string[] {
  return (sql.match(TOKEN) ?? [])
    .filter((token) => !token.startsWith('--') && !token.startsWith('/*'))
    .map((token) => (token.startsWith("'") || token.startsWith('"') ? unquoted(token) : token.toLowerCase()));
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
