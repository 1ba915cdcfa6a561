/** Records and rows: what a query gives to variables, and what variables give back to a statement. */

import { cached } from '../../model/cached';
import type { Value } from '../../model/linked';
import { clauseOf, nameOf } from '../../model/madeSyntax';
import type { Item, Query } from '../../model/query';
import { type Binding, joinBindings, type Rows, UNBOUND, valuesIn } from './binding';
import { mentionsOf } from './mentions';
import type { Run } from './Run';

/** One column of some rows, by position. */
export function columnOf(run: Run, rows: Rows[], index: number): Value[] | undefined {
  const stored = rows.filter(({ query, context }) => context.variables || mentionsOf(query).sources.length > 0);
  if (stored.length === 0) return undefined;
  return stored.map(({ query, context }) =>
    run.root.values.make(query, index, { kind: 'column', query, index, context }),
  );
}

/** What the variable at `index` takes when a row is fetched into several. */
export function fieldAt(run: Run, row: Binding, index: number): Binding {
  const field = [...(row.fields?.values() ?? [])][index] ?? UNBOUND;
  return row.rows ? { ...field, values: columnOf(run, row.rows, index) } : field;
}

/** Stands for the place where all records are put together, so that equal ones are one value. */
const RECORD = {};
const records = new WeakMap<Binding, Rows[]>();

/** A record as rows that the resolver can read, with the fields that were assigned one by one. */
export function recordOf(run: Run, record: Binding): Rows[] {
  return cached(records, record, () => {
    const fields = [...assignedFields(run, record)];
    if (fields.length === 0) return record.rows ?? [];
    const variables = new Map<string, Value[]>(
      fields.map(([name, field]) => [`.${name}`, field.values ?? valuesIn(field)]),
    );
    const items: Item[] = fields.map(([name]) => ({ ...clauseOf(nameOf(`.${name}`), name), alias: name }));
    if (record.rows) variables.set('.', record.rows);
    const whole = clauseOf({ kind: 'star', qualifier: ['.'], replace: items }, '*');
    const query: Query = { kind: 'select', items: record.rows ? [whole] : items, from: [] };
    return [
      run.root.values.make(RECORD, fields.map(([name]) => name).join(), {
        kind: 'row',
        query,
        context: run.context(variables),
      }),
    ];
  });
}

/** The fields that no longer hold what was fetched into them. */
export function assignedFields(run: Run, { rows, fields }: Binding): Map<string, Binding> {
  const fetched = ([, { values }]: [string, Binding], index: number) => {
    const column = rows && columnOf(run, rows, index);
    return rows && values?.length === column?.length && (values ?? []).every((value) => column?.includes(value));
  };
  return new Map([...(fields ?? [])].filter((field, index) => !fetched(field, index)));
}

/** The same rows, with their columns under other names. */
export function renamed(run: Run, row: Binding, names: string[]): Binding {
  const fields = names.map((name, index) => [name, fieldAt(run, row, index)] as const);
  return {
    options: row.options,
    values: names.length === 1 ? fields[0]?.[1].values : undefined,
    fields: new Map(fields),
  };
}

/** A row as a declared record holds it. */
export function shaped(run: Run, row: Binding, shape: NonNullable<Binding['shape']>): Binding {
  if (Array.isArray(shape)) return renamed(run, row, shape);
  // A row with a star is nearly always from that very table.
  const names = run.linker.columns.of(shape.table);
  return names && names.length === row.fields?.size ? renamed(run, row, names) : row;
}

/** Rows that a statement can read by name. */
export function asTable(rows: Binding[]): Binding {
  return { ...joinBindings(rows), table: true };
}
