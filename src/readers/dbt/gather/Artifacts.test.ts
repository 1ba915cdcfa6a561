import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../../../testing/lineageOf';

const node = (name, fields = {}) => ({
  resource_type: 'model',
  package_name: 'p',
  name,
  alias: name,
  database: 'dw',
  schema: 'main',
  relation_name: `"dw"."main"."${name}"`,
  config: { materialized: 'table' },
  ...fields,
});
const SOURCE = node('t', { resource_type: 'source', source_name: 's', relation_name: '"dw"."raw"."t"' });
const manifest = (models, rest = {}) =>
  JSON.stringify(
    {
      metadata: { adapter_type: 'postgres' },
      nodes: Object.fromEntries(models.map((model) => [`${model.resource_type}.p.${model.name}`, model])),
      sources: { 'source.p.s.t': SOURCE },
      ...rest,
    },
    null,
    1,
  );
const CATALOG = JSON.stringify({
  nodes: {},
  sources: {
    'source.p.s.t': {
      metadata: { database: 'dw', schema: 'raw', name: 't' },
      columns: { B: { name: 'B', index: 2, type: 'text' }, A: { name: 'A', index: 1, type: 'int' } },
    },
  },
});

describe('a manifest', () => {
  test('is read from its compiled SQL, with edges that point into it', async () => {
    const text = manifest([
      node('m', { raw_code: '{{ x }}', compiled_code: 'select\n"a" + 1 as n from "dw"."raw"."t"' }),
      node('check', { resource_type: 'test', compiled_code: 'select n from dw.main.m' }),
    ]);
    const lineage = await lineageOf({ 'manifest.json': text });
    expect(columnEdges(lineage)).toEqual(['dw.raw.t.a -> dw.main.m.n']);
    expect(text.slice(...lineage.columnEdges[0].span)).toBe(String.raw`\"a\" + 1`);
  });

  test('gives an inlined ephemeral model its own dataset', async () => {
    const inner = 'select a from dw.raw.t';
    const lineage = await lineageOf({
      'manifest.json': manifest([
        node('e', { relation_name: null, compiled_sql: inner }),
        node('m', { compiled_sql: `with __dbt__cte__e as (${inner}) select __dbt__cte__e.a from __dbt__cte__e` }),
      ]),
    });
    expect(columnEdges(lineage)).toEqual(['dw.main.e.a -> dw.main.m.a', 'dw.raw.t.a -> dw.main.e.a']);
  });

  test('that was only parsed is rendered with its own macros', async () => {
    const macros = { m: { package_name: 'kit', name: 'f', macro_sql: '{% macro f(c) %}-{{ c }}{% endmacro %}' } };
    const raw_code = "select {{ kit.f('a') }} as n from {{ source('s', 't') }}";
    const lineage = await lineageOf({ 'manifest.json': manifest([node('m', { raw_code })], { macros }) });
    expect([columnEdges(lineage), problems(lineage)]).toEqual([['dw.raw.t.a -> dw.main.m.n'], []]);
  });

  test('keeps the dependencies of SQL that does not parse', async () => {
    const broken = node('m', { compiled_code: 'select ) )', depends_on: { nodes: ['source.p.s.t'] } });
    expect(tableEdges(await lineageOf({ 'manifest.json': manifest([broken]) }))).toEqual(['dw.raw.t -> dw.main.m']);
  });

  test('beside its project gives the names, and the SQL of the models that have gaps', async () => {
    const raw_code = "select\n  a + 1 as n,\n  {{ gone() }} as k\nfrom {{ source('s', 't') }}";
    const compiled_code = 'select\n  a + 1 as n,\n  b as k\nfrom dw.raw.t';
    const lineage = await lineageOf({
      'dbt_project.yml': 'name: p',
      'models/s.yml': 'sources: [{ name: s, tables: [{ name: t }] }]',
      'models/m.sql': raw_code,
      'models/edited.sql': "select k from {{ ref('m') }}",
      'target/manifest.json': manifest([
        node('m', { raw_code, compiled_code }),
        node('edited', { raw_code: 'select n from x', compiled_code: 'select n from x' }),
        node('deleted', { compiled_code: 'select n from x' }),
      ]),
    });
    expect(columnEdges(lineage)).toEqual([
      'dw.main.m.k -> dw.main.edited.k',
      'dw.raw.t.a -> dw.main.m.n',
      'dw.raw.t.b -> dw.main.m.k',
    ]);
    expect(raw_code.slice(...lineage.columnEdges.find(({ to }) => to.column === 'n').span)).toBe('a + 1');
    expect(problems(lineage)).toEqual([]);
  });

  test('that is cut short yields a problem', async () => {
    const lineage = await lineageOf({ 'manifest.json': manifest([node('m')]).slice(0, -9) });
    expect(lineage.problems).toMatchObject([{ code: 'malformed-file', severity: 'error' }]);
  });
});

describe('a catalog', () => {
  test('gives a source all its columns, in order', async () => {
    const lineage = await lineageOf({
      'manifest.json': manifest([node('m', { compiled_code: 'select * from dw.raw.t' })]),
      'catalog.json': CATALOG,
    });
    expect(lineage.datasets.find(({ id }) => id === 'dw.main.m').columns).toEqual([
      { name: 'a', type: 'int' },
      { name: 'b', type: 'text' },
    ]);
  });

  test('serves a project that has no manifest', async () => {
    const lineage = await lineageOf({
      'dbt_project.yml': 'name: p',
      'models/s.yml': 'sources: [{ name: s, tables: [{ name: t }] }]',
      'models/m.sql': "select * from {{ source('s', 't') }}",
      'target/catalog.json': CATALOG,
    });
    expect(columnEdges(lineage)).toEqual(['s.t.a -> m.a', 's.t.b -> m.b']);
  });
});
