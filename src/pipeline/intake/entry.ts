import type { Reason } from '../../model/lineage';
import type { Finding } from '../../model/reading';

/** One file of the project, given or out of an archive. It has either a text, or a reason to be skipped. */
export interface Entry {
  path: string;
  text?: string;
  /** Held until they have been decoded. */
  bytes?: Uint8Array;
  skipped?: Reason;
  /** Set where the file was skipped although it may hold lineage. */
  refusal?: Finding;
}

export function refused(path: string, code: Finding['code'], params: Record<string, string>): Entry {
  return { path, skipped: { code, params }, refusal: { code, params, offset: 0 } };
}
