import type { Remote } from 'comlink';
import { usePreferences } from '../shell/preferences';
import { whileWorking } from '../shell/status';
import type { Workbench } from '../worker/Workbench';
import { workbench } from './connection';
import { useProject } from './projectStore';

type Work = (bench: Remote<Workbench>, signal: AbortSignal) => Promise<unknown>;

let queue: Promise<unknown> = Promise.resolve();
let running: AbortController | undefined;

/** Has the worker change the project, after every earlier command, and then shows the result. */
export function command(work: Work): Promise<void> {
  useProject.setState(({ commands }) => ({ commands: commands + 1 }));
  const earlier = queue;
  const finished = whileWorking(async () => {
    await earlier;
    running = new AbortController();
    try {
      await work(await workbench, running.signal);
    } finally {
      await showProject();
    }
  });
  queue = finished;
  return finished;
}

export async function cancelCommand(): Promise<void> {
  running?.abort();
  await (await workbench).cancel();
}

async function showProject(): Promise<void> {
  const project = await (await workbench).describe();
  useProject.setState((state) => ({
    project,
    revision: state.revision + 1,
    commands: state.commands - 1,
    progress: undefined,
    ...(project?.id !== state.project?.id && { opening: state.opening + 1, undoable: [], redoable: [] }),
  }));
  if (project?.origin !== 'server') usePreferences.setState({ lastProject: project?.id });
}
