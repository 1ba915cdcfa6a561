import { expect, test } from 'vitest';
import {
  connect,
  instance,
  mapping,
  output,
  port,
  ports,
  powermart,
  qualified,
  setting,
  source,
  tag,
  target,
  transformation,
} from '../../testing/informaticaFiles';
import { columnEdges, influences, lineageOf, problems, tableEdges, typedEdges } from '../../testing/lineageOf';

const DEFINITIONS = [source('S', 'A B'), source('O', 'K C'), target('T', 'X Y')];
const flow = (...parts) => mapping('m', qualified('S', 'A B'), instance('TARGET', 'T'), ...parts);
const read = (...objects) => lineageOf({ export: powermart(...DEFINITIONS, ...objects) });
const short = (edges) => edges.map((edge) => edge.replace(/src\.s\.|(?<= )t\./g, '')).join(', ');
const session = (...children) => tag('SESSION', { NAME: 's_m', MAPPINGNAME: 'm' }, ...children);
const override = (SINSTANCENAME, name, value, element = 'SESSTRANSFORMATIONINST') =>
  tag(element, { SINSTANCENAME }, setting(name, value, 'ATTRIBUTE'));
const through = (type, ...children) =>
  flow(transformation(type, 'step', ...children), connect('sq_S', 'step', 'A B'), connect('step', 'T', 'X'));
const COPY = flow(connect('sq_S', 'T', 'A:X'));

test.each([
  ["DECODE(B, 1, A, 'B') // B", 'a -> x TRANSFORMATION, b -> x CONDITIONAL'],
  ['IIF(ISNULL(B), $$A, LTRIM(A) || SYSDATE)', 'a -> x TRANSFORMATION, b -> x CONDITIONAL'],
  ['v_CHANGE', 'a -> x TRANSFORMATION'],
])('an expression port: %s', async (expression, edges) => {
  const variables = [
    port('v_CHANGE', 'LOCAL VARIABLE', { EXPRESSION: 'v_CHANGE + v_LAST' }),
    port('v_LAST', 'LOCAL VARIABLE', { EXPRESSION: 'A' }),
  ];
  expect(
    short(typedEdges(await read(through('Expression', ports('A B', 'INPUT'), ...variables, output('X', expression))))),
  ).toBe(edges);
});

test('an aggregator groups', async () => {
  const lineage = await read(
    through(
      'Aggregator',
      port('A', 'INPUT'),
      port('B', 'INPUT/OUTPUT', { EXPRESSIONTYPE: 'GROUPBY' }),
      output('X', 'FIRST(A)'),
    ),
  );
  expect(short(typedEdges(lineage))).toBe('a -> x AGGREGATION, b -> t GROUP_BY');
});

test('a normalizer takes every occurrence', async () => {
  const lineage = await read(
    through(
      'Normalizer',
      ports('A B', 'INPUT', { REF_SOURCE_FIELD: 'X' }),
      port('X', 'OUTPUT', { REF_SOURCE_FIELD: 'X' }),
    ),
  );
  expect(short(columnEdges(lineage))).toBe('a -> x, b -> x');
});

const LOOKUP = [setting('Lookup table name', 'RATE'), setting('Lookup condition', 'CODE = B'), port('CODE', 'LOOKUP')];

test.each([
  ['', 'rate.x -> x'],
  ['SELECT r.PCT AS X, r.ID AS CODE FROM RATE r --', 'rate.pct -> x'],
  ['SELECT ID, PCT FROM RATE', 'rate.pct -> x'],
])('a connected lookup with the override "%s"', async (sql, edges) => {
  const lineage = await read(
    through(
      'Lookup Procedure',
      ports('A B', 'INPUT'),
      ...LOOKUP,
      port('X', 'LOOKUP/OUTPUT'),
      setting('Lookup Sql Override', sql),
    ),
  );
  expect(short(columnEdges(lineage))).toBe(edges);
  expect(influences(lineage)).toContain('src.s.b -> t');
});

test('an unconnected lookup gives its return port, and its keys only influence', async () => {
  const lookup = transformation(
    'Lookup Procedure',
    'rates',
    port('B', 'INPUT'),
    ...LOOKUP,
    port('PCT', 'LOOKUP/RETURN/OUTPUT'),
  );
  const step = transformation(
    'Expression',
    'step',
    ports('A', 'INPUT'),
    port('v', 'LOCAL VARIABLE', { EXPRESSION: ':LKP.RATES(A)' }),
    output('X', 'v'),
  );
  const lineage = await read(flow(lookup, step, connect('sq_S', 'step', 'A'), connect('step', 'T', 'X')));
  expect(short(typedEdges(lineage))).toBe('rate.code -> t JOIN, rate.pct -> x IDENTITY, a -> t JOIN');
});

