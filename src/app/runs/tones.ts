import type { Tone } from '../design/Badge';

/** For the status of a run, and the state of a table. */
export const TONES = {
  succeeded: 'good',
  failed: 'danger',
  unfinished: 'neutral',
  stale: 'warning',
} satisfies Record<string, Tone>;
