import type { Progress } from '../pipeline/options';
import type { Call } from './Call';

const STAGES = { opening: 'Opening', reading: 'Reading', resolving: 'Tracing columns in' };
const CLEAR_LINE = '\r\x1b[K';
const MILLISECONDS_BETWEEN = 80;

/** One line that rewrites itself, on a terminal alone. */
export function progressLine(call: Call): { show: (progress: Progress) => void; clear: () => void } {
  const { stderr } = call.terminal;
  const isWatched = stderr.isTTY && !call.has('quiet') && process.env.TERM !== 'dumb';
  let last: { stage: string; time: number } | undefined;
  return {
    show({ stage, done, total }) {
      if (!isWatched || (last?.stage === stage && Date.now() - last.time < MILLISECONDS_BETWEEN)) return;
      last = { stage, time: Date.now() };
      stderr.write(`${CLEAR_LINE}${STAGES[stage]} ${stage === 'resolving' ? '' : `${done} of `}${total} files…`);
    },
    clear() {
      if (last) stderr.write(CLEAR_LINE);
    },
  };
}
