import { describe, expect, test } from 'vitest';
import { elements, job, tableInput, tableOutput, transformation } from '../../testing/kettleFiles';
import { columnEdges, influences, lineageOf, problems, tableEdges, typedEdges } from '../../testing/lineageOf';

const INPUT = tableInput('select a, b from s');
const read = (steps, hops?) => lineageOf({ 'load.ktr': transformation(steps, hops) });
const short = (edges) => edges.map((edge) => edge.replace(/shop\.s\.|dw\.t\./g, '')).join(', ');
const fields = (...field) => ({ field });
const script = (code, ...field) => ({
  type: 'ScriptValueMod',
  jsScripts: { jsScript: { jsScript_script: code } },
  fields: { field },
});

test.each([
  [{ type: 'SelectValues', fields: { field: { name: 'A', rename: 'x' }, select_unspecified: 'Y' } }, 'a -> x, b -> b'],
  [{ type: 'SelectValues', fields: { remove: { name: 'a' }, meta: { name: 'b', rename: 'y' } } }, 'b -> y'],
  [
    {
      type: 'Calculator',
      calculation: [
        { field_name: 'k', calc_type: 'CONSTANT', field_a: 'a', remove: 'Y' },
        { field_name: 'x', calc_type: 'ADD', field_a: 'b', field_b: 'k' },
      ],
    },
    'a -> a, b -> b, b -> x',
  ],
  [{ type: 'Formula', formula: { formula_string: 'IF([b]>0;"[a]";0)', replace_field: 'a' } }, 'b -> a, b -> b'],
  [{ type: 'Janino', formula: { field_name: 'x', formula_string: 'new Long(a.length())' } }, 'a -> a, a -> x, b -> b'],
  [{ type: 'StringCut', fields: fields({ in_stream_name: 'a', out_stream_name: 'b' }) }, 'a -> a, a -> b_1, b -> b'],
  [{ type: 'SetValueConstant', fields: fields({ name: 'a' }) }, 'b -> b'],
  [{ type: 'SetValueField', fields: fields({ name: 'a', replaceby: 'b' }) }, 'b -> a, b -> b'],
  [{ type: 'FieldSplitter', splitfield: 'a', fields: fields({ name: 'x' }, { name: 'y' }) }, 'a -> x, a -> y, b -> b'],
  [
    { type: 'GroupBy', group: fields({ name: 'a' }), fields: fields({ aggregate: 'x', subject: 'b', type: 'SUM' }) },
    'a -> a, b -> x',
  ],
  [{ type: 'Denormaliser', key_field: 'a', fields: fields({ field_name: 'b', target_name: 'x' }) }, 'a -> x, b -> x'],
  [
    { type: 'Normaliser', typefield: 'k', fields: fields({ name: 'a', norm: 'x' }, { name: 'b', norm: 'x' }) },
    'a -> x, b -> x',
  ],
  [{ type: 'JsonInput', IsInFields: 'Y', valueField: 'b', fields: fields({ name: 'x' }) }, 'a -> a, b -> b, b -> x'],
])('fields pass through $type', async (step, edges) => {
  const lineage = await read([INPUT, step, tableOutput()]);
  expect([short(columnEdges(lineage)), problems(lineage)]).toEqual([edges, []]);
});

test.each([
  ['var x = a; // b', 'a IDENTITY'],
  [`var x = a${' + 1'.repeat(1000)}`, 'a TRANSFORMATION'],
  ['var t = b; t = Math.abs(a); var x = t + "b";', 'a TRANSFORMATION'],
  ['var x = 0; if (b > 1) { x = a.getNumber(); }', 'a TRANSFORMATION, b CONDITIONAL'],
  ['function f(a) { return a + b; }\nx = f(1)', 'b TRANSFORMATION'],
  [`var x = a;${'x = x + x;'.repeat(100)}`, 'a TRANSFORMATION'],
])('a script is followed: %#', async (code, sources) => {
  const edges = typedEdges(await read([INPUT, script(code, { name: 'x' }), tableOutput()]));
  expect(short(edges.filter((edge) => edge.includes('.x '))).replaceAll(' -> x', '')).toBe(sources);
});

test('renames reach the columns behind a star', async () => {
  const rename = { type: 'SelectValues', fields: { meta: { name: 'a', rename: 'x' } } };
  const output = { ...tableOutput(), specify_fields: 'Y', fields: fields({ column_name: 'y', stream_name: 'x' }) };
  expect(columnEdges(await read([tableInput('select * from s'), rename, output]))).toEqual(['shop.s.a -> dw.t.y']);
});

