import type { ELK } from 'elkjs/lib/elk-api';
import type { LineageGraph } from '../graph/LineageGraph';
import type { Direction } from '../graph/place';

export interface ExportOptions {
  /** The id of the table whose lineage is wanted. Without it, the whole project is. */
  table?: string;
  /** Both ways by default. A tree can go only one way, which by default is upstream. */
  direction?: Direction;
  depth?: number;
  /** Makes a picture show columns. */
  columns?: boolean;
  /** For OpenLineage. */
  namespace?: string;
  /** Called only by formats that need it, since ELK is large. */
  elk: () => Promise<Pick<ELK, 'layout'>>;
}

export type Chunk = string | Uint8Array;

/** Its graph is already cut down to the table's lineage, where one was asked for. */
export type Exporter = (graph: LineageGraph, options: ExportOptions) => Iterable<Chunk> | Promise<Iterable<Chunk>>;
