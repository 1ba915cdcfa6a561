import { describe, expect, test } from 'vitest';
import { lineageOf, problems, tableEdges, typedEdges } from '../../testing/lineageOf';

const lines = (...values) => values.map((value) => JSON.stringify(value)).join('\n');
const table = (name, facets?) => ({ namespace: 'hive://metastore', name, facets });
const event = (more = {}) => ({
  eventType: 'COMPLETE',
  eventTime: '2025-03-01T10:00:00+08:00',
  run: { runId: 'r1' },
  job: { namespace: 'night', name: 'load_kilns' },
  inputs: [table('raw.kilns')],
  outputs: [table('dw.kilns')],
  ...more,
});
const from = (field, type, subtype) => ({ ...table('raw.kilns'), field, transformations: [{ type, subtype }] });

describe('OpenLineage events', () => {
  test('give a run, its datasets and its column lineage', async () => {
    const columnLineage = {
      fields: { Peak: { inputFields: [from('Temp', 'DIRECT', 'AGGREGATION'), from('day', 'INDIRECT', 'FILTER')] } },
      dataset: [from('id', 'INDIRECT', 'GROUP_BY')],
    };
    const lineage = await lineageOf({ 'e.json': lines(event({ outputs: [table('dw.kilns', { columnLineage })] })) });
    expect(lineage.runs).toMatchObject([
      {
        id: 'r1',
        status: 'succeeded',
        time: Date.UTC(2025, 2, 1, 2),
        writes: [{ dataset: 'dw.kilns', overwrite: false }],
      },
    ]);
    expect(typedEdges(lineage)).toEqual([
      'raw.kilns.day -> dw.kilns FILTER',
      'raw.kilns.id -> dw.kilns GROUP_BY',
      'raw.kilns.temp -> dw.kilns.peak AGGREGATION',
    ]);
  });

  test.each([
    ['an array', JSON.stringify([event()], null, 2)],
    ['objects one after another', JSON.stringify(event(), null, 2).repeat(2)],
    ["an API's answer", JSON.stringify({ events: [event()], totalCount: 1 })],
    ["a log's lines", `INFO ConsoleTransport - ${lines(event())}\r\n`],
  ])('are read from %s', async (_, text) => {
    const lineage = await lineageOf({ 'e.json': text });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([['raw.kilns -> dw.kilns'], []]);
  });

  test('load around lines that are malformed', async () => {
    const second = event({ run: { runId: 'r2' } });
    const text = [lines(event()), lines(event()).slice(0, 60), 'oops', lines({ ...second, job: {} }, { a: 1 }, second)];
    const lineage = await lineageOf({ 'e.jsonl': text.join('\n') });
    expect(lineage.runs.map(({ id, line }) => `${id} ${line}`)).toEqual(['r1 1', 'r2 6']);
    expect(problems(lineage)).toEqual([
      'e.jsonl:2 malformed-run-record',
      'e.jsonl:3 malformed-run-record',
      'e.jsonl:4 invalid-run-record',
      'e.jsonl:5 unknown-run-record',
    ]);
  });

  test('name a path by the table that any event links it to', async () => {
    const path = { namespace: 's3://lake', name: 'dw/kilns' };
    const symlinks = { identifiers: [{ ...table('dw.kilns'), type: 'TABLE' }] };
    const reader = event({
      run: { runId: 'r2' },
      inputs: [path],
      outputs: [{ namespace: 'kafka://b:9092', name: 'hot' }],
    });
    const lineage = await lineageOf({
      'e.jsonl': lines(reader, event({ outputs: [{ ...path, facets: { symlinks } }] })),
    });
    expect(tableEdges(lineage)).toEqual(['dw.kilns -> kafka:hot', 'raw.kilns -> dw.kilns']);
  });

  test('of jobs and datasets add to the graph, and make no run', async () => {
    const schema = { fields: [{ name: 'ID', type: 'int' }] };
    const described = { eventTime: '2025-03-01T00:00:00Z', dataset: table('dw.kilns', { schema }) };
    const lineage = await lineageOf({ 'e.jsonl': lines(event({ run: undefined }), described) });
    expect(lineage.runs).toEqual([]);
    expect(lineage.tableEdges).toMatchObject([{ from: 'raw.kilns', to: 'dw.kilns', seen: 'code' }]);
    expect(lineage.datasets[0].columns).toEqual([{ name: 'id', type: 'int' }]);
  });

  test('take the outputs of a run that failed early from its other runs, and blank its secrets', async () => {
    const run = { runId: 'r2', facets: { errorMessage: { message: 'jdbc:mysql://db/x?password=hunter2 refused' } } };
    const failure = event({ eventType: 'FAIL', eventTime: '2025-03-02T00:00:00Z', run, outputs: [] });
    const { runs } = await lineageOf({ 'e.jsonl': lines(event(), failure) });
    expect(runs[1]).toMatchObject({ status: 'failed', writes: [{ dataset: 'dw.kilns' }] });
    expect(runs[1].error).toBe('jdbc:mysql://db/x?password=*** refused');
  });

  test('confirm the way through a temp table, and add no second writer', async () => {
    const lineage = await lineageOf({
      'load.sql': 'CREATE TEMP TABLE t AS SELECT id FROM raw.kilns; INSERT INTO dw.kilns SELECT id FROM t',
      'e.json': lines(event()),
    });
    expect(lineage.tableEdges.map(({ seen }) => seen)).toEqual(['both', 'both']);
    expect(lineage.jobs).toHaveLength(2);
  });

  test('mark each edge as seen in code, at run time or both', async () => {
    const lineage = await lineageOf({
      'load.sql': 'INSERT INTO dw.kilns SELECT k.id FROM raw.kilns k JOIN raw.sites s ON k.site = s.id',
      'e.json': lines(event({ inputs: [table('lake.raw.kilns'), table('raw.gas')] })),
    });
    expect([...new Set(lineage.tableEdges.map(({ from, seen }) => `${from} ${seen}`))].sort()).toEqual([
      'raw.gas run',
      'raw.kilns both',
      'raw.sites code',
    ]);
  });
});

