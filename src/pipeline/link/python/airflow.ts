/** Airflow's DAGs and operators, which become a workflow and its tasks. */
import { dialectOfProduct } from '../../../model/jdbcUrl';
import type { Task } from '../../../model/program';
import type { DatasetRef } from '../../../model/query';
import { fileAt, tableNamed } from '../../../readers/flow/datasets';
import { type Datum, NULL, textDatum, textOf, UNKNOWN } from '../datum';
import { cached } from '../identity';
import type { Container } from '../Output';
import { dataOf, only } from '../possible';
import type { Run } from '../Run';
import { fileText } from '../scripts/projectTexts';
import { fillText, listOf, stringOf } from '../scripts/scriptData';
import { dictOf, entriesOf, itemsOf } from './collections';
import { runQuery } from './databases';
import { DataFrame } from './frames/DataFrame';
import { frameOfDataset, writeFrame } from './frames/statements';
import { type Invocation, oneOrMany } from './Invocation';
import { objectOf, PyObject } from './PyObject';
import { setting } from './settings';
import { runProcess } from './standardLibrary';

/** The variable that holds the DAG or task group of the `with` block being run. */
const CURRENT = '<dag';
const GATE = /^(?:Dummy|Empty|ExternalTask)/;

export function openDag({ session }: Run): Datum {
  return dataOf(session.variables.get(CURRENT) ?? only(NULL))[0] ?? NULL;
}

export function open(run: Run, dag: Datum): Datum {
  if (dag !== openDag(run)) run.session.variables.define(CURRENT, only(dag));
  return dag;
}

/** What `>>` joins: a task, or a group of them. */
abstract class Node extends PyObject {
  /** The tasks that waiting for it, or making it wait, applies to. */
  abstract ends(side: 'first' | 'last'): Operator[];

  override operate(operator: string, [left, right = UNKNOWN]: Datum[]): Datum | undefined {
    if (operator === '>>') order(left, right);
    else if (operator === '<<') order(right, left);
    else return undefined;
    return right;
  }

  override async method(name: string, { args: [other] }: Invocation): Promise<Datum> {
    if (name === 'set_downstream') order(this.datum, other);
    if (name === 'set_upstream') order(other, this.datum);
    return this.datum;
  }

  override attribute(): Datum {
    return this.datum;
  }

  override item(): Datum {
    return this.datum;
  }
}

export function order(before: Datum | undefined, after: Datum | undefined): void {
  const ends = (side: 'first' | 'last', nodes?: Datum) =>
    oneOrMany(nodes).flatMap((node) => objectOf(node, Node)?.ends(side) ?? []);
  const earlier = ends('last', before);
  for (const { task } of ends('first', after))
    task.after = [...new Set([...(task.after ?? []), ...earlier.map((other) => other.task.name)])];
}

class Operator extends Node {
  constructor(readonly task: Task) {
    super();
  }

  ends(): Operator[] {
    return [this];
  }
}

/** A DAG, or a task group inside one. */
export class Dag extends Node {
  private readonly operators: Operator[] = [];

  constructor(
    private readonly container: Container,
    readonly params: [string, Datum][],
    private readonly group?: { name: string; outer: Dag },
  ) {
    super();
  }

  static named(name: string, { run, span, named }: Invocation): Dag {
    const container = run.root.output.taskContainer({ kind: 'task', as: 'workflow', name, body: [], span }, run.file);
    const defaults = new Map(entriesOf(named.get('default_args')));
    return new Dag(container, [...entriesOf(named.get('params')), ...entriesOf(defaults.get('params'))]);
  }

  /** The one that a call names, or whose block it is in. A file with neither has one of its own name. */
  static of(call: Invocation): Dag {
    const { run } = call;
    const [given, current] = [call.option('task_group', 'dag'), openDag(run)].map((datum) => objectOf(datum, Dag));
    const chosen = current && current.container === given?.container && !given.group ? current : (given ?? current);
    return chosen ?? cached(unnamed, run.root, () => Dag.named(run.file.replace(/^.*\/|\.py$/g, ''), call));
  }

  groupNamed(name: string): Dag {
    return new Dag(this.container, this.params, { name, outer: this });
  }

  /** Adds a task, and runs its work in a process of its own. */
  async add(
    id: string,
    as: string,
    call: Invocation,
    work: (call: Invocation, task: Task) => Promise<unknown>,
  ): Promise<Datum> {
    const { run, span } = call;
    const around: Dag[] = [];
    for (let dag: Dag | undefined = this; dag; dag = dag.group?.outer) around.unshift(dag);
    const task: Task = {
      kind: 'task',
      as,
      name: [...around.flatMap(({ group }) => group?.name ?? []), id].join('.'),
      body: [],
      span,
    };
    const operator = new Operator(task);
    for (const dag of around) dag.operators.push(operator);
    // A task that takes another's output waits for it.
    order(listOf(call.all.flatMap(oneOrMany).filter((arg) => objectOf(arg, Operator))), operator.datum);
    const container = run.root.output.taskContainer(task, run.file, this.container);
    await work(call.with(call.args, call.named, run.with({ container }).isolated()), task);
    return operator.datum;
  }

  ends(side: 'first' | 'last'): Operator[] {
    const names = new Set(this.operators.map(({ task }) => task.name));
    const awaited = new Set(this.operators.flatMap(({ task }) => task.after ?? []));
    return this.operators.filter(({ task }) =>
      side === 'last' ? !awaited.has(task.name) : !task.after?.some((name) => names.has(name)),
    );
  }
}

const unnamed = new WeakMap<object, Dag>();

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

  const destination = new Map(entriesOf(job.get('destinationTable')));
  const name = (...options: string[]) => stringOf(rendered(call.option(...options) ?? NULL, call));
  const table =
    destination.size > 0
      ? `${stringOf(destination.get('datasetId'))}.${stringOf(destination.get('tableId'))}`
      : name(
          'destination_dataset_table',
          'destination_project_dataset_table',
          'destination_table',
          'hive_table',
          'mysql_table',
          ...(/^S3To/.test(type) ? ['table'] : []),
        );
  const key = stringOf(rendered(oneOrMany(call.option('source_objects', 's3_key'))[0] ?? NULL, call));
  const bucket = name('bucket', 's3_bucket');
  const source: DatasetRef =
    key && bucket
      ? fileAt(`${type.startsWith('S3') ? 's3' : 'gs'}://${bucket}`, key)
      : tableNamed(name('source_project_dataset_tables'));
  const target = tableNamed(
    table.replace(':', '.').replace(/\$(?:\d+|\$\{\w+\})$/, ''),
    type.startsWith('S3') ? name('schema') : '',
  );
  if (table !== '') await writeFrame(call, rows ?? frameOfDataset(source, call), target, type.includes('BigQuery'));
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
