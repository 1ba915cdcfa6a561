import type { Move } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import type { Shape } from '../catalog/Shape';
import { type Field, mapByPosition } from '../Relation';
import { Effects } from '../trace/Effects';
import type { Scope } from '../trace/Scope';
import { mapByName } from './mapColumns';
import type { Write } from './write';

/** `named` is the table that a rename or a clone makes. A swap or an exchange has none. */
export function traceMove(move: Move, named: Table | undefined, scope: Scope): { shape?: Shape; writes: Write[] } {
  const copy = (source: Table, target: Table): Write => {
    const effects = new Effects();
    effects.read(source);
    const fields = movedFields(source.shape, target.shape);
    return { statement: move, kind: move.how, target, fields, effects, edges: 'all' };
  };
  const from = scope.table(move.from);
  if (named) {
    const shape = from.shape.movedTo(named.shape.dataset);
    return { shape, writes: [copy(from, { shape, doubt: named.doubt })] };
  }
  const to = scope.table(move.to);
  return { writes: move.how === 'swap' ? [copy(from, to), copy(to, from)] : [copy(from, to)] };
}

/** Rows that move whole keep their positions. A table of unknown columns takes them under their own names. */
function movedFields(from: Shape, to: Shape): Field[] {
  if (!from.closed || !to.closed) return mapByName(from.relation, to);
  const names = to.columns.map(({ name }) => name);
  return mapByPosition(from.relation.placed, names);
}
