import type { Settings } from '../../model/settings';
import { command } from './command';
import type { Choices } from './project';
import { useProject } from './projectStore';

type History = Pick<ReturnType<typeof useProject.getState>, 'undoable' | 'redoable'>;

/** `step` is called when the command's turn comes, so that it sees what earlier commands did. */
function moveTo(step: (present: Choices, history: History) => (History & { next?: Choices }) | undefined) {
  return command(async (bench) => {
    const state = useProject.getState();
    const { next, ...history } = (state.project && step(state.project.choices, state)) ?? {};
    if (!next) return;
    await bench.choose(next);
    useProject.setState(history);
  });
}

/** Makes a change that can be undone. */
export function choose(change: (present: Choices) => Choices): Promise<void> {
  return moveTo((present, { undoable }) => ({ next: change(present), undoable: [...undoable, present], redoable: [] }));
}

export function changeSettings(change: (present: Settings) => Settings): Promise<void> {
  return choose(({ settings, edits }) => ({ settings: { ...settings, ...change(settings) }, edits }));
}

export function undo(): Promise<void> {
  return moveTo((present, { undoable, redoable }) => ({
    next: undoable.at(-1),
    undoable: undoable.slice(0, -1),
    redoable: [...redoable, present],
  }));
}

export function redo(): Promise<void> {
  return moveTo((present, { undoable, redoable }) => ({
    next: redoable.at(-1),
    undoable: [...undoable, present],
    redoable: redoable.slice(0, -1),
  }));
}
