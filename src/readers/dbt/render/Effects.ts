import type { Finding } from '../../../model/reading';
import type { Table } from '../project';
import { Gaps } from './Gaps';

/** What is kept of a resource's renderings besides their text. */
export class Effects {
  readonly gaps = new Gaps();
  readonly findings: Finding[] = [];
  /** What `ref` and `source` were asked for. */
  readonly mentioned = new Set<Table>();
  /** What `run_query` was given. */
  readonly queries = new Set<string>();
  /** Variables that nothing gave a value. */
  readonly placeholders = new Set<string>();
  /** Variables that were read, and are false. */
  readonly switchedOff = new Set<string>();
}
