import { because } from '../../../../model/messages/catalog';
import type { Doubt, Join } from '../../../../model/query';
import { type Datum, knownText, NULL, textDatum, UNKNOWN } from '../../datum';
import { stringOf } from '../../scripts/scriptData';
import { entriesOf } from '../collections';
import { type Invocation, oneOrMany } from '../Invocation';
import { type Column, operated, reference } from './Column';
import { parseColumn } from './columnFunctions';
import type { Frame } from './Frame';
import { columnOf, columnsOf, operandOf } from './PyColumn';

const SET_OPERATORS = new Map(
  Object.entries({
    union: 'union',
    unionall: 'union',
    unionbyname: 'union',
    unionallbyname: 'union',
    append: 'union',
    intersect: 'intersect',
    intersectall: 'intersect',
    subtract: 'except',
    exceptall: 'except',
    minus: 'except',
  } as const),
);

export function throughUnknown(name: string): Doubt {
  return { confidence: 0.6, reason: because('through-unknown-method', { name }) };
}

/** Columns whose names are not known, as in a loop over `df.columns`, are taken to be the frame's own. */
export function selected(frame: Frame, columns: Column[], method: string): Frame {
  const isUnknown = ({ name }: Column) => name?.includes('${') === true;
  const at = columns.findIndex(isUnknown);
  if (at < 0) return frame.select(columns);
  const kept = columns.flatMap((column, index) =>
    index === at ? [reference('*', column.span)] : isUnknown(column) ? [] : [column],
  );
  return frame.select(kept).doubted(throughUnknown(method));
}

/** What a method makes of a frame, if the method is known. `other` is the frame that it is given first. */
export async function transformed(
  { frame, datum }: { frame: Frame; datum: Datum },
  name: string,
  call: Invocation,
  other?: Frame,
): Promise<Frame | undefined> {
  const { place, args } = call;
  const withColumns = (entries: [string, Datum][]) =>
    entries.reduce(
      (result, [key, value]) => (key.includes('${') ? result : result.withColumn(key, operandOf(value, place))),
      frame,
    );
  const renaming = (entries: [string, Datum][]) =>
    entries.reduce(
      (result, [from, to]) =>
        `${from}${stringOf(to)}`.includes('${')
          ? result.doubted(throughUnknown('rename'))
          : result.rename(from, stringOf(to), place),
      frame,
    );
  const operator = SET_OPERATORS.get(name);
  if (operator) return other && frame.combine(operator, [other], /byname|append/.test(name), place);

  switch (name) {
    case 'select':
      return selected(frame, columnsOf(args, place), name);
    case 'selectexpr': {
      const columns: Column[] = [];
      for (const arg of args.flatMap(oneOrMany))
        columns.push(arg.kind === 'text' ? await parseColumn(arg, call) : columnOf(arg, place));
      return selected(frame, columns, name);
    }
    case 'withcolumn':
      return withColumns([[call.string(0, 'colName'), call.get(1, 'col') ?? NULL]]);
    case 'insert':
      return withColumns([[call.string(1, 'column'), call.get(2, 'value') ?? NULL]]);
    case 'withcolumns':
    case 'assign': {
      const entries = [...entriesOf(args[0]), ...call.named];
      for (const entry of entries)
        if (entry[1].kind === 'function') [entry[1] = UNKNOWN] = await call.with([datum]).to(entry[1]);
      return withColumns(entries);
    }
    case 'withcolumnrenamed':
    case 'renamefield':
      return renaming([[call.string(0, 'existing'), call.get(1, 'new') ?? UNKNOWN]]);
    case 'withcolumnsrenamed':
    case 'rename':
      return renaming(entriesOf(call.get(0, 'columns', 'mapper')));
    case 'todf':
      return args.length === 0
        ? frame
        : args.flatMap(oneOrMany).every(knownText)
          ? frame.closed(
              place,
              args.flatMap(oneOrMany).map((arg) => stringOf(arg).toLowerCase()),
            )
          : undefined;
    case 'drop':
    case 'dropfields':
      return frame.drop(columnsOf(call.option('columns') ? [call.option('columns') ?? NULL] : args, place));
    case 'filter':
    case 'where':
      return frame.filter(await parseColumn(call.get(0, 'condition') ?? NULL, call));
    case 'query':
      return frame.filter(await parseColumn(textDatum(call.string(0).replace(/@\w+/g, 'NULL')), call));
    case 'orderby':
    case 'sort':
    case 'sortvalues':
    case 'sortwithinpartitions':
      return frame.sort(columnsOf(call.option('by') ? [call.option('by') ?? NULL] : args, place));
    case 'alias':
    case 'as':
      return frame.alias(call.string(0));
    case 'resetindex':
      return call.option('name') ? frame.rename(frame.names?.at(-1) ?? '', call.string(-1, 'name'), place) : frame;
    case 'join':
    case 'crossjoin':
    case 'merge':
      return (
        other &&
        joined(frame, other, name === 'merge' ? call.with([NULL, args[2] ?? NULL, args[1] ?? NULL], call.named) : call)
      );
    default:
      return undefined;
  }
}

const JOIN_TYPES: [RegExp, Join['type']][] = [
  [/semi/, 'semi'],
  [/anti/, 'anti'],
  [/left/, 'left'],
  [/right/, 'right'],
  [/full|outer/, 'full'],
];

function joined(left: Frame, right: Frame, call: Invocation): Frame {
  const { place } = call;
  const type = JOIN_TYPES.find(([pattern]) => pattern.test(call.string(2, 'how').toLowerCase()))?.[1] ?? 'inner';
  const on = columnsOf(oneOrMany(call.get(1, 'on')), place);
  const isKey = ({ reference: parts, owner }: Column) => parts?.length === 1 && !owner;
  const sideOf = (option: string, frame: Frame) =>
    oneOrMany(call.option(option)).map((key) => reference(stringOf(key), place, frame));
  const paired = [...sideOf('left_on', left), ...sideOf('right_on', right)];
  const condition = [
    ...on.filter((column) => !isKey(column)),
    ...(paired.length > 0 ? [operated(paired.map(({ text }) => text).join(' = '), paired, place)] : []),
  ];
  return left.join(right, type, { keys: on.filter(isKey), condition }, place);
}
