/** What Airflow's operators and decorated functions do. */
import { dialectOfProduct } from '../../../model/jdbcUrl';
import { fileAt, tableNamed } from '../../../readers/flow/datasets';
import { type Datum, NULL, textDatum, textOf } from '../datum';
import { fileText } from '../scripts/projectTexts';
import { fillText, listOf, stringOf } from '../scripts/scriptData';
import { dictOf, entriesOf, itemsOf } from './collections';
import { Dag, open, openDag } from './Dag';
import { runQuery } from './databases';
import { DataFrame } from './frames/DataFrame';
import type { Frame } from './frames/Frame';
import { frameOfDataset, writeFrame } from './frames/statements';
import { type Invocation, oneOrMany } from './Invocation';
import { objectOf, PyObject } from './PyObject';
import { setting } from './settings';
import { runProcess } from './standardLibrary';

const GATE = /^(?:Dummy|Empty|ExternalTask)/;

/** A function under `@task`, `@task_group` or `@dag`. */
export class FlowFunction extends PyObject {
  constructor(
    private readonly decorator: string,
    private readonly callee: Extract<Datum, { kind: 'function' }>,
    private readonly options: ReadonlyMap<string, Datum>,
  ) {
    super();
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    if (name === 'override')
      return new FlowFunction(this.decorator, this.callee, new Map([...this.options, ...call.named])).datum;
    return name === 'partial' ? this.datum : this.call(call.with([]));
  }

  override async call(call: Invocation): Promise<Datum> {
    const { decorator, callee } = this;
    const settings = call.with([], this.options);
    const name = settings.string(-1, 'task_id', 'group_id', 'dag_id') || callee.callee.routine.name;
    if (decorator === 'dag' || decorator === 'task_group') {
      const dag = decorator === 'dag' ? Dag.named(name, settings) : Dag.of(settings).groupNamed(name);
      const outer = openDag(call.run);
      open(call.run, dag.datum);
      await call.to(callee);
      open(call.run, outer);
      return dag.datum;
    }
    return Dag.of(settings).add(name, 'task', call, async (inner) => {
      const results = await inner.to(callee);
      for (const result of decorator === 'task.bash' ? results : []) await runProcess(inner, rendered(result, inner));
      for (const result of decorator === 'task.sql' ? results : []) await runQuery(result, inner);
    });
  }
}

/** Makes the task of an operator, whose class is `type`. `execute` is the work of a class in the project. */
export function addOperator(
  type: string,
  call: Invocation,
  execute?: (call: Invocation) => Promise<unknown>,
): Promise<Datum> {
  const dag = Dag.of(call);
  const params = dictOf([...dag.params, ...entriesOf(call.option('params'))]);
  const filled = new Map([...call.named, ['params', params]]);
  return dag.add(
    call.string(-1, 'task_id'),
    GATE.test(type) ? 'gate' : 'task',
    call.with([], filled),
    async (inner, task) => {
      const workflow = inner.string(-1, 'external_dag_id');
      const awaited = oneOrMany(inner.option('external_task_id', 'external_task_ids')).map(
        (id) => `${workflow}/${stringOf(id)}`,
      );
      if (workflow && type.includes('Sensor')) task.after = awaited.length > 0 ? awaited : [workflow];
      if (inner.option('trigger_dag_id')) task.calls = [inner.string(-1, 'trigger_dag_id')];
      await (execute ? execute(inner) : operate(type, inner));
    },
  );
}

/** Operators are many, but name their arguments alike. */
async function operate(type: string, call: Invocation): Promise<void> {
  const callable = call.option('python_callable');
  if (callable)
    await call.with(itemsOf(call.option('op_args')) ?? [], new Map(entriesOf(call.option('op_kwargs')))).to(callable);

  const application = call.option('application');
  const words = application && [textDatum('spark-submit'), application, ...oneOrMany(call.option('application_args'))];
  const command = words ? listOf(words.map((word) => rendered(word, call))) : call.option('bash_command', 'command');
  if (command) await runProcess(call, rendered(command, call));

  const job = new Map(entriesOf(new Map(entriesOf(call.option('configuration'))).get('query')));
  const sql = call.option('sql', 'hql', 'query', 'bql', 'sql_query') ?? job.get('query');
  const dialect = dialectOfProduct(type.split(/To[A-Z]/)[0] ?? '');
  const variables = Object.fromEntries(
    entriesOf(call.option('hiveconfs')).map(([name, value]) => [name, stringOf(rendered(value, call))]),
  );
  const database = dialect === 'hive' || dialect === 'mysql' ? call.string(-1, 'schema', 'database') : undefined;
  const texts = oneOrMany(sql).map((each) =>
    rendered(/^\S+\.[sh]ql$/.test(stringOf(each)) ? fileText(call.run, stringOf(each)) : each, call),
  );
  const rows = objectOf(await runQuery(listOf(texts), call, { dialect, database }, { variables }), DataFrame)?.frame;

  await transfer(type, call, rows, new Map(entriesOf(job.get('destinationTable'))));
}

const TARGETS = [
  'destination_dataset_table',
  'destination_project_dataset_table',
  'destination_table',
  'hive_table',
  'mysql_table',
];

/** An operator that loads a table, from its query's rows, a file in a bucket, or another table. */
async function transfer(type: string, call: Invocation, rows: Frame | undefined, destination: Map<string, Datum>) {
  const text = (...options: string[]) => stringOf(rendered(oneOrMany(call.option(...options))[0] ?? NULL, call));
  const isFromS3 = type.startsWith('S3To');
  const configured = ['datasetId', 'tableId']
    .flatMap((key) => destination.get(key) ?? [])
    .map(stringOf)
    .join('.');
  const table = configured || text(...TARGETS) || (isFromS3 ? text('table') : '');
  if (table === '') return;
  // BigQuery writes `project:dataset.table$partition`.
  const target = tableNamed(
    table.replace(':', '.').replace(/\$(?:\d+|\$\{\w+\})$/, ''),
    isFromS3 ? text('schema') : '',
  );
  const [bucket, key] = [text('bucket', 's3_bucket'), text('source_objects', 's3_key')];
  const source =
    bucket && key
      ? fileAt(`${isFromS3 ? 's3' : 'gs'}://${bucket}`, key)
      : tableNamed(text('source_project_dataset_tables'));
  await writeFrame(call, rows ?? frameOfDataset(source, call), target, type.includes('BigQuery'));
}

/** Fills in `{{ params.x }}` and `{{ var.value.x }}`. Any other `{{ … }}` is unknown. */
function rendered(value: Datum, call: Invocation): Datum {
  if (value.kind !== 'text') return value;
  const params = new Map(entriesOf(call.option('params')));
  return fillText(
    textOf(value),
    /\{\{-?\s*(?:(params|var\.value)(?:\.|\[['"]))?(\w+)[^{}]*\}\}/g,
    ([, owner, name = '']) =>
      owner === undefined
        ? { kind: 'unknown', name }
        : setting(call.run, name, owner === 'params' ? params.get(name) : undefined),
  );
}
