import type { JobRef } from '../jobRef';
import type { Place } from '../place';

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  /** A statement counts where its change is to no edge, as with a constant or a LIMIT. */
  subject: 'table' | 'column' | 'edge' | 'statement';
  /** What changed or, for an edge or a statement, where it leads. */
  place: Place;
  /** An edge's source. Its column is null in a table edge. */
  from?: Place;
  /** A table's kind, a column's type, an edge's expression or part of a statement, where there is one. */
  before?: string;
  after?: string;
  /** The jobs that still read what was removed. */
  breaking?: JobRef[];
}
