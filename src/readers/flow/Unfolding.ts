import type { Span } from '../../model/lineage';
import type { JobContext } from './JobContext';

const MOST_PARTS = 500;

/** Counts the reusable parts put in place in one job. Parts may hold parts, so a small file could unfold without end. */
export class Unfolding {
  private parts = 0;

  constructor(private readonly context: JobContext) {}

  allows(span: Span): boolean {
    if (++this.parts === MOST_PARTS + 1) this.context.report('too-many-parts', span, { limit: String(MOST_PARTS) });
    return this.parts <= MOST_PARTS;
  }
}
