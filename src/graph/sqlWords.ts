const TOKEN = /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|'(?:[^'\\]|\\[\s\S])*'|"[^"]*"|[\p{L}\p{N}_$]+|[^\s`;]/gu;

/** The tokens of some SQL, without what reformatting changes: spaces, comments, backticks and letter case. */
export function sqlWords(sql: string): string[] {
  return (sql.match(TOKEN) ?? [])
    .filter((token) => !token.startsWith('--') && !token.startsWith('/*'))
    .map((token) => (token.startsWith("'") || token.startsWith('"') ? token : token.toLowerCase()));
}

export function normalSql(sql: string): string {
  return sqlWords(sql).join(' ');
}
