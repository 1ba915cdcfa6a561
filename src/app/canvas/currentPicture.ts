import { create } from 'zustand';
import type { Picture, Point } from '../../export/picture/picture';
import { placeKey } from '../../graph/place';
import type { Arrangement } from './arrange';
import type { Marks } from './scene';

/** What the canvas is drawing, off-screen cards included. Images are exported from it. */
export const useCurrentPicture = create<{ arrangement?: Arrangement; marks?: Marks }>(() => ({}));

export function pictureFrom({ scene, drawn }: Pick<Arrangement, 'scene' | 'drawn'>, marks?: Marks): Picture {
  const markOf = (key: string) => marks?.marked.get(key);
  return {
    cards: scene.cards.map((card) => ({
      ...card,
      ...(drawn.get(card.id) as Point),
      mark: markOf(card.id),
      rows: card.rows.map((row) => ({ ...row, mark: markOf(placeKey({ dataset: card.id, column: row.name })) })),
    })),
    wires: scene.wires.map((wire) => ({ ...wire, mark: markOf(wire.id) })),
  };
}