describe('Spline plans and events', () => {
  const attribute = (id) => ({ __attrId: id });
  const write = { id: 'w', outputSource: 'hdfs://lake/out/', append: false, childIds: ['f'] };
  const plan = {
    id: 'p1',
    name: 'Kiln totals',
    systemInfo: { name: 'spark', version: '3.5.1' },
    operations: {
      write,
      reads: [{ id: 'r', inputSources: ['jdbc:mysql://db:3306/plant:kilns'], output: ['a', 'b'] }],
      other: [
        { id: 'f', name: 'Filter', childIds: ['p'], params: { condition: attribute('b') } },
        { id: 'p', name: 'Project', childIds: ['r'], output: ['a', 'c'] },
      ],
    },
    attributes: [
      { id: 'a', name: 'id' },
      { id: 'b', name: 'temp' },
      { id: 'c', name: 'kelvin', childRefs: [{ __exprId: 'e' }] },
    ],
    expressions: { functions: [{ id: 'e', name: 'add', childRefs: [attribute('b')] }] },
  };
  const edges = [
    'plant.kilns.id -> hdfs://lake/out.id IDENTITY',
    'plant.kilns.temp -> hdfs://lake/out FILTER',
    'plant.kilns.temp -> hdfs://lake/out.kelvin TRANSFORMATION',
  ];

  test('are joined across files', async () => {
    const events = [
      { planId: 'p1', timestamp: 36 ** 8, extra: { appId: 'app-7' } },
      { planId: 'p1', timestamp: 36 ** 8 + 1, error: { message: 'out of memory' } },
    ];
    const lineage = await lineageOf({ 'a.json': JSON.stringify(events), 'b.json': lines(plan) });
    expect(typedEdges(lineage)).toEqual(edges);
    expect(lineage.runs).toMatchObject([
      { id: 'p1:100000000', name: 'Kiln totals', status: 'succeeded', applicationId: 'app-7', system: plan.systemInfo },
      { id: 'p1:100000001', status: 'failed', error: 'out of memory' },
    ]);
  });

  test('of version 1.0 give the same column lineage from their parameters', async () => {
    const ref = (refId) => ({ _typeHint: 'expr.AttrRef', refId });
    const sum = { _typeHint: 'expr.Alias', child: { _typeHint: 'expr.Binary', symbol: '+', children: [ref('b')] } };
    const old = {
      id: 'p0',
      operations: {
        write: { ...write, id: 0, childIds: [1] },
        reads: [{ id: 3, inputSources: plan.operations.reads[0].inputSources, schema: ['a', 'b'] }],
        other: [
          { id: 1, childIds: [2], params: { condition: ref('b') }, extra: { name: 'Filter' } },
          {
            id: 2,
            childIds: [3],
            schema: ['a', 'c'],
            params: { projectList: [ref('a'), sum] },
            extra: { name: 'Project' },
          },
        ],
      },
      extraInfo: { appName: 'Old', attributes: plan.attributes.map(({ id, name }) => ({ id, name })) },
    };
    expect(typedEdges(await lineageOf({ 'plan.json': lines(old) }))).toEqual(edges);
  });

  test('report an event whose plan is missing', async () => {
    const lineage = await lineageOf({ 'e.json': lines({ planId: 'lost', timestamp: 1 }) });
    expect(problems(lineage)).toEqual(['e.json:1 run-without-plan']);
  });
});

test("DolphinScheduler's task instances are runs", async () => {
  const task = { id: 7, name: 'load_kilns', taskType: 'SQL', state: 'FAILURE', startTime: '2025-03-01 02:00:00' };
  const lineage = await lineageOf({
    'load_kilns.sql': 'INSERT INTO dw.kilns SELECT id FROM raw.kilns',
    'tasks.json': JSON.stringify({ code: 0, data: { totalList: [{ ...task, endTime: '2025-03-01 02:05:00' }] } }),
  });
  expect(lineage.runs).toMatchObject([
    { id: 'load_kilns:7', status: 'failed', reads: ['raw.kilns'], writes: [{ dataset: 'dw.kilns' }] },
  ]);
});
