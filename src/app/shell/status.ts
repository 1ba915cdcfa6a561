import { reportFailure } from '../notices/reportTrouble';
import { useProject } from '../project/projectStore';

let unfinished = 0;

function show(status: 'empty' | 'working' | 'ready'): void {
  document.getElementById('root')?.setAttribute('data-status', status);
}

/** Frames do not come in a hidden tab, so a timer stands in. */
function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => (document.hidden ? setTimeout(resolve) : requestAnimationFrame(resolve)));
}

/**
 * Keeps the root's `data-status` at `working` until some work has ended and its result has been drawn. Whatever that
 * drawing sets off has begun by then, so the status never says `ready` between two steps. A failure becomes a notice.
 */
export async function whileWorking(work: () => Promise<unknown>): Promise<void> {
  unfinished++;
  show('working');
  await work().catch(reportFailure);
  nextFrame()
    .then(nextFrame)
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(() => {
      if (--unfinished === 0) show(useProject.getState().project ? 'ready' : 'empty');
    });
}
