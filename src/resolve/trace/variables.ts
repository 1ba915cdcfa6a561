import type { Value } from '../../model/linked';
import { CONSTANT, type Flow, merged, withoutClauses } from '../flow';
import { aligned, Relation } from '../Relation';
import { candidatesIn, oneOf } from './candidates';
import type { Scope } from './Scope';
import type { TracedValue } from './Tracer';
import { unionOf } from './unionOf';

/** What a variable holds, or the field of it that the rest of the name picks. Undefined where it is no variable. */
export function traceVariable(parts: string[], scope: Scope): Flow | undefined {
  if (!scope.context.variables) return undefined;
  for (let length = parts.length; length > 0; length--) {
    const values = valuesOf(parts.slice(0, length).join('.'), scope);
    if (values) return merged(values.map((value) => fieldOf(value, parts[length])));
  }
  return undefined;
}

/** The rows that a variable holds, if it is a record, a cursor or a collection. */
export function rowsOfVariable(parts: string[], scope: Scope): Relation | undefined {
  const name = parts.join('.');
  if (!scope.context.variables?.get(name)?.some(({ kind }) => kind === 'row')) return undefined;
  return unionOf((valuesOf(name, scope) ?? []).flatMap(({ row }) => (row ? [row] : [])));
}

function valuesOf(name: string, scope: Scope): TracedValue[] | undefined {
  const values = scope.context.variables?.get(name)?.map((value) => scope.tracer.value(value));
  for (const { effects } of values ?? []) scope.effects.use(effects);
  return values;
}

function fieldOf({ flow, row }: TracedValue, name: string | undefined): Flow {
  if (!row || name === undefined) return flow;
  const fields = candidatesIn(row, name);
  return fields.length > 0 ? oneOf(fields, name) : CONSTANT;
}

/** The value that a variable takes from a query. */
export function valueFrom(relation: Relation, value: Value): Omit<TracedValue, 'effects'> {
  const row = new Relation(
    relation.fields.map((field) => ({ ...field, flow: withoutClauses(field.flow), clause: undefined })),
  );
  if (value.kind !== 'column') return { flow: row.rowFlow, row };
  // With the number of variables unknown, nothing can be counted from the right.
  const fields = aligned(row.placed, value.index + row.placed.length + 1)[value.index] ?? [];
  return { flow: merged(fields.map(({ flow }) => flow)) };
}
