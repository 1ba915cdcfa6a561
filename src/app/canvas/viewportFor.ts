import type { Viewport } from '@xyflow/react';
import type { Arrangement } from './arrange';

interface Size {
  width: number;
  height: number;
}

/** The top and the bottom leave room for the controls that float there. */
const MARGIN = { side: 36, top: 60, bottom: 86 };
export const MIN_ZOOM = 0.05;
/** Below this a card's name can no longer be read. */
const READABLE_ZOOM = 0.34;

function boundsOf({ scene, drawn }: Arrangement, wanted: (id: string) => boolean) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { id, width, height } of scene.cards) {
    const point = drawn.get(id);
    if (!point || !wanted(id)) continue;
    bounds.left = Math.min(bounds.left, point.x);
    bounds.top = Math.min(bounds.top, point.y);
    bounds.right = Math.max(bounds.right, point.x + width);
    bounds.bottom = Math.max(bounds.bottom, point.y + height);
  }
  return bounds.left === Infinity ? undefined : bounds;
}

/** Frames the wanted cards. Given a `centre`, it stays readable, and shows as many around that card as then fit. */
export function viewportFor(
  arrangement: Arrangement,
  screen: Size,
  wanted: (id: string) => boolean = () => true,
  centre?: string,
): Viewport | undefined {
  const bounds = boundsOf(arrangement, wanted);
  if (!bounds) return undefined;
  const room = { width: screen.width - 2 * MARGIN.side, height: screen.height - MARGIN.top - MARGIN.bottom };
  const fitting = Math.min(1, room.width / (bounds.right - bounds.left), room.height / (bounds.bottom - bounds.top));
  const card = boundsOf(arrangement, (id) => id === centre);
  const zoom = Math.max(fitting, card ? READABLE_ZOOM : MIN_ZOOM);

  const middle = (low: number, high: number, span: number, preferred: number) => {
    const half = span / zoom / 2;
    return high - low <= 2 * half ? (low + high) / 2 : Math.min(Math.max(preferred, low + half), high - half);
  };
  const focus = card ?? bounds;
  const x = middle(bounds.left, bounds.right, room.width, (focus.left + focus.right) / 2);
  const y = middle(bounds.top, bounds.bottom, room.height, (focus.top + focus.bottom) / 2);
  return { x: MARGIN.side + room.width / 2 - x * zoom, y: MARGIN.top + room.height / 2 - y * zoom, zoom };
}
