import type { RunHistory } from '../../graph/runs/RunHistory';
import type { Refusal } from '../../graph/runs/runOverview';

/** Why an event has no overview, in words. */
export function refusalText(refusal: Refusal, eventId: string, history: RunHistory): string {
  if (refusal === 'unknown-event') {
    return `There is no event "${eventId}".${history.runs.length === 0 ? ' No file holds any runs.' : ''}`;
  }
  const why = { succeeded: 'it has no output', failed: 'it failed', unfinished: 'it has not finished' };
  return `The event "${eventId}" wrote nothing: ${why[history.run(eventId)?.status ?? 'succeeded']}.`;
}
