import type { DatasetRef } from '../../../../model/query';
import type { Assignment, MergeAction } from '../../../../model/statement';
import { type Datum, UNKNOWN } from '../../datum';
import { entriesOf } from '../collections';
import type { Invocation } from '../Invocation';
import { objectOf, PyObject } from '../PyObject';
import { parseColumn } from './columnFunctions';
import { DataFrame } from './DataFrame';
import { Frame } from './Frame';
import { namer, runStatement } from './statements';

interface Merging {
  source: Frame;
  on: Datum;
  actions: MergeAction[];
}

/** `DeltaTable.forName(…)`, and the MERGE that is built on it. */
export class DeltaTable extends PyObject {
  private constructor(
    private readonly name: string,
    private readonly target: Frame,
    private readonly merging?: Merging,
  ) {
    super();
  }

  static of(dataset: DatasetRef, call: Invocation): Datum {
    return new DeltaTable(call.string(1), Frame.of(dataset, call.place, namer(call.run))).datum;
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    const { target, merging } = this;
    const { place: span } = call;
    const source = objectOf(call.get(0, 'source'), DataFrame)?.frame;
    if (name === 'alias') return new DeltaTable(this.name, target.alias(call.string(0))).datum;
    if (name === 'toDF') return new DataFrame(target).datum;
    if (name === 'merge' && source) {
      return new DeltaTable(this.name, target, {
        source: source.closed(span),
        on: call.get(1, 'condition') ?? UNKNOWN,
        actions: [],
      }).datum;
    }

    const both = merging ? target.join(merging.source, 'inner', {}, span) : target;
    const clause = async (value: Datum) => both.clause(await parseColumn(value, call));
    const values = call.option('set', 'values') ?? call.args.find(({ kind }) => kind === 'map');
    const assignments: Assignment[] = [];
    for (const [column, value] of entriesOf(values)) {
      assignments.push({ columns: [[column.toLowerCase().replace(/^.*\.|`/g, '')]], value: await clause(value) });
    }
    const condition = call.option('condition') ?? call.args.find((arg) => arg !== values);
    const where = condition && condition.kind !== 'null' ? [await clause(condition)] : undefined;

    if (merging && name.startsWith('when')) {
      const actions = [...merging.actions, actionOf(name, values?.kind === 'map' ? assignments : undefined, where)];
      return new DeltaTable(this.name, target, { ...merging, actions }).datum;
    }
    const targets = target.sources;
    if (merging && name === 'execute' && targets[0]) {
      const { source: rows, actions } = merging;
      const on = await clause(merging.on);
      await runStatement(
        call,
        rows,
        { kind: 'merge', ctes: rows.ctes, target: targets[0], using: rows.sources, on, actions, span },
        this.name,
      );
    } else if (name === 'update')
      await runStatement(call, target, { kind: 'update', targets, from: [], assignments, where, span }, this.name);
    else if (name === 'delete')
      await runStatement(call, target, { kind: 'delete', targets, from: [], where, span }, this.name);
    return this.datum;
  }
}

function actionOf(method: string, assignments: Assignment[] | undefined, where: MergeAction['where']): MergeAction {
  if (method.includes('Update')) return { kind: 'update', assignments, where };
  if (!method.includes('Insert')) return { kind: 'delete', where };
  const columns = assignments?.map((assignment) => assignment.columns.flat().join());
  return { kind: 'insert', columns, values: assignments?.map(({ value }) => value), where };
}
