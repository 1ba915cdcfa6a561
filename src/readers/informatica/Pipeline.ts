import type { Connection } from '../../model/jdbcUrl';
import type { Flow, Stream } from '../flow/Flow';
import type { JobContext } from '../flow/JobContext';
import type { Instance } from './Instance';

/** One run of a mapping, as far as it has been read. */
export interface Pipeline {
  flow: Flow;
  context: JobContext;
  /** For SQL whose transformation does not say what database it is for. */
  connection: Connection;
  /** For each instance, the stream that has each of its ports. Only a router has more than one. */
  outputs: Map<Instance, (port: string) => Stream | undefined>;
  /** By name in lower case, with the rows of the table or query that each looks in. */
  lookups: Map<string, { instance: Instance; rows: Stream }>;
}
