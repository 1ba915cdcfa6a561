import { useEffect, useState } from 'react';
import { command } from './command';
import { workbench } from './connection';
import type { ProjectEntry } from './project';
import { useProject } from './projectStore';

/** The projects in this browser, the latest first. A served project belongs to its server, and is left out. */
export function useSavedProjects(): ProjectEntry[] {
  const revision = useProject((state) => state.revision);
  const [entries, setEntries] = useState<ProjectEntry[]>([]);
  // Any command may have changed the list.
  useEffect(() => {
    workbench.then((bench) => bench.list()).then(setEntries);
  }, [revision]);
  return entries.filter(({ origin }) => origin !== 'server');
}

export function openProject(id: string): Promise<void> {
  return command((bench) => bench.open(id));
}