describe('streams meet', () => {
  const OTHER = tableInput('select a, c from o', 'other');
  const meet = (step) =>
    read(
      [INPUT, OTHER, { ...step, name: 'meet' }, tableOutput()],
      ['TableInput>meet', 'other>meet', 'meet>TableOutput'],
    );

  test('in a merge join, where the second of a name is renamed', async () => {
    const lineage = await meet({
      type: 'MergeJoin',
      step1: 'TableInput',
      step2: 'other',
      keys_1: { key: 'b' },
      keys_2: { key: 'c' },
    });
    expect(short(columnEdges(lineage))).toBe('shop.o.a -> a_1, shop.o.c -> c, a -> a, b -> b');
    expect(influences(lineage)).toEqual(['shop.o.c -> dw.t', 'shop.s.b -> dw.t']);
  });

  test('in a stream lookup, whose keys only influence', async () => {
    const lookup = { key: { name: 'b', field: 'a' }, value: { name: 'c', rename: 'x' } };
    const lineage = await meet({ type: 'StreamLookup', from: 'other', lookup });
    expect(short(columnEdges(lineage))).toBe('shop.o.c -> x, a -> a, b -> b');
    expect(influences(lineage)).toEqual(['shop.o.a -> dw.t', 'shop.s.b -> dw.t']);
  });

  test('in a database join, whose parameters are fields', async () => {
    const join = {
      type: 'DBJoin',
      connection: 'shop',
      sql: 'select c from o where k = ?',
      parameter: fields({ name: 'b' }),
    };
    const lineage = await read([INPUT, join, tableOutput()]);
    expect(short(columnEdges(lineage))).toBe('shop.o.c -> c, a -> a, b -> b');
    expect(influences(lineage)).toEqual(['shop.o.k -> dw.t', 'shop.s.b -> dw.t']);
  });
});

test.each([
  [{ type: 'PGBulkLoader', table: 't', mapping: { stream_name: 'x', field_name: 'a' } }, 'a -> x'],
  [
    { type: 'Update', lookup: { table: 't', key: { name: 'a', field: 'k' }, value: { name: 'x', rename: 'b' } } },
    'b -> x',
  ],
  [{ type: 'Delete', lookup: { table: 't', key: { name: 'a', field: 'k' } } }, ''],
  [
    {
      type: 'ExecSQL',
      execute_each_row: 'Y',
      sql: "insert into t (x) values ('?')",
      arguments: { argument: { name: 'b' } },
    },
    'b -> x',
  ],
  [
    {
      type: 'DimensionLookup',
      table: 't',
      update: 'Y',
      fields: { key: { name: 'a', lookup: 'k' }, field: { name: 'b', lookup: 'x' } },
    },
    'a -> k, b -> x',
  ],
  [
    { type: 'TextFileOutput', file: { name: 'C:\\out\\x', extention: 'csv' }, fields: fields({ name: 'a' }) },
    'a -> C:/out/x.csv.a',
  ],
])('$type writes', async (step, edges) => {
  const lineage = await read([INPUT, { connection: 'dw', ...step }]);
  expect(short(columnEdges(lineage))).toBe(edges);
  expect(lineage.jobs.filter(({ kind }) => kind === 'kettle')).toMatchObject([
    { name: step.type, writes: [expect.any(String)] },
  ]);
});

test('a filter influences, and an unknown step lowers confidence', async () => {
  const filter = {
    type: 'FilterRows',
    compare: { condition: { conditions: { condition: [{ leftvalue: 'b', function: 'IS NULL' }] } } },
  };
  const lineage = await read([INPUT, filter, { type: 'Homemade' }, tableOutput()]);
  expect(influences(lineage)).toEqual(['shop.s.b -> dw.t']);
  expect(lineage.columnEdges.find(({ to }) => to.column === 'a').confidence).toBe(0.6);
  expect(problems(lineage)).toEqual([expect.stringContaining('unknown-step')]);
});

test('a hop to a step that is not there is reported', async () => {
  expect(problems(await read([INPUT], ['TableInput>gone']))).toEqual([expect.stringContaining('missing-definition')]);
});

test('fields go into a sub-transformation and come back', async () => {
  const mappings = {
    input: { mapping: { connector: { parent: 'a', child: 'value' }, rename_on_output: 'Y' } },
    output: { mapping: { connector: { parent: 'doubled', child: 'x' } } },
  };
  const main = transformation([
    INPUT,
    { type: 'Mapping', filename: '${Internal.Entry.Current.Directory}/lib/twice.ktr', mappings },
    tableOutput(),
  ]);
  const calculation = { field_name: 'doubled', calc_type: 'ADD', field_a: 'value', field_b: 'value' };
  const twice = transformation([
    { type: 'MappingInput' },
    { type: 'Calculator', calculation },
    { type: 'MappingOutput' },
  ]);
  const lineage = await lineageOf({ 'main.ktr': main, 'lib/twice.ktr': twice });
  expect(short(columnEdges(lineage))).toBe('a -> a, a -> x, b -> b');
  expect(main.slice(...lineage.columnEdges.find(({ to }) => to.column === 'x').span)).toContain('twice.ktr');
});