test('a joiner joins, and a union matches its groups by position', async () => {
  const joiner = transformation('Joiner', 'j', ports('A B K C'), setting('Join Condition', 'K = B'));
  const joined = await read(
    flow(
      qualified('O', 'K C'),
      joiner,
      connect('sq_S', 'j', 'A B'),
      connect('sq_O', 'j', 'K C'),
      connect('j', 'T', 'A:X C:Y'),
    ),
  );
  expect(short(typedEdges(joined))).toBe('src.o.c -> y IDENTITY, src.o.k -> t JOIN, a -> x IDENTITY, b -> t JOIN');

  const groups = [
    port('X', 'OUTPUT', { GROUP: 'OUT' }),
    port('X1', 'INPUT', { GROUP: '1' }),
    port('X2', 'INPUT', { GROUP: '2' }),
  ];
  const union = [
    tag('TRANSFORMATION', { NAME: 'u', TYPE: 'Custom Transformation', TEMPLATENAME: 'Union Transformation' }, groups),
    instance('TRANSFORMATION', 'u'),
  ];
  const united = await read(
    flow(
      qualified('O', 'K C'),
      ...union,
      connect('sq_S', 'u', 'A:X1'),
      connect('sq_O', 'u', 'C:X2'),
      connect('u', 'T', 'X'),
    ),
  );
  expect(short(columnEdges(united))).toBe('src.o.c -> x, a -> x');
});

test("a router's group filters by its own test", async () => {
  const groups = [
    tag('GROUP', { NAME: 'one', EXPRESSION: 'B > 0' }),
    tag('GROUP', { NAME: 'two', EXPRESSION: 'A > 0' }),
  ];
  const lineage = await read(
    through('Router', ...groups, ports('A B', 'INPUT'), port('X', 'OUTPUT', { GROUP: 'one', REF_FIELD: 'A' })),
  );
  expect(short(typedEdges(lineage))).toBe('a -> x IDENTITY, b -> t FILTER');
});

test('a qualifier joins and filters its sources', async () => {
  const settings = [
    setting('User Defined Join', '{ S LEFT OUTER JOIN O ON S.B = O.K }'),
    setting('Source Filter', 'S.A IN (SELECT N FROM WANTED)'),
  ];
  const sources = [qualified('S', 'A', port('C'), ...settings), instance('SOURCE', 'O'), connect('O', 'sq_S', 'C')];
  const lineage = await read(mapping('m', ...sources, instance('TARGET', 'T'), connect('sq_S', 'T', 'C:X')));
  expect(short(typedEdges(lineage))).toBe(
    'src.o.c -> x IDENTITY, src.o.k -> t JOIN, a -> t FILTER, b -> t JOIN, wanted.n -> t FILTER',
  );
});

test('an override fills only the ports that lead somewhere', async () => {
  const lineage = await read(
    flow(connect('sq_S', 'T', 'B:X')),
    session(override('sq_S', 'Sql Query', 'SELECT n\nFROM $$SCHEMA.other')),
  );
  expect(columnEdges(lineage)).toEqual(['${schema}.other.n -> t.x']);
});

test('ports pass through a mapplet, reached by a shortcut', async () => {
  const facade = tag(
    'TRANSFORMATION',
    { NAME: 'tidy', TYPE: 'Mapplet' },
    port('V', 'INPUT', { MAPPLETGROUP: 'in', REF_FIELD: 'V' }),
    port('V1', 'OUTPUT', { MAPPLETGROUP: 'out', REF_FIELD: 'V' }),
  );
  const inner = [
    transformation('Input Transformation', 'in', port('V', 'OUTPUT')),
    transformation('Expression', 'e', port('V', 'INPUT'), output('W', 'UPPER(V)')),
    transformation('Output Transformation', 'out', port('V', 'INPUT')),
  ];
  const mapplet = tag(
    'MAPPLET',
    { NAME: 'tidy' },
    facade,
    instance('MAPPLET', 'tidy'),
    ...inner,
    connect('in', 'e', 'V'),
    connect('e', 'out', 'W:V'),
  );
  const shortcut = tag('SHORTCUT', { NAME: 'sc', FOLDERNAME: 'loads', REFOBJECTNAME: 'tidy' });
  const lineage = await read(
    mapplet,
    shortcut,
    flow(instance('MAPPLET', 'sc'), connect('sq_S', 'sc', 'B:V'), connect('sc', 'T', 'V1:X')),
  );
  expect([short(typedEdges(lineage)), problems(lineage)]).toEqual(['b -> x TRANSFORMATION', []]);
});

