import { describe, expect, test } from 'vitest';
import { connector, dsx, exportXml, list, properties, records, table } from '../../testing/datastageFiles';
import { columnEdges, lineageOf, problems, tableEdges, typedEdges } from '../../testing/lineageOf';

const short = (edges) => edges.map((edge) => edge.replace(/^s\.|(?<= )t\./g, '')).join(', ');
const stage = (StageType, values = {}, more = {}) => ({ StageType, Properties: properties(values), ...more });

describe.each([
  ['.dsx', dsx],
  ['XML', exportXml],
])('as %s', (_, write) => {
  const read = (stages, links, ...more) =>
    lineageOf({ export: write(['Job', 'load', records(stages, links)], ...more) });
  const through = (middle, columns, pins?) =>
    read({ s: table('S'), middle, t: table('T') }, [
      ['s', 'middle', 'src', ['A', 'B']],
      ['middle', 't', 'out', columns, pins],
    ]);
  const meeting = (middle, otherColumns, columns) =>
    read({ s: table('S'), o: table('O'), middle, t: table('T') }, [
      ['s', 'middle', 'src', ['A', 'B']],
      ['o', 'middle', 'ref', otherColumns],
      ['middle', 't', 'out', columns],
    ]);

  test.each([
    ['If src.B[1,2] = "x" Then src.A Else \'src.B\'', 'a -> x TRANSFORMATION, b -> x CONDITIONAL'],
    ['Params.A :src.B:\n@INROWNUM', 'b -> x TRANSFORMATION'],
    ['svTotal', 'a -> x TRANSFORMATION'],
  ])('a derivation: %s', async (derivation, edges) => {
    const transformer = stage(
      'CTransformerStage',
      {},
      { StageVars: [{ Name: 'svTotal', Expression: 'svTotal + src.A' }] },
    );
    expect(short(typedEdges(await through(transformer, [`X=${derivation}`])))).toBe(edges);
  });

  test.each([
    [stage('CTransformerStage'), 'X=src.A', { output: { Constraint: 'src.B > 0' } }, 'a -> x IDENTITY, b -> t FILTER'],
    [
      stage('PxFilter', { where: list(['where', 'B > 0'], ['target', 0], ['where', 'A > 0'], ['target', 1]) }),
      'X=src.A',
      {},
      'a -> x IDENTITY, b -> t FILTER',
    ],
    [stage('PxAggregator', { reduce: list(['reduce', 'B'], ['sum', 'X']) }), 'X', {}, 'b -> x AGGREGATION'],
    [stage('PxCopy'), { Name: 'X', SourceColumn: 'src.B' }, {}, 'b -> x IDENTITY'],
    [stage('PxAggregator', { key: list(['key', 'B']) }), 'X=Sum(src.A)', {}, 'a -> x AGGREGATION, b -> t GROUP_BY'],
    [
      stage('PxModify', { modifyspec: list(['modifyspec', 'X:int32 = int32_from_decimal(A)']) }),
      'X',
      {},
      'a -> x TRANSFORMATION',
    ],
  ])('$StageType', async (middle, column, pins, edges) => {
    const lineage = await through(middle, [column], pins);
    expect([short(typedEdges(lineage)), problems(lineage)]).toEqual([edges, []]);
  });

  test('a lookup matches its keys, and a funnel takes every link', async () => {
    const lookup = await meeting(stage('PxLookup'), [{ Name: 'K', KeyExpression: 'src.B' }, 'C'], ['X=ref.C']);
    expect(short(typedEdges(lookup))).toBe('o.c -> x IDENTITY, o.k -> t JOIN, b -> t JOIN');
    expect(short(columnEdges(await meeting(stage('PxFunnel'), ['A', 'B'], ['X=A'])))).toBe('o.a -> x, a -> x');
  });

  test('links without columns carry them all', async () => {
    const lineage = await read({ s: table('S'), copy: stage('PxCopy'), t: table('T') }, [
      ['s', 'copy', 'a'],
      ['copy', 't', 'b'],
    ]);
    expect(columnEdges(lineage)).toEqual(['s.* -> t.*']);
  });

  test("a connector's own SQL reads by name, and writes through its parameters", async () => {
    const s = connector({
      GenerateSQL: 0,
      SelectStatement: 'SELECT n AS B,\nm AS A FROM S',
      BeforeSQL: 'INSERT INTO S (n) SELECT v FROM RAW_S',
    });
    const t = connector({ GenerateSQL: 0, UpdateStatement: 'UPDATE T SET X = ORCHESTRATE.A WHERE K = ORCHESTRATE.B' });
    const lineage = await read({ s, t }, [['s', 't', 'rows', ['A', 'B']]]);
    expect(short(columnEdges(lineage))).toBe('raw_s.v -> s.n, m -> x');
    expect(JSON.stringify(lineage)).not.toContain('hunter2');
  });

  test('parameters are bound inside a block', async () => {
    const t = connector({ PlSqlStatement: 'BEGIN INSERT INTO T (X) VALUES (ORCHESTRATE.A); END;' });
    expect(short(columnEdges(await read({ s: table('S'), t }, [['s', 't', 'rows', ['A']]])))).toBe('a -> x');
  });

  test('a file is named through a parameter set in another export', async () => {
    const pins = { output: { Properties: properties({ 'file ': list(['file ', '#Paths.in#/caf\\(E9).csv']) }) } };
    const lineage = await lineageOf({
      job: write([
        'Job',
        'load',
        records({ s: stage('PxSequentialFile'), t: table('T') }, [['s', 't', 'rows', ['A'], pins]]),
      ]),
      sets: write(['ParameterSets', '', [{ Identifier: 'Paths', Parameters: [{ Name: 'in', Default: '/in' }] }]]),
    });
    expect(columnEdges(lineage)).toEqual(['/in/café.csv.a -> t.a']);
  });

  test('columns pass through a shared container', async () => {
    const inner = records({ V0: { OLEType: 'CContainerView' }, tidy: stage('CTransformerStage') }, [
      ['V0', 'tidy', 'in', ['A', 'B']],
      ['tidy', 'V0', 'out', ['X=Trim(in.B)']],
    ]);
    const use = { OLEType: 'CContainerStage', ContainerName: 'Tidy' };
    const lineage = await read(
      { s: table('S'), use, t: table('T') },
      [
        ['s', 'use', 'src', ['A', 'B']],
        ['use', 't', 'out', ['X']],
      ],
      ['SharedContainer', 'Tidy', inner],
    );
    expect(short(typedEdges(lineage))).toBe('b -> x TRANSFORMATION');
  });

  test('a sequence runs jobs in order', async () => {
    const activity = (Jobname) => ({ OLEType: 'CJSJobActivity', Jobname });
    const sequence = records({ second: activity('load'), wait: { OLEType: 'CJSSequencer' }, first: activity('load') }, [
      ['first', 'wait', 'ok'],
      ['wait', 'second', 'go'],
    ]);
    const lineage = await read(
      { s: table('S'), t: table('T') },
      [['s', 't', 'rows', ['A']]],
      ['Job', 'nightly', sequence],
    );
    const named = (name) => lineage.jobs.find((job) => job.name === name);
    expect(named('second')).toMatchObject({ after: [named('first').id], calls: [named('load').id] });
  });
});

test('an export that was cut short is reported, and its whole jobs are kept', async () => {
  const job = ['Job', 'load', records({ s: table('S'), t: table('T') }, [['s', 't', 'rows', ['A']]])];
  const lineage = await lineageOf({ 'cut.dsx': `${dsx(job)}BEGIN DSJOB\nBEGIN DSRECORD\nValue =+=+=+=\nx` });
  expect([tableEdges(lineage), problems(lineage)]).toEqual([['s -> t'], [expect.stringContaining('malformed-file')]]);
});
