import { create } from 'zustand';
import { type Camera, type Marks, NO_MARKS, type Scene } from '../canvas/scene';
import { useRoute } from '../navigation/routeStore';
import { ask } from '../project/connection';
import { useProject } from '../project/projectStore';
import { whileWorking } from '../shell/status';
import { DEFAULT_SWITCHES, type Exploration, type Move, type Stage } from './exploration';

interface ExplorerState extends Omit<Exploration, 'selection'> {
  scene?: Scene;
  marks: Marks;
  camera: Camera;
  /** Which of the two side panels is in front, on a screen too narrow for both. */
  panel: 'tables' | 'details';
  panelsHidden: boolean;
}

export const useExplorer = create<ExplorerState>(() => ({
  shown: [],
  focus: '',
  switches: DEFAULT_SWITCHES,
  open: new Map(),
  marks: NO_MARKS,
  camera: { kind: 'fresh' },
  panel: 'tables',
  panelsHidden: false,
}));

/** What each entry of the browser's history remembers, so that Back and a reload bring the picture back too. */
export interface Visit {
  project: string;
  stage: Stage;
}

let queue: Promise<unknown> = Promise.resolve();

/** Has the worker make a move, after every earlier one, and shows the scene that results. */
export function restage(move: Move, camera: Camera): Promise<void> {
  const earlier = queue;
  const finished = whileWorking(async () => {
    await earlier;
    const project = useProject.getState().project?.id;
    const { shown, focus, switches, open, scene: last } = useExplorer.getState();
    const { selection } = useRoute.getState();
    const { stage, scene, marks } = await ask('explore', { shown, focus, switches, open, selection }, move);
    if (project === undefined || project !== useProject.getState().project?.id) return;

    const isNewPicture = stage.focus !== focus || !last;
    const card = camera.card ?? selection?.place?.dataset ?? stage.focus;
    useExplorer.setState({
      ...stage,
      marks,
      // The same object for the same scene spares the canvas all work but the marks.
      scene: JSON.stringify(scene) === JSON.stringify(last) ? last : scene,
      camera: isNewPicture ? { kind: 'fresh', card } : { ...camera, card },
    });
    history.replaceState({ project, stage } satisfies Visit, '');
  });
  queue = finished;
  return finished;
}
