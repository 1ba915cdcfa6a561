import type { Clause } from '../model/query';
import { guess } from './doubts';
import { doubted, type Flow, merged } from './flow';

/** The name of a field that stands for any number of unknown columns. */
export const WILDCARD = '*';

/** One column of a table or a query. */
export interface Field {
  name: string;
  flow: Flow;
  /** The select item that made it. */
  clause?: Clause;
  /** It can be named, but `*` leaves it out. */
  hidden?: boolean;
  /** One of a wildcard's columns: known to exist, but not where. */
  unplaced?: boolean;
  /** Names that a wildcard does not hold. */
  except?: ReadonlySet<string>;
}

/** The columns of a table or a query, in order. */
export class Relation {
  /** The first field of each name, and all of a name that comes again. */
  private byName: Map<string, Field | Field[]> | undefined;
  private cachedPlaced: readonly Field[] | undefined;

  constructor(private readonly given: readonly Field[]) {}

  get fields(): readonly Field[] {
    return this.given;
  }

  get wildcards(): readonly Field[] {
    return this.named(WILDCARD);
  }

  /** What `*` selects. */
  get visible(): readonly Field[] {
    return this.fields.some(isHidden) ? this.fields.filter((field) => !field.hidden) : this.fields;
  }

  /** What positions count. */
  get placed(): readonly Field[] {
    this.cachedPlaced ??= this.fields.every(isPlaced) ? this.fields : this.fields.filter(isPlaced);
    return this.cachedPlaced;
  }

  named(name: string): readonly Field[] {
    this.byName ??= this.index();
    const found = this.byName.get(name);
    return found === undefined ? NO_FIELDS : Array.isArray(found) ? found : [found];
  }

  /** The field of a name, if there is just one. */
  sole(name: string): Field | undefined {
    this.byName ??= this.index();
    const found = this.byName.get(name);
    return Array.isArray(found) ? undefined : found;
  }

  /** What a name would be if it were among the unknown columns: one field for each wildcard that may hold it. */
  guesses(name: string): Field[] {
    return this.wildcards.filter(({ except }) => !except?.has(name)).map((wildcard) => narrowed(wildcard, name));
  }

  /** All of a row as one value. */
  get rowFlow(): Flow {
    return merged(this.visible.map(({ flow }) => flow));
  }

  private index(): Map<string, Field | Field[]> {
    const byName = new Map<string, Field | Field[]>();
    for (const field of this.fields) {
      const earlier = byName.get(field.name);
      if (Array.isArray(earlier)) earlier.push(field);
      else byName.set(field.name, earlier ? [earlier, field] : field);
    }
    return byName;
  }
}

const NO_FIELDS: readonly Field[] = [];

const isHidden = (field: Field) => field.hidden;
const isPlaced = (field: Field) => !field.hidden && !field.unplaced;

export function isWildcard(field: { name: string }): boolean {
  return field.name === WILDCARD;
}

/** Whether a wildcard stands for a dataset's columns, and not for what a function makes of its arguments. */
export function passesColumns({ flow }: Field): boolean {
  return flow.some(({ column, subtype }) => isWildcard(column) && subtype === 'IDENTITY');
}

/** One of a wildcard's columns: `t.*` becomes `t.name`. */
export function narrowed({ flow, clause }: Field, name: string): Field {
  return {
    name,
    clause,
    flow: flow.map((origin) =>
      isWildcard(origin.column) && origin.subtype === 'IDENTITY'
        ? { ...origin, column: origin.column.dataset.column(name) }
        : origin,
    ),
  };
}

/** Leaves out the fields of some names, from behind the wildcards too. */
export function without(fields: readonly Field[], names: ReadonlySet<string>): Field[] {
  return fields
    .filter(({ name }) => !names.has(name))
    .map((field) => (isWildcard(field) ? { ...field, except: new Set([...(field.except ?? []), ...names]) } : field));
}

/**
 * The fields that may stand at each of `width` positions. Those before the first wildcard count from the left, and
 * those after the last from the right. In between, any of the rest may be anywhere.
 */
export function aligned(fields: readonly Field[], width: number): Field[][] {
  const first = fields.findIndex(isWildcard);
  if (first < 0) return fields.slice(0, width).map((field) => [field]);
  const last = fields.findLastIndex(isWildcard);
  const between = fields.slice(first, last + 1);
  return Array.from({ length: width }, (_, position) => {
    const fromRight = fields.length - (width - position);
    if (position < first) return fields.slice(position, position + 1);
    return fromRight > last ? fields.slice(fromRight, fromRight + 1) : between;
  });
}

/** Gives fields new names by position. A position among unknown columns takes them all, as a guess. */
export function mapByPosition(fields: readonly Field[], names: string[]): Field[] {
  if (fields.length === names.length && !fields.some(isWildcard)) {
    return fields.map(({ flow, clause }, position) => ({ name: names[position] ?? '', flow, clause }));
  }
  return aligned(fields, names.length).map((candidates, position) => {
    const flow = candidates.length === 1 ? (candidates[0]?.flow ?? []) : merged(candidates.map((field) => field.flow));
    const doubt = candidates.some(isWildcard) ? guess.unknownPosition() : undefined;
    return { name: names[position] ?? '', flow: doubted(flow, doubt), clause: candidates[0]?.clause };
  });
}

/** Renames the first columns of a relation, as `t (a, b)` does. */
export function renamed(relation: Relation, names: string[] | undefined): Relation {
  if (!names?.length) return relation;
  const { placed } = relation;
  const fields = mapByPosition(placed, names);
  return new Relation(placed.some(isWildcard) ? fields : [...fields, ...placed.slice(names.length)]);
}
