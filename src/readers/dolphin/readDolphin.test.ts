import { describe, expect, test } from 'vitest';
import { scheduleReport } from '../../graph/schedule/scheduleReport';
import { lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const copy = (from, to) => `insert into ${to} select a from ${from}`;
const parameters = (values) => Object.entries(values).map(([prop, value]) => ({ prop, value }));

/** Tasks are [type, settings, other fields], and have the codes `code + 1` and so on. */
function exported(code, tasks, relations = [], globals = {}) {
  const taskDefinitionList = tasks.map(([taskType, taskParams, rest], index) => ({
    code: code + index + 1,
    name: `task${code + index + 1}`,
    taskType,
    taskParams,
    ...rest,
  }));
  return JSON.stringify(
    [
      {
        processDefinition: { code, name: `flow${code}`, globalParams: JSON.stringify(parameters(globals)) },
        processTaskRelationList: relations.map(([preTaskCode, postTaskCode]) => ({ preTaskCode, postTaskCode })),
        taskDefinitionList,
      },
    ],
    null,
    2,
  );
}

const sql = (text) => ['SQL', { type: 'HIVE', sql: text }];

describe('DolphinScheduler', () => {
  test.each([
    ['SQL', { type: 'MYSQL', sql: copy('s', '!{db}.t') }],
    ['SQL', { type: 'HIVE', sql: copy('s', '${to}'), localParams: parameters({ to: '${db}.t', db: '' }) }],
    ['SHELL', { rawScript: `t=t\r\nhive -e "${copy('s', '${db}.${t}')} where d = '$[yyyyMMdd-1]'"` }],
    ['SHELL', { rawScript: 'sh scripts/load.sh ${db}' }, { 'load.sh': `hive -e "${copy('s', '$1.t')}"` }],
    ['PYTHON', { rawScript: `cursor.execute("${copy('s', '${db}.t')}")` }],
    ['SPARK', { programType: 'SQL', rawScript: copy('s', '${db}.t') }],
    [
      'SPARK',
      { programType: 'PYTHON', mainJar: { id: 7 }, mainArgs: '${db}', resourceList: [{ id: 7, res: 'a/job.py' }] },
      { 'job.py': `import sys\nspark.table("s").write.saveAsTable(sys.argv[1] + ".t")` },
    ],
    ['FLINK', { programType: 'SQL', initScript: 'set a.b=1', rawScript: copy('s', 'dw.t') }],
    [
      'HIVECLI',
      { hiveCliTaskExecutionType: 'FILE', resourceList: [{ resourceName: 'file:/r/q.sql' }] },
      { 'q.sql': copy('s', '${db}.t') },
    ],
    ['DATAX', { customConfig: 0, dsType: 'MYSQL', dtType: 'MYSQL', sql: 'select a from s', targetTable: '${db}.t' }],
    [
      'SQOOP',
      {
        jobType: 'TEMPLATE',
        modelType: 'import',
        sourceParams: '{"srcTable":"s"}',
        targetParams: '{"hiveDatabase":"dw","hiveTable":"t"}',
      },
    ],
    [
      'PROCEDURE',
      { type: 'MYSQL', method: '{call fill(?)}', localParams: parameters({ to: 'dw.t' }) },
      {
        'p.sql':
          "DELIMITER $$\nCREATE PROCEDURE fill(IN t TEXT) BEGIN SET @q = CONCAT('insert into ', t, ' select a from s'); PREPARE x FROM @q; EXECUTE x; END$$",
      },
    ],
  ])('reads a %s task: %j', async (type, settings, others = {}) => {
    const lineage = await lineageOf({ 'flow.json': exported(10, [[type, settings]], [], { db: 'dw' }), ...others });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([['s -> dw.t'], []]);
  });

  test('reads 1.x, and points into the string that holds the definition', async () => {
    const tasks = [
      { name: 'b', type: 'SQL', params: { type: 'HIVE', sql: copy('t', 'u') }, preTasks: ['a'] },
      { name: 'a', type: 'SHELL', params: { rawScript: `hive -e "${copy('s', 't')}"` }, preTasks: [] },
    ];
    const text = JSON.stringify({ processDefinitionName: 'w', processDefinitionJson: JSON.stringify({ tasks }) });
    const { jobs } = await lineageOf({ 'w.json': text });
    expect(
      jobs
        .filter(({ kind }) => kind === 'insert')
        .map(({ span }) => text.slice(...span))
        .sort(),
    ).toEqual([copy('s', 't'), copy('t', 'u')]);
    expect(jobs.find(({ name }) => name === 'b').after).toEqual(['w.json#w#a']);
  });

  test('passes over a disabled task, and names a program that it cannot read', async () => {
    const lineage = await lineageOf({
      'w.json': exported(10, [
        [...sql(copy('s', 't')), { flag: 'NO' }],
        ['MR', {}],
      ]),
    });
    expect([tableEdges(lineage), lineage.problems.map(({ code }) => code)]).toEqual([[], ['program-not-read']]);
  });

  test('hands parameters down to a sub-workflow, from each of its callers', async () => {
    const caller = (code, db) => exported(code, [['SUB_PROCESS', { processDefinitionCode: 30 }]], [], { db });
    const files = {
      'a.json': caller(10, 'x'),
      'b.json': caller(20, 'y'),
      'c.json': exported(30, [sql(copy('s', '${db}.t'))]),
    };
    expect(tableEdges(await lineageOf(files))).toEqual(['s -> x.t', 's -> y.t']);
  });

  test('hands a value that one task sets to the next', async () => {
    const text = exported(
      10,
      [['SHELL', { rawScript: "echo '${setValue(db=dw)}'" }], sql(copy('s', '${db}.t'))],
      [[11, 12]],
    );
    expect(tableEdges(await lineageOf({ 'w.json': text }))).toEqual(['s -> dw.t']);
  });

  test('gives each task its own temp tables', async () => {
    const through = (from, to) => sql(`create temporary table x as select a from ${from}; ${copy('x', to)}`);
    const { datasets } = await lineageOf({ 'w.json': exported(10, [through('a', 'b'), through('c', 'd')]) });
    expect(datasets.filter(({ kind }) => kind === 'temp')).toHaveLength(2);
  });

  test('follows dependencies and sub-workflows across files, by their codes', async () => {
    const dependence = { dependTaskList: [{ dependItemList: [{ definitionCode: 10, depTaskCode: 11 }] }] };
    const lineage = await lineageOf({
      'a.json': exported(10, [sql(copy('s', 't')), sql(copy('s', 'late'))]),
      'b.json': exported(20, [sql(copy('t', 'u'))]),
      'c.json': exported(
        30,
        [
          ['DEPENDENT', { dependence }],
          ['SUB_PROCESS', { processDefinitionCode: 20 }],
          sql(copy('u join late on 1 = 1', 'v')),
        ],
        [
          [31, 32],
          [32, 33],
        ],
      ),
    });
    const { missing, unjustified } = scheduleReport(lineage);
    expect([missing.map(({ task, writer }) => [task.name, writer.name]), unjustified]).toEqual([
      [['task33', 'task12']],
      [],
    ]);
  });
});
