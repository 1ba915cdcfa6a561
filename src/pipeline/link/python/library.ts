/** Gives meaning to a call of something outside the project, by the path that reaches it. */

import { cached } from '../../../model/cached';
import { dialectOfProduct } from '../../../model/jdbcUrl';
import { fileAt, tableNamed } from '../../../readers/flow/datasets';
import { concatenate, type Datum, NULL, textDatum, UNKNOWN } from '../datum';
import type { Linker } from '../Root';
import { childProcess } from '../scripts/runProgram';
import { looksLikeSql, runnerDoubt } from '../scripts/runSql';
import { stringOf } from '../scripts/scriptData';
import { runFile } from '../shell/disk';
import { after } from '../soon';
import { addOperator } from './airflow';
import { entriesOf } from './collections';
import { Dag, order } from './Dag';
import { connectionFrom, FETCHED, isSqlText, runQuery, SQL_ARGUMENT } from './databases';
import { type Foreign, foreign, type Link, linkOf, pathOf } from './foreign';
import {
  applyMapping,
  combined,
  emptyFrame,
  frameOf,
  glueEndpoint,
  madeFrame,
  readSql,
  storeRows,
} from './frameLibraries';
import { columnFunction, overColumns } from './frames/columnFunctions';
import { DataFrame, wrap } from './frames/DataFrame';
import { DeltaTable } from './frames/DeltaTable';
import { WindowSpec } from './frames/PyColumn';
import { frameOfDataset } from './frames/statements';
import { throughUnknown } from './frames/transformed';
import { type Invocation, type Outcome, oneOrMany, type Result } from './Invocation';
import { OpenFile } from './OpenFile';
import { objectOf } from './PyObject';
import { STANDARD_LIBRARY } from './standardLibrary';
import { stringMethod } from './strings';

type LibraryFunction = (
  call: Invocation,
  name: string,
  callee: Foreign,
) => Outcome | undefined | Promise<Outcome | undefined>;

const SPARK = /spark|(?:sql|hive|glue)_?context|(?:^|\.)(?:ss|hc|sc|sqlctx)\./i;
const DATABASE = /cur|conn|engine|session|spark|context|hook|hive|client|db|env\b|ipython/i;
/** These run their first argument, whatever they are called on. */
const RUNS_SQL =
  /\.(?:execute(?:many|script|_sql|_query|_string|_statement)?|exec_driver_sql|sql|hql|sql_query|add_insert_sql|run_cli|copy_expert|get_(?:records|first|pandas_df))$/;

const DATA_LIBRARIES: [RegExp, LibraryFunction][] = [
  [
    /\.(?:pandas_)?udf(?:\(\))+$/,
    (call) => (call.args[0]?.kind === 'function' ? undefined : columnFunction('udf', call)),
  ],
  [
    /(?:pyspark\.sql|snowpark)\.functions\.(?!(?:pandas_)?udf$)\w+$|^F\.\w+$/,
    (call, name) => columnFunction(name, call),
  ],
  [/(?:^|\.)Window(?:\(\))?\.\w+$/, (call, name) => new WindowSpec([]).method(name, call)],
  [RUNS_SQL, execute],
  [
    /\.(?:execute_values|execute_batch)$/,
    (call) => runQuery(call.get(1, 'sql') ?? NULL, call, linkOf(call.args[0]), { values: call.get(2, 'argslist') }),
  ],
  [
    /\.callproc$/,
    (call, _, { link }) =>
      runQuery(
        concatenate([
          textDatum('CALL '),
          call.args[0] ?? NULL,
          textDatum(`(${oneOrMany(call.args[1]).map((arg) => `'${stringOf(arg)}'`)})`),
        ]),
        call,
        link,
      ),
  ],
  [
    /\.fetch(?:all|many|one|df|_pandas_all)$/,
    ({ run, args }) => (isSqlText(args[0]) ? undefined : run.scope.get(FETCHED)),
  ],
  [/\.read_(?:sql(?:_query|_table)?|gbq|database)$/, readSql],
  [
    /^(?:pandas|polars|pd|dask|pyspark\.pandas)\b.*\.read_(?:csv|parquet|excel|json|orc|table|feather)$/,
    (call) =>
      wrap(
        frameOfDataset(
          fileAt(objectOf(call.args[0], OpenFile)?.path ?? call.string(0, 'filepath_or_buffer', 'path')),
          call,
        ),
      ),
  ],
  [
    /^(?:pandas|polars|pd)\.concat$/,
    (call) =>
      combined(
        call,
        oneOrMany(call.get(0, 'objs')).flatMap((each) => frameOf(each) ?? []),
      ),
  ],
  [
    /^(?:pandas|pd)\.merge$|\.DataFrame\.\w+$/,
    (call, name) => objectOf(call.get(0, 'left'), DataFrame)?.method(name, call.with(call.args.slice(1), call.named)),
  ],
  [/\.(?:createDataFrame|create_dataframe|DataFrame|fromDF|from_records)$/, madeFrame],
  [
    /^dlt\.read(?:_stream)?$|\.table$/,
    (call, _, callee) =>
      /spark|context|session|^dlt|^hc\./i.test(pathOf(callee))
        ? wrap(frameOfDataset(tableNamed(call.string(0)), call))
        : undefined,
  ],
  [
    /\bDeltaTable\.for(?:Name|Path)$/,
    (call, name) => DeltaTable.of((name === 'forName' ? tableNamed : fileAt)(call.string(1)), call),
  ],
  [/\.(?:create|write)_dynamic_frame[._]from_(?:catalog|options|jdbc_conf)$/, glueEndpoint],
  [/\bApplyMapping\.apply$/, applyMapping],
  [/\.insert_rows$|\.write_pandas$|\.load_table_from_dataframe$/, storeRows],
  [/\bdbutils\.notebook\.run$/, runNotebook],
  [/(?:^|\.)DAG$/, (call) => Dag.named(call.string(0, 'dag_id'), call).datum],
  [/(?:^|\.)TaskGroup$/, (call) => Dag.of(call).groupNamed(call.string(0, 'group_id')).datum],
  [
    /(?:Operator|Sensor|Transfer)(?:\.partial)?$/,
    (call, _, callee) =>
      call.option('task_id')
        ? addOperator(
            pathOf(callee)
              .replace(/\.partial$/, '')
              .replace(/.*\./, ''),
            call,
          )
        : undefined,
  ],
  [/^airflow\..*\.(?:chain(?:_linear)?|cross_downstream)$/, chain],
];

