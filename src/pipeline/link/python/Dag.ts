import { cached } from '../../../model/cached';
import type { Task } from '../../../model/program';
import { type Datum, NULL, UNKNOWN } from '../datum';
import type { Container } from '../Output';
import { dataOf, only } from '../possible';
import type { Run } from '../Run';
import { listOf } from '../scripts/scriptData';
import { entriesOf } from './collections';
import { type Invocation, oneOrMany } from './Invocation';
import { objectOf, PyObject } from './PyObject';

/** The variable that holds the DAG or task group of the `with` block being run. */
const CURRENT = '<dag';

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
    run.root.noteFinding(container.id);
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
