import type { Reason } from '../../model/lineage';
import { explain } from '../../model/messages/catalog';

/** A lineage document or a settings file that cannot be opened. */
export class DocumentError extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(explain(reason));
    this.name = 'DocumentError';
    this.reason = reason;
  }
}