test.each([
  ['DD_DELETE', '', ''],
  ['DD_UPDATE', 'UPDATE T SET Z = :TU.X', 'a -> z'],
])('rows marked %s', async (strategy, sql, edges) => {
  const marking = transformation('Update Strategy', 'u', port('A'), setting('Update Strategy Expression', strategy));
  const lineage = await read(
    flow(marking, connect('sq_S', 'u', 'A'), connect('u', 'T', 'A:X')),
    session(override('T', 'Update Override', sql)),
  );
  expect([short(columnEdges(lineage)), lineage.jobs.at(-1).writes]).toEqual([edges, ['t']]);
});

test('a session names files, from its own export and with a parameter file', async () => {
  const lineage = await lineageOf({
    'mapping.xml': powermart(...DEFINITIONS, COPY),
    'session.xml': powermart(
      session(
        override('T', 'Output filename', '$$DIR\\t.csv', 'SESSIONEXTENSION'),
        override('T', 'Post SQL', 'insert into log select n from seen'),
      ),
    ),
    'loads.prm': '[Global]\n$$DIR=/tmp\n[loads.WF:w.ST:s_m]\n$$DIR=/out\n',
  });
  expect(tableEdges(lineage)).toEqual(['seen -> log', 'src.s -> /out/t.csv']);
});

test('a workflow orders its sessions, and skips those that are disabled', async () => {
  const task = (NAME, ISENABLED = 'YES') =>
    tag(
      'TASKINSTANCE',
      { NAME, TASKNAME: 's_m', TASKTYPE: 'Session', ISENABLED },
      override('T', 'Target Table Name', NAME),
    );
  const links = [
    tag('WORKFLOWLINK', { FROMTASK: 'one', TOTASK: 'off' }),
    tag('WORKFLOWLINK', { FROMTASK: 'off', TOTASK: 'two' }),
  ];
  const lineage = await read(
    COPY,
    session(),
    tag('WORKFLOW', { NAME: 'w' }, task('two'), task('off', 'NO'), task('one'), ...links),
  );
  expect(tableEdges(lineage)).toEqual(['src.s -> one', 'src.s -> two']);
  const named = (name) => lineage.jobs.find((job) => job.kind === 'session' && job.name === name);
  expect(named('two').after).toEqual([named('one').id]);
});

test('a target is the source of the same name and columns, unless a mapping copies between them', async () => {
  const reading = (to) =>
    powermart(
      source('T', 'X Y'),
      target(to, 'X Y'),
      mapping(
        'm2',
        qualified('T', 'X'),
        tag('INSTANCE', { NAME: 'to', TYPE: 'TARGET', TRANSFORMATION_NAME: to }),
        connect('sq_T', 'to', 'X'),
      ),
    );
  const beside = async (to) => tableEdges(await lineageOf({ a: powermart(...DEFINITIONS, COPY), b: reading(to) }));
  expect(await beside('U')).toEqual(['src.s -> src.t', 'src.t -> u']);
  expect(await beside('T')).toEqual(['src.s -> t', 'src.t -> t']);
});

test('the commands around a session are read as shell', async () => {
  const command = tag(
    'TASK',
    { TYPE: 'Command' },
    setting('copy', 'psql -c "insert into old select x from t"', 'VALUEPAIR'),
  );
  const lineage = await read(COPY, session(tag('SESSIONCOMPONENT', { TYPE: 'Post-session success command' }, command)));
  expect(tableEdges(lineage)).toEqual(['src.s -> t', 't -> old']);
});

test('code that cannot be read does not cut the path', async () => {
  const lineage = await read(through('Custom Transformation', ports('A B', 'INPUT'), port('X', 'OUTPUT')));
  expect(lineage.columnEdges).toMatchObject([{ confidence: 0.6 }, { confidence: 0.6 }]);
  expect(problems(lineage)).toEqual([expect.stringContaining('unknown-step')]);
});

test.each(['OWNER', '$$OWNER'])('a parameter may be given as %s', async (name) => {
  const files = { export: powermart(...DEFINITIONS, COPY, session(override('S', 'Owner Name', '$$OWNER'))) };
  expect(tableEdges(await lineageOf(files, { variables: { [name]: 'live' } }))).toEqual(['live.s -> t']);
});
