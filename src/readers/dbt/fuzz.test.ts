import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineageOf } from '../../testing/lineageOf';
import { mutantsOf } from '../../testing/mutantsOf';

const PROJECT = {
  'dbt_project.yml': `name: shop
profile: shop
vars: { kinds: [a, b], from: "{{ ref('seed') }}" }
dispatch: [{ macro_namespace: kit, search_order: [shop] }]
models: { shop: { +schema: "{{ env_var('S', 's') }}", +post-hook: "insert into log select id from {{ this }}" } }`,
  'profiles.yml': 'shop: { target: dev, outputs: { dev: { type: snowflake } } }',
  'seeds/seed.csv': 'id,"kind"\n1,a\n',
  'models/props.yml': `sources:
  - name: raw
    tables: [{ name: t, identifier: tt, columns: &c [{ name: id, description: "{{ doc('d') }}" }] }]
models: [{ name: a, columns: *c, versions: [{ v: 1 }] }]`,
  'macros/m.sql': `{% macro pick(cols, n=2) -%}{% set ns = namespace(s='') %}
{% for c in cols | map('upper') | list if c[:1] != 'X' %}{% set ns.s = ns.s ~ c ~ ', ' %}{% endfor %}
{{ return('%s %s' % (ns.s, n * 2)) }}{%- endmacro %}`,
  'models/a.sql': `{{ config(alias='aa', materialized='incremental') }}
select {{ pick(var('kinds')) }} as n, {{ kit.f('id') }} as f, {{ dbt_utils.star(source('raw', 't'), except=['id']) }}
{% for c in adapter.get_columns_in_relation(this) if c.name.startswith('x') %}, {{ c.name }}{% endfor %}
from {{ var('from') }} {% if is_incremental() %}where id > (select max(id) from {{ this }}){% endif %}`,
  'snapshots/s.sql': "{% snapshot s %}{{ config(target_schema='h') }} select * from {{ ref('a') }}{% endsnapshot %}",
  'target/manifest.json': JSON.stringify({
    nodes: {
      'model.kit.k': {
        resource_type: 'model',
        name: 'k',
        schema: 'x',
        compiled_code: 'select\n"a" from b',
        config: {},
      },
      'model.kit.r': { resource_type: 'model', name: 'r', raw_code: "select a from {{ ref('k') }}" },
    },
  }),
};
const SCRAPS = [
  '{{',
  '}}',
  '{%',
  '%}',
  '{#',
  "'",
  '"',
  '(',
  ')',
  '[',
  ']',
  '{',
  ':',
  ',',
  '*',
  '\n',
  '-',
  '${gap:0}',
  '__proto__',
  'null',
];

const damagedFile = fc
  .constantFrom(...Object.keys(PROJECT))
  .chain((path) => mutantsOf([PROJECT[path]], SCRAPS).map((text) => ({ [path]: text })));

test('reads a mutated dbt project with no failure, and no position outside a file', async () => {
  const property = fc.asyncProperty(fc.array(damagedFile, { minLength: 1, maxLength: 2 }), async (damaged) => {
    const files = Object.assign({}, PROJECT, ...damaged);
    const { problems, jobs, columnEdges } = await lineageOf(files);
    expect(problems.filter(({ code }) => code === 'reader-failed')).toEqual([]);
    for (const { file, line } of problems) expect(line).toBeLessThanOrEqual(files[file].split('\n').length);
    const fileOf = new Map(jobs.map(({ id, file }) => [id, file]));
    for (const { span = [0, 0], file, job } of [...jobs, ...columnEdges]) {
      expect(span[0] >= 0 && span[0] <= span[1] && span[1] <= files[file ?? fileOf.get(job)].length).toBe(true);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
