/** Calls, methods, attributes and decorators, for every kind of value. */
import { tableNamed } from '../../../readers/flow/datasets';
import { type Datum, UNKNOWN } from '../datum';
import { stringOf } from '../scripts/scriptData';
import { addOperator, FlowFunction } from './airflow';
import { callFunction } from './callFunction';
import { Decorated, PyClass } from './classes';
import { dictMethod, listMethod } from './collections';
import { foreign, memberOf, pathOf } from './foreign';
import { emptyFrame } from './frameLibraries';
import { DataFrame } from './frames/DataFrame';
import { Reader } from './frames/Reader';
import { writeFrame } from './frames/statements';
import type { Invocation, Result } from './Invocation';
import { callLibrary } from './library';
import { OpenFile } from './OpenFile';
import { objectOf, PyObject } from './PyObject';
import { setting } from './settings';
import { stringMethod } from './strings';

/** What only a DataFrame has. Something unknown that has them is one whose source we have lost. */
const FRAME_METHODS =
  /^(?:withColumn(?:Renamed)?|selectExpr|createOrReplaceTempView|registerTempTable|writeTo|to_sql)$/;

export function callValue(callee: Datum, call: Invocation): Result {
  if (callee.kind === 'unknown') return callLibrary(callee, call);
  if (callee.kind === 'function') return callFunction(callee.callee, call);
  const type = objectOf(callee, PyClass);
  if (type?.foreignBase && call.option('task_id')) {
    const execute = async (inner: Invocation) =>
      (await type.instantiate(inner)).method('execute', inner.with([UNKNOWN]));
    return addOperator(type.foreignBase.name ?? '', call, type.defines('execute') ? execute : undefined);
  }
  return objectOf(callee, PyObject)?.call(call) ?? UNKNOWN;
}

export function callMethod(owner: Datum, name: string, call: Invocation): Result {
  switch (owner.kind) {
    case 'text':
      // A `Path` is its text.
      if (name === 'read_text') return new OpenFile(owner.text.text).text(call.run);
      return name === 'open' ? new OpenFile(owner.text.text).datum : stringMethod(owner, name, call);
    case 'list':
      return listMethod(owner, name, call);
    case 'map':
      return dictMethod(owner, name, call);
    case 'host':
      return objectOf(owner, PyObject)?.method(name, call) ?? UNKNOWN;
    case 'unknown':
      if (FRAME_METHODS.test(name)) return new DataFrame(emptyFrame(call)).method(name, call);
      return /^(?:strip|lower|upper|format)$/.test(name) && !owner.provisional
        ? owner
        : callLibrary(memberOf(owner, name), call);
    default:
      // `None` here only means that whatever sets it was not followed.
      return callLibrary(foreign(`connection.${name}`), call);
  }
}

export function attributeOf(owner: Datum, name: string, at: Invocation): Result {
  if (owner.kind === 'text') return name === 'value' ? owner : UNKNOWN;
  if (owner.kind !== 'unknown') return objectOf(owner, PyObject)?.attribute(name, at) ?? foreign(name);
  if (name === 'read' || name === 'readStream') return new Reader().datum;
  if (name === 'write' || name === 'writeStream') return new DataFrame(emptyFrame(at)).attribute(name, at);
  return /\.parse_(?:known_)?args\(\)$/.test(pathOf(owner)) ? setting(at.run, name) : memberOf(owner, name);
}

/** A decorator that is not known leaves its function as it is. */
export async function decorate(inner: Datum, path: string, call: Invocation): Promise<Datum> {
  const name = path.replace(/.*\./, '');
  if (inner.kind !== 'function') return inner;
  if (/^(?:\w*property|staticmethod|classmethod)$/.test(name)) return new Decorated(name, inner).datum;
  if (/udf$/.test(name)) return foreign('functions.udf()');
  if (/^(?:dag|task_group|task(?:\.\w+)?)$/.test(path)) {
    const options = new Map(call.named);
    if (call.args[0]) options.set('dag_id', call.args[0]);
    const flow = new FlowFunction(path, inner, options);
    if (path === 'dag') inner.callee.runAlone = (run) => flow.call(call.with([], undefined, run));
    return flow.datum;
  }
  if (/^(?:dlt|dp)\.(?:table|view|materialized_view|temporary_view)$/.test(path)) {
    const target = tableNamed(stringOf(call.get(0, 'name')) || inner.callee.routine.name);
    for (const result of await call.with([]).to(inner)) {
      await writeFrame(call, objectOf(result, DataFrame)?.frame ?? emptyFrame(call), target, true);
    }
  }
  return inner;
}
