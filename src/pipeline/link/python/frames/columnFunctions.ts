/** `pyspark.sql.functions`, and any other library function that is given columns. */
import { joinMapped } from '../../../../model/mappedText';
import type { Expr, Item } from '../../../../model/query';
import { type Datum, madeUp, textOf, UNKNOWN } from '../../datum';
import { mentionsOf, rewrite } from '../../mentions';
import { readString } from '../../readString';
import { type Invocation, oneOrMany } from '../Invocation';
import { objectOf } from '../PyObject';
import { type Column, called, chosen, computed, constant, reference } from './Column';
import { columnOf, operandOf, PyColumn } from './PyColumn';
import { relocated } from './statements';

/** In most functions only the first string names a column. In these every one does, */
const ALL_ARE_COLUMNS =
  /^(?:concat|coalesce|greatest|least|struct|array|hash|xxhash64|create_map|map_\w+|arrays_\w+|array_(?:union|except|intersect)|date_?diff|months_between|count_?distinct|corr|covar_\w+|nvl2?|ifnull|nullif|nanvl|(?:max|min)_by|pow|power|atan2|hypot|levenshtein|make_date|grouping_id|try_(?:add|divide|multiply|subtract)|udf)$/i;
/** and in these every one but the first. */
const FIRST_IS_VALUE = /^(?:concat_ws|format_string|date_trunc|locate|timestamp_diff)$/;
const UNCHANGED = /^(?:col|column|broadcast|(?:asc|desc)\w*)$/;

export async function columnFunction(name: string, call: Invocation): Promise<Datum> {
  const { place } = call;
  const [first = UNKNOWN] = call.all;
  if (/udf$/.test(name) && first.kind !== 'host' && first.kind !== 'text') return UNKNOWN;
  if (name === 'expr') return new PyColumn(await parseColumn(first, call)).datum;
  if (name === 'lit') return new PyColumn(operandOf(first, place)).datum;
  if (name === 'when')
    return PyColumn.when(
      call.all.map((arg) => operandOf(arg, place)),
      place,
    );
  if (UNCHANGED.test(name)) return first.kind === 'host' ? first : new PyColumn(columnOf(first, place)).datum;

  const inputs: Column[] = [];
  for (const [index, arg] of call.all.flatMap(oneOrMany).entries()) {
    const isColumn = ALL_ARE_COLUMNS.test(name) || (index === 0) !== FIRST_IS_VALUE.test(name);
    // A lambda over an array's elements may use other columns too.
    const [value = arg] =
      arg.kind === 'function'
        ? await call.with(arg.callee.routine.params.map(() => new PyColumn(constant('x', place)).datum)).to(arg)
        : [];
    inputs.push(isColumn ? columnOf(value, place) : operandOf(value, place));
  }
  return new PyColumn(called(name, inputs, place)).datum;
}

/** `np.where(…)`, `pd.to_datetime(…)`, a UDF from a module that the project lacks. Undefined if it is given no column. */
export function overColumns(name: string, call: Invocation): Datum | undefined {
  const args = call.all.flatMap(oneOrMany);
  const first = args.map((arg) => objectOf(arg, PyColumn)).find(Boolean);
  if (!first) return undefined;
  const inputs = args.map((arg) => operandOf(arg, call.place));
  const column =
    name === 'where' && inputs.length === 3 ? chosen(inputs, call.place) : called(name, inputs, call.place);
  return new PyColumn({ ...column, name: first.column.name }).datum;
}

/** SQL for one column, as `expr`, `selectExpr` and `filter` take it. */
export async function parseColumn(datum: Datum, call: Invocation): Promise<Column> {
  if (datum.kind !== 'text') return operandOf(datum, call.place);
  const { run, span, place } = call;
  const { reading, at } = await readString(run, joinMapped([madeUp('SELECT '), textOf(datum)]), span, {
    dialect: 'spark',
  });
  for (const finding of reading.findings) at.report(finding);
  const [step] = reading.steps;
  const parsed = step?.kind === 'show' && step.query.kind === 'select' ? step.query.items[0] : undefined;
  if (!parsed) return constant(datum.text.text, place);
  const item: Item = relocated(parsed, (each) => run.files.locate(at.file, each));
  const { expr, alias, aliases, text } = item;
  if (expr.kind === 'star') return reference(text, item.span);
  if (expr.kind === 'name') return { ...reference(text, item.span), ...(alias && { name: alias }) };

  const bound = lambdaParameters(expr);
  // Inside a subquery, names are those of its own tables.
  const names =
    mentionsOf(expr).sources.length > 0 ? [] : mentionsOf(expr).names.filter(({ parts }) => !bound.has(parts[0] ?? ''));
  const inputs = names.map(({ parts, span: where }) => ({ text: parts.join('.'), span: where, reference: parts }));
  const build = (values: Expr[]) => rewrite(expr, new Map(names.map((name, index) => [name, values[index] ?? name])));
  return { ...computed(text, inputs, item.span, build), name: alias, names: aliases };
}

function lambdaParameters(expr: Expr): Set<string> {
  return new Set(
    mentionsOf(expr).calls.flatMap(({ args }) => args.flatMap((arg) => (arg.kind === 'lambda' ? arg.params : []))),
  );
}
