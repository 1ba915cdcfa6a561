import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connector, dsx, exportXml, records, table } from '../testing/datastageFiles';
import * as infa from '../testing/informaticaFiles';
import { job, tableInput, tableOutput, transformation } from '../testing/kettleFiles';
import { lineageOf } from '../testing/lineageOf';
import { mutantsOf } from '../testing/mutantsOf';

const DATASTAGE_JOB = records(
  {
    s: connector({ SelectStatement: 'SELECT a,\nb FROM #P#.s' }),
    x: { StageType: 'CTransformerStage' },
    t: table('t'),
  },
  [
    ['s', 'x', 'i', ['a', 'b']],
    ['x', 't', 'o', ['c=If i.a Then Trim(i.b) Else "\\(A)"']],
  ],
);

const SAMPLES = [
  [
    'datax',
    `{"job": {"content": [{
    "reader": {"name": "mysqlreader", "parameter": {"column": ["a", "b + 1"], "where": "c = '\\u4e2d'", "connection": [{"table": ["s_[0-1]"]}]}},
    "writer": {"name": "hdfswriter", "parameter": {"path": "/\${p}", "column": [{"name": "x"}, {"name": "y"}]}}}]}}`,
  ],
  [
    'seatunnel',
    `source { Jdbc { query = """select a, b from s""" } }
    transform { Sql { query = "select a + b as c from dual" } } # note
    sink { Jdbc { query = "insert into t (x) values (?)", tags = [1, 2] } }`,
  ],
  [
    'kettle',
    transformation([
      tableInput('select a, b from s where a < 1'),
      {
        type: 'ScriptValueMod',
        jsScripts: { jsScript: { jsScript_script: 'if (a) x = b' } },
        fields: { field: { name: 'x' } },
      },
      { type: 'Formula', formula: { field_name: 'y', formula_string: 'IF([a];[x];0)' } },
      tableOutput(),
    ]),
  ],
  ['kettle', job([{ name: 'copy', type: 'SQL', connection: 'dw', sql: 'insert into t select a from s' }])],
  [
    'informatica',
    infa.powermart(
      infa.source('S', 'A B'),
      infa.target('T', 'X'),
      infa.mapping(
        'm',
        infa.qualified('S', 'A B', infa.setting('Source Filter', 'S.A < 1')),
        infa.transformation('Expression', 'e', infa.ports('A B'), infa.output('X', 'IIF(A,\nB)')),
        infa.instance('TARGET', 'T'),
        infa.connect('sq_S', 'e', 'A B'),
        infa.connect('e', 'T', 'X'),
      ),
    ),
  ],
  ['datastage', dsx(['Job', 'load', DATASTAGE_JOB])],
  ['datastage', exportXml(['Job', 'load', DATASTAGE_JOB])],
];

test.each(SAMPLES)('%s is known by its text alone', async (format, text) => {
  const { files, tableEdges } = await lineageOf({ export: text });
  expect(files).toMatchObject([{ format }]);
  expect(tableEdges).not.toEqual([]);
});

test.each([
  ['pom.xml', '<project><job><entries/></job></project>'],
  ['ci.json', '{"job": {"name": "reader"}}'],
  ['notes.md', 'source {\n}\nsink {\n}'],
])('%s is no job', async (path, text) => {
  expect((await lineageOf({ [path]: text })).files[0].format).toBeUndefined();
});

const DEBRIS = [
  '',
  '"',
  "'",
  '<',
  '>',
  '/',
  '{',
  '}',
  '[',
  ']',
  '(',
  '\\',
  '\n',
  '&',
  '${',
  '#',
  '?',
  '__proto__',
  '-1',
  '=+=+=+=',
];

test.each(SAMPLES)(
  'damaged %s neither throws nor points outside the file',
  async (_, sample) => {
    const survives = async (text) => {
      const { jobs, columnEdges, problems } = await lineageOf({ export: text });
      const spans = [...jobs, ...columnEdges].flatMap(({ span }) => (span ? [span] : []));
      expect(spans.filter(([start, end]) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
      expect(problems.filter(({ code, line }) => /failed/.test(code) || !(line <= text.split('\n').length))).toEqual(
        [],
      );
    };
    await fc.assert(fc.asyncProperty(mutantsOf([sample], DEBRIS, 30), survives), { seed: 7, numRuns: 100 });
  },
  60_000,
);