const LIBRARIES = [...STANDARD_LIBRARY, ...DATA_LIBRARIES];
const matched = new WeakMap<Linker, Map<string, LibraryFunction[]>>();

function functionsAt(path: string, linker: Linker): LibraryFunction[] {
  const byPath = cached(matched, linker, () => new Map<string, LibraryFunction[]>());
  return cached(byPath, path, () => LIBRARIES.filter(([pattern]) => pattern.test(path)).map(([, run]) => run));
}

export function callLibrary(callee: Foreign, call: Invocation): Result {
  const path = pathOf(callee);
  const name = path.slice(path.lastIndexOf('.') + 1);
  const functions = functionsAt(path, call.run.linker);
  const tryFrom = (index: number): Result => {
    const run = functions[index];
    if (!run) return callUnknown(callee, name, call);
    return after(run(call, name, callee), (result) => result ?? tryFrom(index + 1));
  };
  return tryFrom(0);
}

function callUnknown(callee: Foreign, name: string, call: Invocation): Result {
  const path = pathOf(callee);
  const link = connectionFrom(path, call) ?? callee.link;
  const sql = call.all.find((arg) =>
    oneOrMany(arg).some((each) => each.kind === 'text' && looksLikeSql(each.text.text)),
  );
  const doubt = runnerDoubt(name);
  if (sql && callee.link) return runQuery(sql, call, link);
  if (sql && doubt) return runQuery(sql, call, link, { doubt });
  const frame = call.all.map(frameOf).find(Boolean);
  if (frame && /^(?:join|union\w*|merge)$/.test(name)) return new DataFrame(emptyFrame(call)).method(name, call);
  return (
    overColumns(name, call) ??
    (frame && name !== 'len' ? wrap(frame.doubted(throughUnknown(name))) : foreign(`${path}()`, link))
  );
}

async function execute(call: Invocation, name: string, callee: Foreign): Promise<Datum | undefined> {
  const path = pathOf(callee);
  let sql = call.get(0, ...SQL_ARGUMENT);
  const isDatabase = callee.link !== undefined || DATABASE.test(path.slice(0, -name.length));
  if (!sql || !(isDatabase ? sql.kind !== 'host' : looksLikeSql(stringOf(sql)))) return undefined;
  // A statement that SQLAlchemy or the like has built is no text at all.
  if (sql.kind === 'unknown' && /^sqlalchemy\./.test(pathOf(sql))) return undefined;
  const isSpark = /^[sh]ql$/.test(name) && SPARK.test(path) && !path.includes('snowpark');
  const link: Link = callee.link ?? { dialect: isSpark ? 'spark' : dialectOfProduct(path.split('.')[0] ?? '') };
  if (isSpark && call.named.size > 0 && !call.option('sqlQuery', 'args'))
    sql = await stringMethod(sql, 'format', call.with([], call.named));
  const rows = await runQuery(sql, call, link, { values: call.get(1, 'params', 'vars', 'parameters') });
  return rows.kind === 'host' ? rows : foreign(`${path}()`, callee.link);
}

async function runNotebook(call: Invocation): Promise<Datum> {
  const { run, span } = call;
  const path = ['.py', '.ipynb', '.sql']
    .map((ending) => call.string(0, 'path') + ending)
    .find((each) => run.files.find(each, run.file));
  const given = entriesOf(call.get(2, 'arguments'));
  const process = childProcess(
    run,
    given.flatMap(([name, value]) => [textDatum(`--${name}`), value]),
  );
  const variables = Object.fromEntries(given.map(([name, value]) => [name, stringOf(value)]));
  if (path) await runFile(run, path, span, { process, variables });
  return UNKNOWN;
}

/** Two lists in a chain are joined pair by pair, and anything else all to all. */
function chain({ args }: Invocation, name: string): Datum {
  for (const [index, after] of args.entries()) {
    const before = args[index - 1];
    if (name !== 'chain' || before?.kind !== 'list' || after.kind !== 'list') order(before, after);
    else for (const [position, each] of after.items.entries()) order(before.items[position], each);
  }
  return NULL;
}
