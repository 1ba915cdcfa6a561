import type { ComponentType } from 'react';
import { create } from 'zustand';
import { warmUpLayout } from '../canvas/layoutOf';
import { whileWorking } from './status';

export const useWorkspace = create<{ Workspace?: ComponentType }>(() => ({}));

let started = false;

/** Fetches the views and starts the layout engine, while files are still being chosen or read. */
export function loadWorkspace(): void {
  if (started) return;
  started = true;
  whileWorking(async () => {
    warmUpLayout();
    const { Workspace } = await import('./Workspace');
    useWorkspace.setState({ Workspace });
  });
}
