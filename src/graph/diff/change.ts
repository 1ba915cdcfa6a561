import type { JobRef } from '../jobRef';
import type { Place } from '../place';

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  subject: 'table' | 'column' | 'edge';
  /** What changed or, for an edge, where it leads. */
  place: Place;
  /** An edge's source. Its column is null in a table edge. */
  from?: Place;
  /** A table's kind, a column's type or an edge's expression, where there is one. */
  before?: string;
  after?: string;
  /** The jobs that still read what was removed. */
  breaking?: JobRef[];
}
