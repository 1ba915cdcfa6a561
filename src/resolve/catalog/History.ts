import { cached } from '../../model/cached';
import { firstIndexWhere } from '../../model/firstIndexWhere';
import { addToGroup } from '../../model/groupBy';
import type { AlterAction } from '../../model/statement';
import type { Shape } from './Shape';
import type { Place } from './TableNames';

/** A statement that settles a table's columns. */
export interface Definition extends Place {
  /** Set where it renames a table into place, or only probably means this one. Another is then likely to say more. */
  secondary: boolean;
  /** Set once its statement is resolved. */
  shape?: Shape;
}

interface Alteration extends Place {
  actions: AlterAction[];
  /** What it makes of each shape, so that a long migration is replayed once. */
  results?: Map<Shape, Shape>;
}

/** Past this many definitions of one table, only those beside a file in path order are compared with it. */
const NEIGHBOURS = 8;

/** The statements that define and alter one table, each list in project order. */
export class History {
  readonly definitions: Definition[] = [];
  private readonly alterations: Alteration[] = [];
  private inMigrationOrder?: Alteration[];
  private readonly bySession = new Map<string, Definition[]>();

  define(definition: Definition): void {
    this.definitions.push(definition);
    addToGroup(this.bySession, definition.context.session, definition);
  }

  alter(alteration: Alteration): void {
    this.alterations.push(alteration);
    this.inMigrationOrder = undefined;
  }

  /**
   * The definitions that a statement may mean, the best first: the latest in its own script, or else those of other
   * scripts, the nearest in the folder tree first. With no place, they are as the whole project leaves them.
   */
  candidatesAt(place?: Place): Definition[] {
    const inSession = (place && this.bySession.get(place.context.session)) ?? [];
    const own = place && inSession[countBefore(inSession, place) - 1];
    if (own) return [own];
    const nearness = (definition: Definition) => (place ? sharedFolders(place.file, definition.file) : 0);
    return this.around(place).sort(
      (a, b) =>
        Number(a.secondary) - Number(b.secondary) ||
        nearness(b) - nearness(a) ||
        (a.file === b.file ? b.index - a.index : a.index - b.index),
    );
  }

  /** A script sees its own alterations as it makes them, and those of other scripts unless it made the table itself. */
  alteredAt(place: Place | undefined, base: Shape, definition?: Definition): Shape {
    const session = place?.context.session;
    const madeHere = definition !== undefined && definition.context.session === session;
    let shape = base;
    this.inMigrationOrder ??= this.alterations.toSorted((a, b) =>
      compareNumbered(a.context.session, b.context.session),
    );
    for (const alteration of this.inMigrationOrder) {
      const { context, index } = alteration;
      if (context.session === definition?.context.session && index < definition.index) continue;
      if (place && context.session === session ? index >= place.index : madeHere) continue;
      const before = shape;
      alteration.results ??= new Map();
      shape = cached(alteration.results, before, () => before.altered(alteration.actions));
    }
    return shape;
  }

  private around(place?: Place): Definition[] {
    const { definitions } = this;
    if (!place || definitions.length <= 2 * NEIGHBOURS) return [...definitions];
    const after = countBefore(definitions, place);
    return definitions.slice(Math.max(0, after - NEIGHBOURS), after + NEIGHBOURS);
  }
}

/** `V2` comes before `V10`. */
function compareNumbered(a: string, b: string): number {
  if (a === b) return 0;
  const padded = (path: string) => path.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  const [left, right] = [padded(a), padded(b)];
  return Number(left > right) - Number(left < right);
}

function countBefore(definitions: Definition[], { index }: Place): number {
  return firstIndexWhere(definitions, (definition) => definition.index >= index);
}

function sharedFolders(a: string, b: string): number {
  if (a === b) return Number.MAX_SAFE_INTEGER;
  let folders = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === '/') folders++;
  return folders;
}
