import { createContext, useContext } from 'react';
import { createStore, useStore } from 'zustand';
import type { Direction } from '../../graph/place';
import { type Marks, NO_MARKS, type SceneCard, type SceneWire } from './scene';

/** What a view does when its canvas is used. A card offers only the controls that have an action. */
export interface CanvasActions {
  onCard?(card: SceneCard): void;
  onRow?(card: SceneCard, row: string): void;
  onWire?(wire: SceneWire): void;
  onBackground?(): void;
  onToggleColumns?(card: SceneCard): void;
  onFilterColumns?(card: SceneCard, text: string): void;
  onMoreColumns?(card: SceneCard): void;
  onExpand?(card: SceneCard, direction: Direction): void;
  onCollapse?(card: SceneCard, direction: Direction): void;
}

interface CanvasState {
  marks: Marks;
  actions: CanvasActions;
}

/** Each card, row and wire watches its own mark here, so that highlighting rebuilds no node and no edge. */
export function createCanvasStore() {
  return createStore<CanvasState>(() => ({ marks: NO_MARKS, actions: {} }));
}

export const CanvasContext = createContext(createCanvasStore());

export function useCanvas<Value>(select: (state: CanvasState) => Value): Value {
  return useStore(useContext(CanvasContext), select);
}

/** The attribute that colours a marked element: `data-trace` for a highlight, and `data-change` for a difference. */
export function useMark(key: string): { 'data-trace'?: string; 'data-change'?: string } {
  const mark = useCanvas(({ marks }) => marks.marked.get(key));
  return mark === 'added' || mark === 'removed' || mark === 'changed'
    ? { 'data-change': mark }
    : { 'data-trace': mark };
}
