import { create } from 'zustand';
import type { Progress } from '../../pipeline/options';
import type { Choices, Project } from './project';

interface ProjectState {
  project?: Project;
  /** Goes up whenever the answers to questions may have changed. */
  revision: number;
  /** Goes up when another project is opened, so that views start afresh. */
  opening: number;
  /** How many commands are running or waiting. */
  commands: number;
  progress?: Progress;
  undoable: Choices[];
  redoable: Choices[];
}

export const useProject = create<ProjectState>(() => ({
  revision: 0,
  opening: 0,
  commands: 0,
  undoable: [],
  redoable: [],
}));

/** For components that are rendered only while a project is open. */
export function useOpenProject(): Project {
  return useProject(({ project }) => project) as Project;
}
