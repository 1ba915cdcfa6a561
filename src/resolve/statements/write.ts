import type { Statement } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import type { Field } from '../Relation';
import type { Effects } from '../trace/Effects';

/** What a statement does to one dataset. Each becomes a job. */
export interface Write {
  /** The statement itself, or a change in one of its CTEs. */
  statement: Statement;
  kind: string;
  /** A bare SELECT's is `result`. There is none where its rows go to variables. */
  target?: Table | 'result';
  /** By the names of the target's columns. */
  fields: readonly Field[];
  effects: Effects;
  /** `none` is for a job that only reads and writes. With `if-fed`, the target is a source only of its own columns. */
  edges: 'all' | 'none' | 'if-fed';
}
