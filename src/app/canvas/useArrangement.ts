import { useEffect, useRef, useState } from 'react';
import type { Point } from '../../export/picture/picture';
import { whileWorking } from '../shell/status';
import { type Arrangement, arrangeAfresh, minus, rearrange, sameHeights, shapeOf } from './arrange';
import { layoutOf } from './layoutOf';
import { nudgesIn, saveNudges } from './nudges';
import type { Camera, Scene } from './scene';

/** Lays scenes out as they come, disturbing the last arrangement as little as the camera asks. */
export function useArrangement(name: string, scene: Scene, camera: Camera) {
  const [placed, setPlaced] = useState<{ arrangement: Arrangement; camera: Camera; name: string }>();
  const latest = useRef(placed);
  const place = (next: typeof placed) => {
    latest.current = next;
    setPlaced(next);
  };

  useEffect(() => {
    let wanted = true;
    whileWorking(async () => {
      const last = latest.current;
      let arrangement: Arrangement;
      if (!last || last.name !== name || (camera.kind === 'fresh' && camera !== last.camera)) {
        arrangement = arrangeAfresh(scene, await layoutOf(scene), nudgesIn(name));
      } else if (scene === last.arrangement.scene) {
        arrangement = last.arrangement;
      } else if (shapeOf(scene) !== shapeOf(last.arrangement.scene)) {
        const layout = await layoutOf(scene, last.arrangement.laid);
        arrangement = rearrange((latest.current ?? last).arrangement, scene, layout, camera);
      } else if (sameHeights(scene, last.arrangement.scene) && camera.row === undefined) {
        arrangement = { ...last.arrangement, scene };
      } else {
        arrangement = rearrange(last.arrangement, scene, last.arrangement.laid, camera);
      }
      if (wanted) place({ arrangement, camera, name });
    });
    return () => {
      wanted = false;
    };
  }, [name, scene, camera]);

  /** Follows a drag. The place is saved once it has `ended`. */
  function move(id: string, point: Point, ended: boolean): void {
    if (!latest.current) return;
    const { scene, laid, pinned, drawn } = latest.current.arrangement;
    const arrangement = { scene, laid, pinned: new Map(pinned).set(id, point), drawn: new Map(drawn).set(id, point) };
    place({ ...latest.current, arrangement });
    if (ended) saveNudges(name, new Map(nudgesIn(name)).set(id, minus(point, laid.get(id) ?? point)));
  }

  function tidy(): void {
    if (!latest.current) return;
    const { scene, laid } = latest.current.arrangement;
    place({ ...latest.current, arrangement: arrangeAfresh(scene, laid, new Map()) });
    saveNudges(name, new Map());
  }

  return { arrangement: placed?.arrangement, camera: placed?.camera, move, tidy };
}
