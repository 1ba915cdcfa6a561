import { CORE_SCHEMA, load, Type, YAMLException } from 'js-yaml';
import type { Finding } from '../../model/reading';
import type { Value } from '../../sql/jinja/value';
import { MOST_VALUES, valueOfData } from './valueOfData';

const MERGE_KEY = new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' });
const SCHEMA = CORE_SCHEMA.extend({ implicit: [MERGE_KEY] });

/** As in dbt, a repeated key takes its last value. */
export function parseYaml(text: string): { value?: Value; findings: Finding[] } {
  try {
    return { value: valueOfData(load(text, { schema: SCHEMA, json: true })), findings: [] };
  } catch (error) {
    if (!(error instanceof YAMLException)) {
      return { findings: [{ code: 'dbt-yaml-limit', params: { most: String(MOST_VALUES) }, offset: 0 }] };
    }
    const offset = Math.min(error.mark?.position ?? 0, text.length);
    return { findings: [{ code: 'malformed-file', params: { format: 'YAML' }, offset }] };
  }
}
