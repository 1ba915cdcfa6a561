/** In UTC, so that the times of a log with no zone are shown as they were written. */
export function timeText(time: number): string {
  return new Date(time).toISOString().slice(0, 16).replace('T', ' ');
}
