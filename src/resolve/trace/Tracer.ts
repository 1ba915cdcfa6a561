import type { Context, Value } from '../../model/linked';
import type { DatasetRef, Query } from '../../model/query';
import type { Table } from '../catalog/Catalog';
import type { Flow } from '../flow';
import type { Relation } from '../Relation';
import type { Effects } from './Effects';
import type { Scope } from './Scope';

export interface TracedValue {
  flow: Flow;
  /** For a record. */
  row?: Relation;
  effects: Effects;
}

/** The work on one statement. Queries, expressions and variables hold one another, and reach each other through it. */
export interface Tracer {
  readonly dialect: string | undefined;
  query(query: Query, scope: Scope): Relation;
  value(value: Value): TracedValue;
  table(ref: DatasetRef, context: Context): Table;
  isKnownTable(parts: string[]): boolean;
  /** Counts origins against the project's limit, and throws past it. */
  spend(origins: number): void;
}
