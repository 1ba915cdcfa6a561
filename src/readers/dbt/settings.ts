/** Lenient access to parsed YAML and JSON, in which anything may be missing or of the wrong type. */
import type { Dict, Value } from '../../sql/jinja/value';

export function at(value: Value, ...path: string[]): Value {
  return path.reduce((inner, key) => (inner instanceof Map ? inner.get(key) : undefined), value);
}

/** A string or a number as text, unless it is blank. */
export function textAt(value: Value, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  return typeof found === 'string' || typeof found === 'number' ? String(found).trim() || undefined : undefined;
}

/** Where a list is expected, a single value is a list of one. */
export function listAt(value: Value, ...path: string[]): Value[] {
  const found = at(value, ...path) ?? [];
  return Array.isArray(found) ? found : [found];
}

export function dictAt(value: Value, ...path: string[]): Dict {
  const found = at(value, ...path);
  return found instanceof Map ? found : new Map();
}

/** Lays one level of dbt configuration over another. Hooks and tags add up, and anything else is replaced. */
export function configure(config: Dict, settings: Iterable<[Value, Value]>): Dict {
  for (const [written, value] of settings) {
    const key = String(written).replace(/^\+/, '').replace('-hook', '_hook');
    const addsUp = key === 'pre_hook' || key === 'post_hook' || key === 'tags';
    config.set(key, addsUp ? listAt(config, key).concat(listAt(value)) : value);
  }
  return config;
}