test('a sub-transformation that runs itself ends', async () => {
  const again = { type: 'Mapping', filename: 'self.ktr' };
  const self = transformation([
    { type: 'MappingInput' },
    again,
    { ...again, name: 'twice' },
    { type: 'MappingOutput' },
  ]);
  expect(problems(await lineageOf({ 'self.ktr': self }))).toContainEqual(expect.stringContaining('too-many-parts'));
});

test('a job runs its entries in order, with their parameters', async () => {
  const parameters = { parameter: { name: 'to', default_value: 'unused' } };
  const lineage = await lineageOf({
    'etl/load.ktr': transformation([INPUT, tableOutput('${to}')], undefined, { parameters }),
    'sql/sum.sql': 'insert into total select sum(a) as a from staged',
    'nightly.kjb': job(
      [
        {
          name: 'load',
          type: 'TRANS',
          filename: '${HOME}/etl/load.ktr',
          parameters: { parameter: { name: 'to', value: 'staged' } },
        },
        { name: 'log', type: 'WRITE_TO_LOG' },
        { name: 'sum', type: 'SQL', connection: 'dw', sqlfromfile: 'T', sqlfilename: '/srv/sql/sum.sql' },
        { name: 'off', type: 'SQL', connection: 'dw', sql: 'insert into never select * from staged' },
      ],
      ['START>load', 'load>log', 'log>sum', 'sum!off'],
    ),
  });
  expect(tableEdges(lineage)).toEqual(['dw.staged -> dw.total', 'shop.s -> dw.staged']);
  const task = (name) => lineage.jobs.find((one) => one.kind === 'task' && one.name === name);
  expect(task('sum').after).toEqual([task('load').id]);
  expect(JSON.stringify(lineage)).not.toContain('hunter2');
});

test("a job's shell entry is read as shell", async () => {
  const entry = { name: 'sh', type: 'SHELL', insertScript: 'Y', script: 'psql -c "insert into b select x from a"' };
  expect(tableEdges(await lineageOf({ 'j.kjb': job([entry]) }))).toEqual(['a -> b']);
});

test('connections and variables may come from the project', async () => {
  const lineage = await lineageOf({
    'load.ktr': transformation([INPUT, { ...tableOutput(), connection: 'mart' }]),
    'shared.xml': elements({ sharedobjects: { connection: { name: 'mart', type: 'MYSQL', database: '${mart.db}' } } }),
    'kettle.properties': '# names\nmart.db = sales\n',
  });
  expect(tableEdges(lineage)).toEqual(['shop.s -> sales.t']);
});

test('a join that would give too many fields is refused', async () => {
  const wide = {
    type: 'DataGrid',
    fields: { field: Array.from({ length: 10_001 }, (_, index) => ({ name: `f${index}` })) },
  };
  const join = { type: 'MergeJoin', step1: 'DataGrid', step2: 'DataGrid' };
  expect(problems(await read([wide, join]))).toEqual([expect.stringContaining('too-many-fields')]);
});

test('a chain of 3,000 steps is read', async () => {
  const steps = Array.from({ length: 3000 }, (_, index) => ({ name: `s${index}`, type: 'SortRows' }));
  expect(short(columnEdges(await read([INPUT, ...steps, tableOutput()])))).toBe('a -> a, b -> b');
});

test("a parameter's value is its caller's, then its own, then the user's", async () => {
  const declared = (name, default_value) => ({ name, default_value });
  const parameters = { parameter: [declared('x', 'own'), declared('y', 'own'), declared('z', '')] };
  const entry = { name: 'load', type: 'TRANS', filename: 'load.ktr' };
  const lineage = await lineageOf(
    {
      'load.ktr': transformation([INPUT, tableOutput('${x}_${y}_${z}')], undefined, { parameters }),
      'j.kjb': job([{ ...entry, parameters: { parameter: { name: 'x', value: 'caller' } } }]),
    },
    { variables: { x: 'user', y: 'user', z: 'user' } },
  );
  expect(tableEdges(lineage)).toEqual(['shop.s -> dw.caller_own_user']);
});

test('hops whose fields have other names meet by position', async () => {
  const steps = [INPUT, tableInput('select c, d from old', 'old'), tableOutput()];
  const lineage = await read(steps, ['TableInput>TableOutput', 'old>TableOutput']);
  expect(short(columnEdges(lineage))).toBe('shop.old.c -> a, shop.old.d -> b, a -> a, b -> b');
});
