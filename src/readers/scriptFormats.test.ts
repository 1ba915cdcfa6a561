import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineageOf } from '../testing/lineageOf';
import { mutantsOf } from '../testing/mutantsOf';

const SHELL = `#!/bin/bash
. ./lib.sh; db=\${1:-dw}; ts=(a b); declare -A m=([a]=x)
load() { local t=\${1%_*}; hive -e "insert into $db.$t select \\\`a\\\` from \${m[$1]}" >> run.log 2>&1 || exit 1; }
for t in "\${ts[@]}" c{1..2}; do [ $t = b ] && continue; load $t; done
case $2 in x|y) cat <<-EOF | sed 's/@/b/g' > /tmp/q.sql
\tinsert into t select @ from \`echo s | tr a-z A-Z\`;
\tEOF
  psql -v a=1 -f /tmp/q.sql;; *) printf '%s\\n' a b | while IFS=, read -r n; do ssh h "mysql -e 'select $n from u'"; done;; esac
sqoop import --connect jdbc:mysql://h/shop --query 'select a from o where $CONDITIONS' --target-dir /o/$(date +%F)`;

const PYTHON = `from pyspark.sql import functions as F, Window
from lib import *
class Job(Base):
    db: str = "dw"
    def __init__(self, *names, **more):
        super().__init__()
        self.names = [n.upper() for n in names if n]
    @property
    def frame(self):
        s = spark.sql(f"""select a, b from {self.db!r:>3}.s\\n""" + "where a = %s" % 1).alias("s")
        return s.join(spark.table("u"), ["a"], "left").withColumn("c", F.when(s.b > 1, F.expr("a + 1")).otherwise(0))
with DAG("d") as dag:
    for i, (k, v) in enumerate({"x": 1, **{}}.items()):
        run = lambda: Job("t").frame.groupBy("a").agg(F.sum("c").over(Window.orderBy("b")).alias(k)).write.insertInto(k[:1])
        PythonOperator(task_id=k, python_callable=run) >> HiveOperator(task_id="h", hql=open("q.sql").read().format(v))
p = pd.read_sql("select a from s", con); p["x"] = p.a if a else -1; p.to_sql("t", con)`;

const NOTEBOOK = JSON.stringify({
  nbformat: 4,
  cells: [
    't = "a"\n!hive -e "insert into $t select a from s"',
    '%%sql\ninsert into {t} select a from s',
    '%run ./lib',
  ].map((source) => ({ cell_type: 'code', source })),
});

const tasks = [
  ['SHELL', { rawScript: 'hive -e "insert into ${db}.t select a from s"' }],
  ['SQL', { type: 'HIVE', sql: 'insert into u select a from t', preStatements: ['use dw'] }],
  ['SQOOP', { sourceParams: '{"srcTable":"s"}', targetParams: '{"hiveTable":"t"}' }],
  ['PROCEDURE', { method: 'call p(?, ${db})' }],
  ['DEPENDENT', { dependence: { dependTaskList: [{ dependItemList: [{ definitionCode: 9 }] }] } }],
];
const WORKFLOWS = [
  {
    processDefinition: { code: 9, name: 'w', globalParams: '[{"prop":"db","value":"dw"}]' },
    processTaskRelationList: [{ preTaskCode: 0, postTaskCode: 1 }],
    taskDefinitionList: tasks.map(([taskType, taskParams], code) => ({ code, name: taskType, taskType, taskParams })),
  },
  {
    processDefinitionName: 'w',
    processDefinitionJson: JSON.stringify({
      tasks: tasks.map(([type, params]) => ({ name: type, type, params, preTasks: ['SQL'] })),
    }),
  },
].map((workflow) => JSON.stringify([workflow]));

const OTHERS = { 'lib.sh': 'x=1', 'lib.py': 'class Base:\n  pass', 'q.sql': 'insert into t{} select a from s' };
const SPLINTERS = [
  '"',
  "'",
  '"""',
  '`',
  '\\',
  '$(',
  '${',
  '(',
  ')',
  '[',
  ']',
  '{',
  '}',
  '\n',
  ' ',
  ',',
  ':',
  '*',
  '.',
  '=',
  '<<',
  '#',
  '😀',
  '__proto__',
];

describe('damaged scripts and workflows', () => {
  test.each([
    ['run.sh', [SHELL]],
    ['job.py', [PYTHON]],
    ['job.ipynb', [NOTEBOOK]],
    ['flow.json', WORKFLOWS],
  ])(
    '%s never fails as a whole, and every position is in its file',
    async (path, samples) => {
      for (const sample of samples) expect((await lineageOf({ ...OTHERS, [path]: sample })).tableEdges).not.toEqual([]);
      const holds = fc.asyncProperty(mutantsOf(samples, SPLINTERS), async (text) => {
        const files = { ...OTHERS, [path]: text };
        const { jobs, columnEdges, problems } = await lineageOf(files);
        expect(problems.filter(({ code }) => code === 'reader-failed')).toEqual([]);
        const fileOf = new Map(jobs.map(({ id, file }) => [id, file]));
        const places = [...jobs, ...columnEdges.map(({ job, span = [0, 0] }) => ({ file: fileOf.get(job), span }))];
        expect(
          places.filter(({ file, span: [start, end] }) => !(start >= 0 && start <= end && end <= files[file].length)),
        ).toEqual([]);
      });
      await fc.assert(holds, { seed: 7, numRuns: 60 });
    },
    120_000,
  );
});
