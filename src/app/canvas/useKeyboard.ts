import { useReactFlow } from '@xyflow/react';
import type { FocusEvent, KeyboardEvent, RefObject } from 'react';

const PAN_STEPS = new Map([
  ['ArrowLeft', { x: 80, y: 0 }],
  ['ArrowRight', { x: -80, y: 0 }],
  ['ArrowUp', { x: 0, y: 80 }],
  ['ArrowDown', { x: 0, y: -80 }],
]);

/** The props that let the canvas be used without a pointer. */
export function useKeyboard(frame: RefObject<HTMLElement | null>) {
  const flow = useReactFlow();

  function panByKey({ key, target, altKey }: KeyboardEvent): void {
    const step = PAN_STEPS.get(key);
    if (!step || altKey || (target as Element).closest('input, select')) return;
    const { x, y, zoom } = flow.getViewport();
    flow.setViewport({ x: x + step.x, y: y + step.y, zoom });
  }

  /** Brings a card into sight when Tab reaches it. */
  function followFocus({ target }: FocusEvent): void {
    const [screen, box] = [frame.current?.getBoundingClientRect(), target.getBoundingClientRect()];
    if (!screen || !target.matches('.card :focus-visible')) return;
    if (box.left >= screen.left && box.right <= screen.right && box.top >= screen.top && box.bottom <= screen.bottom)
      return;
    const { x, y } = flow.screenToFlowPosition(box);
    flow.setCenter(x, y, { zoom: flow.getZoom() });
  }

  return { tabIndex: 0, onKeyDown: panByKey, onFocus: followFocus };
}
