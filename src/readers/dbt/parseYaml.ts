import { CORE_SCHEMA, load, mergeTag, realMapTag, YAMLException } from 'js-yaml';
import type { Finding } from '../../model/reading';
import type { Value } from '../../sql/jinja/value';

const SCHEMA = CORE_SCHEMA.withTags(realMapTag, mergeTag);
const MOST_VALUES = 2_000_000;

/** Mappings become Maps. As in dbt, a repeated key takes its last value. */
export function parseYaml(text: string): { value?: Value; findings: Finding[] } {
  if (!/^\s*[^#\s]/m.test(text)) return { findings: [] };
  try {
    const value = load(text, { schema: SCHEMA, json: true, maxTotalMergeKeys: MOST_VALUES }) as Value;
    if (!text.includes('*') || fits(value)) return { value, findings: [] };
    return { findings: [{ code: 'dbt-yaml-limit', params: { most: String(MOST_VALUES) }, offset: 0 }] };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const offset = Math.min(error.mark?.position ?? 0, text.length);
    return { findings: [{ code: 'malformed-file', params: { format: 'YAML' }, offset }] };
  }
}

/** With aliases, a few lines can stand for billions of values. */
function fits(root: Value): boolean {
  const waiting = [root];
  for (let count = 0; waiting.length > 0; count++) {
    if (count + waiting.length > MOST_VALUES) return false;
    const value = waiting.pop();
    if (value instanceof Map) for (const [key, item] of value) waiting.push(key, item);
    else if (Array.isArray(value)) for (const item of value) waiting.push(item);
  }
  return true;
}
