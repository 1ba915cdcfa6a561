import type { Settings } from '../../model/settings';

/** Lays a dropped settings file over a project's own, and loses none of them. `prefix` is that of the file's folder. */
export function withSettingsFile(own: Settings, dropped: Settings, prefix: string): Settings {
  const dialects = Object.entries(dropped.dialects ?? {}).map(([path, name]) => [prefix + path, name]);
  if (prefix && dropped.dialect) dialects.push([prefix.slice(0, -1), dropped.dialect]);
  const corrections = [...(own.corrections ?? []), ...(dropped.corrections ?? [])];
  return {
    dialect: (prefix ? undefined : dropped.dialect) ?? own.dialect,
    dialects: { ...own.dialects, ...Object.fromEntries(dialects) },
    variables: { ...own.variables, ...dropped.variables },
    schema: { ...own.schema, ...dropped.schema },
    ignore: [...new Set([...(own.ignore ?? []), ...(dropped.ignore ?? []).map((each) => within(prefix, each))])],
    corrections: [...new Map(corrections.map((correction) => [JSON.stringify(correction), correction])).values()],
  };
}

/** As in `.gitignore`, a pattern with a slash before its end is anchored, and any other matches at every depth. */
function within(prefix: string, pattern: string): string {
  if (!prefix) return pattern;
  const negation = pattern.startsWith('!') ? '!' : '';
  const body = pattern.slice(negation.length);
  return `${negation}/${prefix}${/\/./.test(body) ? body.replace(/^\//, '') : `**/${body}`}`;
}
