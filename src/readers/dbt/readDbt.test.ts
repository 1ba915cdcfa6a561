import { describe, expect, test } from 'vitest';
import { columnEdges, influences, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const SOURCES = `
sources:
  - name: shop
    database: lake
    schema: raw
    tables: [{ name: orders, identifier: order_rows }, { name: user }]`;
const ORDERS = "{{ source('shop', 'orders') }}";

const project = (files, options = undefined) =>
  lineageOf({ 'dbt_project.yml': 'name: shop', 'models/sources.yml': SOURCES, ...files }, options);
const ids = ({ datasets }) => datasets.map(({ id }) => id).filter((id) => !id.startsWith('raw.'));
const dataset = ({ datasets }, id) => datasets.find((candidate) => candidate.id === id);

describe('names', () => {
  test('come from the file, an alias and a stated schema, the nearest setting first', async () => {
    const lineage = await project({
      'dbt_project.yml': 'name: shop\nmodels: { shop: { marts: { +schema: mart, deep: { schema: low } } } }',
      'macros/names.sql': '{% macro generate_schema_name(name, node) %}elsewhere{% endmacro %}',
      'models/props.yml': 'models: [{ name: c, config: { alias: c_yaml } }, { name: d, config: { alias: lost } }]',
      'models/a.sql': `select id from ${ORDERS}`,
      'models/marts/b.sql': "select id from {{ ref('a') }}",
      'models/marts/deep/c.sql': "select id from {{ ref('b') }}",
      'models/marts/d.sql': "{% set n = 'own' %}{{ config(alias=n ~ '_d', schema=n) }} select id from {{ ref('c') }}",
      'models/e.sql': "{{ config({'materialized': 'ephemeral', 'enabled': false}) }} select id from {{ ref('d') }}",
    });
    expect(tableEdges(lineage)).toEqual([
      'a -> mart.b',
      'low.c_yaml -> own.own_d',
      'mart.b -> low.c_yaml',
      'own.own_d -> e',
      'raw.order_rows -> a',
    ]);
    expect(problems(lineage)).toEqual([]);
  });

  test('may be set by a macro', async () => {
    const lineage = await project({
      'macros/m.sql': "{% macro build(n) %}{{ config(schema='s', alias=n) }} select 1 as x{% endmacro %}",
      'models/a.sql': "{{ build('t') }}",
      'models/b.sql': "select x from {{ ref('a') }}",
    });
    expect(columnEdges(lineage)).toEqual(['s.t.x -> b.x']);
  });

  test('keep a model apart from a CTE of the same name, and from a source that ends in it', async () => {
    const lineage = await project({
      'models/user.sql': "select id from {{ source('shop', 'user') }}",
      'models/b.sql': "with user as (select 1 as id) select {{ ref('user') }}.id from{{ ref('user') }}where id > 0",
    });
    expect(columnEdges(lineage)).toEqual(['raw.user.id -> user.id', 'user.id -> b.id']);
  });

  test('leave out the target’s database and schema', async () => {
    const lineage = await project({
      'models/a.sql': 'select 1 as x',
      'models/b.sql': `select x from {{ target.database }}.{{ target.schema }}.a
        union all select x from {{ target.schema }}_old.a
        union all select x from {{ api.Relation.create('lake', 'raw', 'user') }}`,
    });
    expect(tableEdges(lineage)).toEqual(['a -> b', 'old.a -> b', 'raw.user -> b']);
  });

  test('follow the versions of a model', async () => {
    const lineage = await project({
      'models/v.yml': 'models: [{ name: a, latest_version: 1, versions: [{ v: 1 }, { v: 2, defined_in: next }] }]',
      'models/a_v1.sql': 'select 1 as x',
      'models/next.sql': 'select 2 as x',
      'models/b.sql': "select x from {{ ref('a') }}",
      'models/c.sql': "select x from {{ ref('a', v=2) }}",
    });
    expect(tableEdges(lineage)).toEqual(['a_v1 -> b', 'a_v2 -> c']);
  });

  test('stand as written, with a problem, where nothing declares them', async () => {
    const lineage = await project({ 'models/a.sql': "select 1\nfrom {{ ref('gone') }}, {{ source('s', 't') }}" });
    expect(tableEdges(lineage)).toEqual(['gone -> a', 's.t -> a']);
    expect(problems(lineage)).toEqual(['models/a.sql:2 dbt-not-found', 'models/a.sql:2 dbt-not-found']);
  });

  test('may be __proto__', async () => {
    const lineage = await project({
      'dbt_project.yml': 'name: shop\nvars: { __proto__: x }',
      'models/__proto__.sql': `select {{ var('__proto__') }} from ${ORDERS}`,
      'models/constructor.sql': "select x from {{ ref('__proto__') }}",
    });
    expect(columnEdges(lineage)).toEqual(['__proto__.x -> constructor.x', 'raw.order_rows.x -> __proto__.x']);
  });
});

describe('variables', () => {
  test('come from the project, then from the options, then from a default', async () => {
    const lineage = await project(
      {
        'dbt_project.yml': `name: shop\nvars: { a: one, shop: { table: "${ORDERS}" } }`,
        'models/m.sql': `select {{ var('a') }}, {{ var('b', 'x') }}, {{ env_var('C', 'three') }}
          {% for n in var('list') %}, {{ n }}{% endfor %} from {{ var('table') }}`,
      },
      { variables: { a: 'x', b: 'two', list: '[four]' } },
    );
    expect(dataset(lineage, 'm').columns.map(({ name }) => name)).toEqual(['one', 'two', 'three', 'four']);
    expect(tableEdges(lineage)).toEqual(['raw.order_rows -> m']);
  });

  test('stay in a name as placeholders where nothing gives them', async () => {
    const lineage = await project({
      'models/s.yml': `sources: [{ name: s, schema: "{{ env_var('zone') }}_in", tables: [{ name: t }] }]`,
      'models/m.sql': "select x from {{ source('s', 't') }} where y > {{ var('least') }}",
    });
    expect(columnEdges(lineage)).toEqual(['${zone}_in.t.x -> m.x']);
    expect(lineage.placeholders.map(({ name }) => name).sort()).toEqual(['least', 'zone']);
  });

  test('are switched on where a disabled model waits for them', async () => {
    const lineage = await project({
      'models/m.sql': `{{ config(enabled=var('on', false)) }}
        select a {% if var('on', false) %}, b{% endif %} {% if var('other', false) %}, c{% endif %} from t`,
    });
    expect(columnEdges(lineage)).toEqual(['t.a -> m.a', 't.b -> m.b']);
  });
});

describe('a model', () => {
  test('points its edges at its own text, and at the tag that called a macro', async () => {
    const model = `-- note\nselect\n  id + 1 as next,\n  {{ halved('total') }} as half\nfrom ${ORDERS}`;
    const lineage = await project({
      'macros/m.sql': '{% macro halved(c) %}{{ c }} / 2{% endmacro %}',
      'models/m.sql': model,
    });
    const shown = lineage.columnEdges.map(({ expression, span }) => [expression, model.slice(...span)]).sort();
    expect(shown).toEqual([
      ['id + 1', 'id + 1'],
      ['total / 2', "{{ halved('total') }}"],
    ]);
    expect(lineage.jobs).toMatchObject([{ kind: 'dbt-model', name: 'm', file: 'models/m.sql', confidence: 1 }]);
  });

  test('that is incremental has the lineage of both its builds, in one job', async () => {
    const lineage = await project({
      'models/m.sql': `{{ config(materialized='incremental') }}
        select id, at from {% if is_incremental() %} fresh where at > (select max(at) from {{ this }})
        {% else %} archive {% endif %}`,
    });
    expect(columnEdges(lineage)).toEqual([
      'archive.at -> m.at',
      'archive.id -> m.id',
      'fresh.at -> m.at',
      'fresh.id -> m.id',
    ]);
    expect(influences(lineage)).toEqual(['fresh.at -> m', 'm.at -> m']);
    expect([lineage.jobs.length, dataset(lineage, 'm').kind]).toEqual([1, 'table']);
  });

  test('takes descriptions and types from YAML by name', async () => {
    const lineage = await project({
      'models/docs.md': '{% docs total %}\nWith tax.\n{% enddocs %}',
      'models/m.yml': `models:
        - name: m
          description: Orders.
          columns: [{ name: Total, data_type: int, description: "{{ doc('total') }}" }, { name: stale }]`,
      'models/m.sql': 'select id, total from t',
    });
    expect(dataset(lineage, 'm')).toMatchObject({
      kind: 'view',
      comment: 'Orders.',
      columns: [{ name: 'id' }, { name: 'total', type: 'int', comment: 'With tax.' }],
    });
  });

  test('runs its hooks and its queries', async () => {
    const lineage = await project({
      'dbt_project.yml': `name: shop
on-run-end: ["insert into runs select n from counts"]
models: { +post-hook: ["grant select on {{ this }} to all", { sql: "insert into audit select id from {{ this }}" }] }`,
      'models/m.sql': `{{ config(pre_hook="insert into backup select id from {{ this }}") }}
        {% do run_query('insert into a select id from b') %} select id from t`,
    });
    expect(tableEdges(lineage)).toEqual(['b -> a', 'counts -> runs', 'm -> audit', 'm -> backup', 't -> m']);
  });

  test('yields a problem for an unknown macro in a hook', async () => {
    const lineage = await project({
      'models/m.sql': "select 1 as a\n{{ config(post_hook='{{ kit.archive(this) }}') }}",
    });
    expect(problems(lineage)).toEqual(['models/m.sql:2 dbt-unknown-macro']);
  });

  test('may call a macro that is named like something of dbt’s', async () => {
    const lineage = await project({
      'macros/m.sql': '{% macro schema() %}sales{% endmacro %}',
      'models/m.sql': 'select a from {{ schema() }}.t',
    });
    expect(tableEdges(lineage)).toEqual(['sales.t -> m']);
  });

  test('in Python is traced by table', async () => {
    const lineage = await project({
      'models/a.sql': 'select 1 as x',
      'models/p.py': `def model(dbt, session):
    dbt.config(materialized="table", alias="scores")
    # dbt.ref("old")
    return dbt.ref("a").join(dbt.source("shop", "user"))`,
    });
    expect(tableEdges(lineage)).toEqual(['a -> scores', 'raw.user -> scores']);
  });

  test.each([
    ["select from where {{ ref('a') }} )", 'stray-bracket'],
    ["select x from {{ ref('a') }} {% if %}", 'template-syntax'],
    ["-- {{ ref('a') }}", 'dbt-no-query'],
  ])('that cannot be read, as %s, keeps its table edge', async (model, code) => {
    const lineage = await project({ 'models/a.sql': 'select 1 as x', 'models/m.sql': model });
    expect(lineage.problems).toMatchObject([{ file: 'models/m.sql', severity: 'error', code }]);
    expect(lineage.tableEdges).toMatchObject([{ from: 'a', to: 'm' }]);
    expect(lineage.tableEdges[0].confidence).toBeLessThan(1);
  });
});

describe('other resources', () => {
  test('include seeds, with the columns of their header', async () => {
    const lineage = await project({
      'dbt_project.yml': 'name: shop\nseeds: { shop: { +schema: ref, rates: { +delimiter: ";" } } }',
      'seeds/rates.csv': 'Code;"a;b"\r\nEUR;1\r\n',
      'models/m.sql': "select * from {{ ref('rates') }}",
    });
    expect(columnEdges(lineage)).toEqual(['ref.rates.a;b -> m.a;b', 'ref.rates.code -> m.code']);
  });

  test('include snapshots, in blocks and in YAML', async () => {
    const lineage = await project({
      'snapshots/two.sql': `{% snapshot a %}{{ config(target_schema='past') }} select id from t {% endsnapshot %}
        {% snapshot b %} select id from u {% endsnapshot %}`,
      'snapshots/c.yml': `snapshots: [{ name: c, relation: "ref('b')", config: { schema: past } }]`,
      'models/m.sql': "select dbt_valid_to from {{ ref('a') }}",
    });
    expect(tableEdges(lineage)).toEqual(['b -> past.c', 'past.a -> m', 't -> past.a', 'u -> b']);
    expect(problems(lineage)).toEqual([]);
  });

  test('leave out tests and what dbt generated, and make an analysis a result', async () => {
    const lineage = await project({
      'models/a.sql': 'select 1 as x',
      'tests/t.sql': "select x from {{ ref('a') }}",
      'target/run/shop/a.sql': 'create view db.dev.a as select x from y',
      'analyses/q.sql': "select x from {{ ref('a') }}",
    });
    expect(tableEdges(lineage)).toEqual(['a -> @result']);
  });
});

describe('a folder', () => {
  test('may hold several projects, which share folders and refer to each other', async () => {
    const lineage = await lineageOf({
      'common/s.yml': SOURCES,
      'one/dbt_project.yml': 'name: one\nmodel-paths: [sql, ../common]\nmodels: { +schema: one }',
      'one/sql/a.sql': `select id from ${ORDERS}`,
      'two/dbt_project.yml': 'name: two\nmodels: { +schema: two }',
      'two/models/a.sql': "select id from {{ ref('one', 'a') }}",
      'two/models/b.sql': "select id from {{ ref('a') }}",
      'load.sql': 'insert into raw.order_rows select id from landing',
    });
    expect(tableEdges(lineage)).toEqual([
      'landing -> raw.order_rows',
      'one.a -> two.a',
      'raw.order_rows -> one.a',
      'two.a -> two.b',
    ]);
  });

  test('may hold installed packages, which the project configures', async () => {
    const lineage = await project({
      'dbt_project.yml': 'name: shop\nvars: { ads: { from: clicks } }\nmodels: { ads: { +schema: mine } }',
      'dbt_packages/ads/dbt_project.yml': 'name: ads\nvars: { from: sample }',
      'dbt_packages/ads/models/spend.sql': "{{ config(schema='theirs') }} select cost from {{ var('from') }}",
      'dbt_packages/ads/macros/m.sql': '{% macro twice(c) %}2 * {{ c }}{% endmacro %}',
      'dbt_packages/ads/integration_tests/dbt_project.yml': 'name: trial',
      'dbt_packages/ads/integration_tests/models/x.sql': 'select a from b',
      'models/m.sql': "select {{ ads.twice('cost') }} as c from {{ ref('spend') }}",
    });
    expect(columnEdges(lineage)).toEqual(['clicks.cost -> mine.spend.cost', 'mine.spend.cost -> m.c']);
  });

  test('may hold models without their dbt_project.yml', async () => {
    const lineage = await lineageOf({
      'staging/s.yml': SOURCES,
      'staging/a.sql': `select id from ${ORDERS}`,
      'ddl.sql': "create table k as select '{{1},{2}}' as m from a",
    });
    expect(tableEdges(lineage)).toEqual(['a -> k', 'raw.order_rows -> a']);
  });

  test('gives the adapter, and so the dialect and the macros, in its profile', async () => {
    const lineage = await project({
      'dbt_project.yml': 'name: shop\nprofile: p',
      'ci/profiles.yml':
        'p: { target: dev, outputs: { dev: { type: duckdb }, prod: { type: bigquery, token: s3cret } } }',
      'macros/m.sql': `{% macro pick() %}{{ return(adapter.dispatch('pick', 'shop')()) }}{% endmacro %}
        {% macro default__pick() %}a{% endmacro %} {% macro bigquery__pick() %}b{% endmacro %}`,
      'models/m.sql': 'select {{ pick() }}, "text" as c from t',
    });
    expect(columnEdges(lineage)).toEqual(['t.b -> m.b']);
    expect(lineage.jobs[0].dialect).toBe('bigquery');
    expect(JSON.stringify(lineage)).not.toContain('s3cret');
  });

  test('loses only the broken macro or YAML file', async () => {
    const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
    const lineage = await project({
      'macros/m.sql': '{% macro bad() %}\n{{ ) }}{% endmacro %}\n{% macro good() %}x{% endmacro %}',
      'models/bad.yml': 'a: 1\nb: }',
      'models/bomb.yml': `a0: &a0 x\n${bomb}`,
      'models/m.sql': 'select {{ good() }} from t',
    });
    expect([ids(lineage), columnEdges(lineage)]).toEqual([['m', 't'], ['t.x -> m.x']]);
    expect(problems(lineage)).toEqual([
      'macros/m.sql:2 template-syntax',
      'models/bad.yml:2 malformed-file',
      'models/bomb.yml:1 dbt-yaml-limit',
    ]);
  });
});

describe('a star over a source that YAML describes', () => {
  const edges = async (columns, more = {}) =>
    columnEdges(
      await project({
        'models/sources.yml': `sources: [{ name: shop, tables: [{ name: orders, columns: [${columns}] }] }]`,
        'models/a.sql': `select * from ${ORDERS}`,
        'models/b.sql': "select * from {{ ref('a') }}",
        ...more,
      }),
    );

  test('gives the listed columns alone', async () => {
    expect(await edges('{ name: id }')).toEqual(['a.id -> b.id', 'shop.orders.id -> a.id']);
  });

  test.each([
    ['each is there for a test', '{ name: id, tests: [unique] }', {}],
    ['a model uses another', '{ name: id }', { 'models/c.sql': "select total from {{ ref('b') }}" }],
    ['a model documents another', '{ name: id }', { 'models/b.yml': 'models: [{ name: b, columns: [{ name: n }] }]' }],
  ])('keeps its unknown columns where %s', async (_, columns, more) => {
    expect(await edges(columns, more)).toEqual(expect.arrayContaining(['a.* -> b.*', 'shop.orders.* -> a.*']));
  });
});

test('a secret from the environment is shown nowhere', async () => {
  const model = `select hmac(id, '{{ env_var("DBT_ENV_SECRET_SALT") }}') as id from ${ORDERS}`;
  const lineage = await project({ 'models/a.sql': model }, { variables: { DBT_ENV_SECRET_SALT: 'hunter2' } });
  expect(columnEdges(lineage)).toEqual(['raw.order_rows.id -> a.id']);
  expect(JSON.stringify(lineage)).not.toContain('hunter2');
});
