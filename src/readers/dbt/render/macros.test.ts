import { describe, expect, test } from 'vitest';
import { DIALECT_NAMES } from '../../../model/dialectNames';
import { columnEdges, lineageOf, tableEdges } from '../../../testing/lineageOf';

const T = "{{ ref('t') }}";
const EACH = "{% for c in adapter.get_columns_in_relation(ref('t')) %}";

const read = (model, options = undefined) =>
  lineageOf(
    {
      'dbt_project.yml': 'name: p',
      'models/t.sql': 'select 1 as a, 2 as b, 3 as x_c',
      'models/u.sql': 'select 1 as b, 2 as d',
      'models/m.sql': model,
    },
    options,
  );
/** As `a>b`, for `t.a -> m.b`. */
const brief = (lineage) => columnEdges(lineage).join(' ').replaceAll('t.', '').replaceAll(' -> m.', '>');
const codes = ({ problems }) => [...new Set(problems.map(({ code }) => code))].sort();

const STAND_INS = [
  [`select {{ dbt_utils.star(ref('t'), except=['A'], relation_alias='z') }} from ${T} z`, 'b>b x_c>x_c'],
  [`select {{ dbt_utils.generate_surrogate_key(['a', 'b']) }} as k from ${T}`, 'a>k b>k'],
  [
    `select {{ dbt_utils.surrogate_key('a', 'b') }} as k, {{ dbt_utils.safe_add(['a']) }} as s from ${T}`,
    'a>k a>s b>k',
  ],
  [`select {{ dbt_utils.safe_divide('a', 'b') }} as r from ${T} {{ dbt_utils.group_by(1) }}`, 'a>r b>r'],
  [`select {{ dbt_utils.pivot('a', ['on', 'n 2'], then_value='b') }} from ${T}`, 'a>n 2 a>on b>n 2 b>on'],
  ["{{ dbt_utils.union_relations([ref('t'), ref('u')], exclude=['a']) }}", 'b>b x_c>x_c u.b>b u.d>d'],
  ["{{ dbt_utils.deduplicate(ref('t'), 'a', 'b desc') }}", 'a>a b>b x_c>x_c'],
  [`{{ dbt_utils.date_spine('day', "(select min(a) from " ~ ref('t') ~ ")", '1') }}`, 'a>date_day'],
  [`select {{ dbt.dateadd('day', 1, 'a') }} as p, {{ datediff('a', 'b', 'day') }} as q from ${T}`, 'a>p a>q b>q'],
  [`select {{ dbt.date_trunc('week', 'a') }} as p, {{ dbt.last_day('b', 'month') }} as q from ${T}`, 'a>p b>q'],
  [`select {{ dbt.safe_cast('a', dbt.type_string()) }} as p, {{ dbt.right('b', 1) }} as q from ${T}`, 'a>p b>q'],
  [`select {{ dbt.listagg('a', "','", 'order by b') }} as p, {{ dbt.current_timestamp() }} as q from ${T}`, 'a>p b>p'],
  [`select {{ dbt.concat(['a', dbt.replace('b', "'x'", "''")]) }} as p from ${T}`, 'a>p b>p'],
  [`select {{ dbt_date.week_start('a') }} as p from ${T}`, 'a>p'],
  [
    `select {{ fivetran_utils.fill_staging_columns(adapter.get_columns_in_relation(ref('t')),
      [{'name': 'a', 'alias': 'p'}, {'name': 'b'}]) }} {{ fivetran_utils.source_relation() }} from ${T}`,
    'a>p b>b',
  ],
  ["{{ automate_dv.hub(src_pk='a', src_nk=['b'], src_extra_columns=none, source_model='t') }}", 'a>a b>b'],
  [`{{ automate_dv.stage(false, 't', {'k': ['p', 'b']}, {'p': 'a', 'origin': '!web'}) }}`, 'a>k a>p b>k'],
];

