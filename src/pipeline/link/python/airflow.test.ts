import { describe, expect, test } from 'vitest';
import { scheduleReport } from '../../../graph/schedule/scheduleReport';
import { lineageOf, tableEdges } from '../../../testing/lineageOf';

const copy = (from, to) => `insert into ${to} select a from ${from}`;
const task = (id, rest = '') => `EmptyOperator(task_id="${id}"${rest})`;

async function orderOf(files) {
  const { jobs } = await lineageOf(files);
  const name = (id) => jobs.find((job) => job.id === id).name;
  return jobs.flatMap((job) => job.after?.map((id) => `${name(id)} > ${job.name}`) ?? []).sort();
}

describe('Airflow', () => {
  test.each([
    [`PostgresOperator(task_id="x", sql="sql/q.sql", params={"to": "t"})`, 's -> t'],
    [
      `HiveOperator(task_id="x", hql="${copy('s', 't')} where dt = '{{ macros.ds_add(ds, -1) }}'", schema="dw")`,
      'dw.s -> dw.t',
    ],
    [
      `BashOperator(task_id="x", bash_command="hive -e '${copy('s', '{{ params.to }}')}' ", params={"to": "t"})`,
      's -> t',
    ],
    [
      `PythonOperator(task_id="x", python_callable=lambda to, **c: hook.get_records(f"${copy('s', '{to}')}"), op_kwargs={"to": "t"})`,
      's -> t',
    ],
    [
      'BigQueryExecuteQueryOperator(task_id="x", sql="select a from d.s", destination_dataset_table="d.t${{ ds_nodash }}")',
      'd.s -> d.t',
    ],
    ['S3ToRedshiftOperator(task_id="x", s3_bucket="b", s3_key="k", schema="dw", table="t")', 's3://b/k -> dw.t'],
    [
      `class Load(BaseOperator):\n  def __init__(self, to, **kw):\n    super().__init__(**kw)\n    self.to = to\n  def execute(self, context):\n    PostgresHook().run(f"${copy('s', '{self.to}')}")\nLoad(task_id="x", to="t")`,
      's -> t',
    ],
  ])('%s', async (code, edge) => {
    const others = code.includes('q.sql') ? { 'sql/q.sql': copy('s', '{{ params.to }}') } : {};
    const lineage = await lineageOf({ 'dag.py': code, ...others });
    expect(tableEdges(lineage)).toEqual([edge]);
    expect(lineage.jobs.find(({ kind }) => kind === 'insert' || kind === 'dataframe').parent).toBe('dag.py#dag#x');
  });

  test.each([
    ['a >> [b, c]', ['a > b', 'a > c']],
    ['[a, b] >> c', ['a > c', 'b > c']],
    ['c << b << a', ['a > b', 'b > c']],
    ['b.set_upstream(a)', ['a > b']],
    ['from airflow.models.baseoperator import chain\nchain(a, b, c)', ['a > b', 'b > c']],
    [
      `with TaskGroup("g", dag=dag) as g:\n  ${task('x')} >> ${task('y')}\na >> g >> b`,
      ['a > g.x', 'g.x > g.y', 'g.y > b'],
    ],
    [
      `last = a\nfor n in ["x", "y"]:\n  t = EmptyOperator(task_id=n, dag=dag)\n  last >> t\n  last = t`,
      ['a > x', 'x > y'],
    ],
  ])('%s', async (code, order) => {
    const tasks = ['a', 'b', 'c'].map((id) => `${id} = ${task(id, ', dag=dag')}`).join('\n');
    expect(await orderOf({ 'dag.py': `dag = DAG("d")\n${tasks}\n${code}` })).toEqual(order);
  });

  test('orders decorated tasks by their arguments, and waits across DAGs', async () => {
    const flow =
      '@dag(schedule=None)\ndef first():\n  @task\n  def x(): return 1\n  @task()\n  def y(v): pass\n  y(x())\nfirst()';
    const other =
      'with DAG("second"):\n  ExternalTaskSensor(task_id="w", external_dag_id="first", external_task_id="y")';
    expect(await orderOf({ 'a.py': flow, 'b.py': other })).toEqual(['x > y', 'y > w']);
  });

  test('is compared with its SQL', async () => {
    const code = `LOAD = "${copy('s', 't')}"\nwith DAG("d"):\n  a = SqlOperator(task_id="a", sql=LOAD)\n  b = SqlOperator(task_id="b", sql="${copy('t', 'u')}")`;
    const { missing } = scheduleReport(await lineageOf({ 'dag.py': code }));
    expect(missing.map(({ task, writer, datasets }) => [task.name, writer.name, datasets])).toEqual([
      ['b', 'a', ['t']],
    ]);
  });
});
