import type { Point } from '../../export/picture/picture';
import { workbench } from '../project/connection';
import { useProject } from '../project/projectStore';
import { whileWorking } from '../shell/status';

/** How far cards were dragged in the picture with this name. */
export function nudgesIn(picture: string): Map<string, Point> {
  return useProject.getState().project?.nudges.get(picture) ?? new Map();
}

export function saveNudges(picture: string, moved: Map<string, Point>): void {
  const { project } = useProject.getState();
  if (!project) return;
  const nudges = new Map(project.nudges).set(picture, moved);
  useProject.setState({ project: { ...project, nudges } });
  whileWorking(async () => (await workbench).relabel({ nudges }));
}
