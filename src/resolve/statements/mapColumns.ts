import type { Insert } from '../../model/statement';
import type { Shape } from '../catalog/Shape';
import { follows } from '../dialectRules';
import { guess } from '../doubts';
import { doubted } from '../flow';
import { type Field, isWildcard, mapByPosition, type Relation } from '../Relation';
import { candidatesIn, oneOf } from '../trace/candidates';
import type { Scope } from '../trace/Scope';

export type Mapping = Pick<Insert, 'columns' | 'partitions' | 'byName' | 'declared' | 'span'>;

/** Gives the columns of some rows the names of the target's columns that they go into. */
export function mapColumns(rows: Relation, target: Shape, mapping: Mapping, scope: Scope): Field[] {
  if (mapping.byName) return mapByName(rows, target);
  const { dialect } = scope.tracer;
  const { placed } = rows;
  const dynamic = dynamicPartitions(target, mapping, dialect);
  const listed = mapping.columns?.length ? mapping.columns : undefined;
  if (listed) reportUnknownColumns(listed, target, mapping.span[0], scope);

  const known = listed ?? (target.closed ? writableColumns(target, mapping, placed.length) : mapping.declared);
  if (!known) return mapByOwnNames(rows, target, dynamic);
  const names = dynamic.length > 0 ? [...known.filter((name) => !dynamic.includes(name)), ...dynamic] : known;

  const open = placed.some(isWildcard);
  const mayBeShort = open || (!listed && (mapping.declared !== undefined || follows(dialect, 'shortInserts')));
  const mismatch = placed.length > names.length || (placed.length < names.length && !mayBeShort);
  if (mismatch) {
    const params = { dataset: target.dataset.id, given: `${placed.length}`, expected: `${names.length}` };
    scope.effects.report('column-count', params, mapping.span[0]);
  }
  const fields = mapByPosition(placed, names);
  return mismatch ? fields.map((field) => ({ ...field, flow: doubted(field.flow, guess.countMismatch()) })) : fields;
}

/** Where the target's columns are known, each takes the column of its name, and any others are not written. */
export function mapByName(rows: Relation, target: Shape): Field[] {
  if (!target.closed) return [...rows.visible];
  return target.columns.flatMap(({ name }) => {
    const candidates = candidatesIn(rows, name);
    return candidates.length > 0 ? [{ name, flow: oneOf(candidates, name), clause: candidates[0]?.clause }] : [];
  });
}

export function reportUnknownColumns(names: string[], target: Shape, offset: number, scope: Scope): void {
  for (const column of target.closed ? names : []) {
    if (target.has(column)) continue;
    scope.effects.report('missing-column', { column, dataset: target.dataset.id }, offset);
  }
}

function dynamicPartitions(target: Shape, { partitions = [] }: Mapping, dialect: string | undefined): string[] {
  const names = partitions.filter((partition) => !partition.static).map(({ name }) => name);
  if (target.closed) return names.filter((name) => target.has(name));
  return follows(dialect, 'dynamicPartitions') ? names : [];
}

/** The columns that an INSERT without a list fills. Those that the database fills count only if values are given. */
function writableColumns({ columns }: Shape, { partitions = [] }: Mapping, values: number): string[] {
  const all = columns.filter(
    ({ name }) => !partitions.some((partition) => partition.static && partition.name === name),
  );
  const writable = values === all.length ? all : all.filter(({ computed, automatic }) => !computed && !automatic);
  return writable.map(({ name }) => name);
}

function mapByOwnNames(rows: Relation, target: Shape, dynamic: string[]): Field[] {
  const { visible } = rows;
  const tail = visible.slice(visible.length - dynamic.length);
  const partitioned = tail.length === dynamic.length && !tail.some((field) => isWildcard(field) || field.unplaced);
  const doubt = guess.selectNames(target.dataset.id);
  const named = (partitioned ? visible.slice(0, visible.length - dynamic.length) : visible).map((field) =>
    isWildcard(field) ? field : { ...field, flow: doubted(field.flow, doubt) },
  );
  return partitioned ? [...named, ...mapByPosition(tail, dynamic)] : named;
}
