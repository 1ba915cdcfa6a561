import type { Call, Clause } from '../../model/query';
import { type Flow, merged, through } from '../flow';
import { type Field, WILDCARD } from '../Relation';
import type { Scope } from './Scope';
import { traceClause, traceExpr } from './traceExpr';

/** What built-in functions that yield rows call their columns. Those after `|` are there for some arguments only. */
const OUTPUTS: [functions: RegExp, columns: string][] = [
  [/^variant_explode(?:_outer)?$/, 'pos key value'],
  [/^explode(?:_outer)?$/, 'col | key value'],
  [/^posexplode(?:_outer)?$/, 'pos col | key value'],
  [/^flatten$/, 'seq key path index value this'],
  [/^(?:split|strtok_split)_to_table$/, 'seq index value'],
  [/^string_split$/, 'value | ordinal'],
  [/^(?:jsonb?_each(?:_text)?|each)$/, 'key value'],
  [/^jsonb?_array_elements(?:_text)?$/, 'value'],
  [/^openjson$/, 'key value type'],
  [/^range$/, 'id'],
  [/^numbers$/, 'number'],
];

/** These yield one column, which takes the name of their alias. */
const YIELDS_ONE_VALUE =
  /^(?:unnest|generate_(?:series|subscripts|array|date_array)|regexp_(?:split_to_table|matches)|string_to_table|jsonb?_object_keys|arrayjoin)$/;

/** Whether a select item that calls it may make several columns. */
export function yieldsSeveralColumns(name: string): boolean {
  return /^(?:(?:pos)?explode(?:_outer)?|inline(?:_outer)?|stack|json_tuple|parse_url_tuple)$/.test(name);
}

interface Naming {
  columns?: string[];
  alias?: string;
  ordinality?: boolean;
}

/** The columns of a function that yields rows, in FROM or among the select items. */
export function generatedFields(clause: Clause, { columns, alias, ordinality }: Naming, scope: Scope): Field[] {
  const call: Call = clause.expr.kind === 'call' ? clause.expr : { kind: 'call', name: '', args: [clause.expr] };
  const args = call.args.map((arg) => through(traceExpr(arg, scope), 'TRANSFORMATION', clause));
  // T-SQL's `t.doc.nodes('/a')` takes its rows from the column that it is called on.
  const all = call.name.endsWith('.nodes') ? traceClause(clause, scope) : merged(args);
  const field = (name: string, hidden = false): Field => ({ name, flow: all, clause, hidden });

  if (columns?.length) {
    const width = columns.length - (ordinality ? 1 : 0);
    const named = columns.map((name, position) => ({
      ...field(name),
      flow: position < width ? (argumentsAt(call.name, args, position, width) ?? all) : all,
    }));
    // BigQuery's `UNNEST(a) AS x WITH OFFSET AS n` names the element in its alias.
    return width === 0 && alias ? [field(alias), field(WILDCARD, true), ...named] : named;
  }

  const outputs = OUTPUTS.find(([functions]) => functions.test(call.name))?.[1];
  const [argument] = call.args;
  const isMap = argument?.kind === 'name' && /^map\b/i.test(all[0]?.type ?? '');
  const [usual, occasional] = (isMap ? outputs?.replace('col | ', '') : outputs)?.split(' | ') ?? [];
  const ownName = alias ?? call.name;
  if (usual) {
    const others = [...(occasional?.split(' ') ?? []), ownName];
    return [...usual.split(' ').map((name) => field(name)), ...others.map((name) => field(name, true))];
  }
  // An element may be a struct, whose fields then have names too.
  if (YIELDS_ONE_VALUE.test(call.name)) return [field(ownName), field(WILDCARD, true)];
  return [field(WILDCARD), field(ownName, true), field('column_value', true)];
}

/** The arguments behind one column, for the functions that keep theirs apart. */
function argumentsAt(name: string, args: Flow[], position: number, width: number): Flow | undefined {
  if (name === 'unnest' && args.length === width) return args[position];
  if (name === 'stack') return merged(args.slice(1).filter((_, index) => index % width === position));
  return undefined;
}