describe('a common macro whose package is absent', () => {
  test.each(STAND_INS)('has its lineage: %s', async (model, expected) => {
    const lineage = await read(model);
    expect([brief(lineage), codes(lineage)]).toEqual([expected, []]);
    expect(lineage.columnEdges.every(({ confidence }) => confidence === 1)).toBe(true);
  });

  test.each(DIALECT_NAMES)('parses as %s', async (dialect) => {
    const models = STAND_INS.map(([model], index) => [`models/m${index}.sql`, model]);
    const files = {
      'models/t.sql': 'select * from s',
      'models/u.sql': 'select * from s',
      ...Object.fromEntries(models),
    };
    const lineage = await lineageOf(files, { dialect });
    expect(lineage.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

describe('a loop over a model’s columns', () => {
  test.each([
    [`select ${EACH}{{ c.name }}{{ ',' if not loop.last }}{% endfor %} from ${T}`, 'a>a b>b x_c>x_c'],
    [
      `select 1 as n ${EACH}, max(z.{{ c.name }}) as top_{{ c.name }}{% endfor %} from ${T} z`,
      'a>top_a b>top_b x_c>top_x_c',
    ],
    [
      `select 1 as n ${EACH}{% if c.name | lower not in ['a'] %}, {{ c.name }}{% endif %}{% endfor %} from ${T}`,
      'b>b x_c>x_c',
    ],
    [`select 1 as n ${EACH}{% if c.name.startswith('x_') %}, {{ c.name }}{% endif %}{% endfor %} from ${T}`, 'x_c>x_c'],
    [
      `select 1 as n ${EACH}, {{ 'a + b as s' if c.name == 'a' else c.name }}{% endfor %} from ${T}`,
      'a>s b>b b>s x_c>x_c',
    ],
    [`select {{ dbt_utils.star(ref('t'), except=['b'], prefix='t_') }} from ${T}`, 'a>t_a x_c>t_x_c'],
    ["{{ dbt_utils.unpivot(ref('t'), exclude=['a']) }}", 'a>a b>value x_c>value'],
    [
      `select {{ dbt_utils.generate_surrogate_key(dbt_utils.get_filtered_columns_in_relation(ref('t'), ['a'])) }} as k from ${T}`,
      'b>k x_c>k',
    ],
  ])('is followed, with a warning: %s', async (model, expected) => {
    const lineage = await read(model);
    expect([brief(lineage), codes(lineage)]).toEqual([expected, ['dbt-needs-warehouse']]);
  });
});

describe('an unknown macro', () => {
  test.each([
    [`select {{ pkg.convert('a', 'day', zone='Europe/Oslo', by=['max(b)']) }} as p from ${T}`, 'a>p b>p'],
    [`select {{ outer(inner('a')) }} as p from ${T}`, 'a>p'],
    ["{{ pkg.latest(ref('t'), key='a') }}", 'a>a b>b x_c>x_c'],
    ["{{ pkg.load({'source_model': 'u'}) }}", 'u.b>b u.d>d'],
    [`with f as (select a from ${T}) {{ audit(cte='f') }}`, 'a>a'],
    ["with f as ({{ pkg.merge([ref('t'), ref('u')]) }}) select d from f", 'u.d>d'],
    ["select a from {{ pkg.sampled(ref('t')) }} z", 'a>a'],
    [`select {{ pkg.fields(ref('t')) }} from ${T}`, 'a>a b>b x_c>x_c'],
    [`select cast(a as {{ pkg.type_text() }}) as p from ${T}`, 'a>p'],
  ])('is guessed from its arguments: %s', async (model, expected) => {
    const lineage = await read(model);
    expect([brief(lineage), codes(lineage)]).toEqual([expected, ['dbt-unknown-macro']]);
    expect(lineage.columnEdges.every(({ confidence, reason }) => confidence < 1 && reason)).toBe(true);
  });

  test('lowers the confidence of its own column alone', async () => {
    const lineage = await read(`{{ setup() }} select a, {{ f('b') }} as p from ${T} where {{ g() }} {{ dev_limit() }}`);
    const confidences = Object.fromEntries(lineage.columnEdges.map(({ to, confidence }) => [to.column, confidence]));
    expect(confidences).toEqual({ a: 1, p: 0.5 });
  });

  test('keeps the edge from a table that it was given', async () => {
    const lineage = await read(`select a from ${T} {{ pkg.join_to(ref('u')) }}`);
    expect(tableEdges(lineage)).toEqual(['t -> m', 'u -> m']);
  });

  test('is an error where nothing tells what it reads', async () => {
    const lineage = await read('{{ pkg.everything() }}');
    expect(codes(lineage)).toEqual(['dbt-unknown-macro', 'dbt-unknown-tables']);
    expect(lineage.datasets.find(({ id }) => id === 'm').columns.map(({ name }) => name)).not.toContain('_c0');
  });
});

describe('a value from the warehouse', () => {
  test('changes nothing inside a string', async () => {
    const lineage = await read(`{% set last = run_query('select 1').columns[0].values()[0] %}
      {% if last is none %}broken{% else %}select a from ${T} where b > '{{ last }}'{% endif %}`);
    expect([brief(lineage), codes(lineage)]).toEqual(['a>a', []]);
  });

  test('leaves a pivot’s columns open', async () => {
    const lineage = await read(
      `select {{ dbt_utils.pivot('a', dbt_utils.get_column_values(ref('t'), 'a'), then_value='b') }} from ${T}`,
    );
    expect([brief(lineage), codes(lineage)]).toEqual(['a>* b>*', ['dbt-needs-warehouse']]);
  });

  test('that names tables by pattern is answered from the project, as a guess', async () => {
    const lineage = await read(
      "{{ dbt_utils.union_relations(dbt_utils.get_relations_by_prefix(target.schema, 'u')) }}",
    );
    expect([tableEdges(lineage), codes(lineage)]).toEqual([['u -> m'], ['dbt-needs-warehouse']]);
    expect(lineage.tableEdges[0].confidence).toBeLessThan(1);
  });
});
