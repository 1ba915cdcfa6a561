import ignore from 'ignore';

/** Makes the test for a project's `ignore` patterns. Paths are relative, and a folder's ends in a slash. */
export function ignoredBy(patterns: readonly string[] = []): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  return (path) => rules.ignores(path);
}
