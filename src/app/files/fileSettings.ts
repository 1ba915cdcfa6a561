import { changeSettings } from '../project/choices';

/** An empty value takes the key away. */
function withEntry(record: Record<string, string> = {}, key: string, value: string): Record<string, string> {
  const others = Object.entries(record).filter(([name]) => name !== key);
  return Object.fromEntries(value ? [...others, [key, value]] : others);
}

/** For a file, a folder or, without a path, the project. An empty name goes back to detection. */
export function setDialect(path: string | undefined, name: string): Promise<void> {
  return changeSettings(({ dialects }) =>
    path === undefined ? { dialect: name || undefined } : { dialects: withEntry(dialects, path, name) },
  );
}

export function setVariable(name: string, value: string): Promise<void> {
  return changeSettings(({ variables }) => ({ variables: withEntry(variables, name, value) }));
}

/** The `.gitignore` pattern for exactly this path. */
function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]]| $/g, '\\$&')}`;
}

export function exclude(path: string): Promise<void> {
  return changeSettings(({ ignore = [] }) => ({ ignore: [...ignore, patternFor(path)] }));
}

/** Takes back the patterns for a path and for anything under it. */
export function include(path: string): Promise<void> {
  return changeSettings(({ ignore = [] }) => ({ ignore: ignore.filter((pattern) => !isPatternUnder(pattern, path)) }));
}

export function isPatternUnder(pattern: string, path: string): boolean {
  return `${pattern}/`.startsWith(`${patternFor(path)}/`);
}
