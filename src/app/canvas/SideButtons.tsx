import { Minus, Plus } from 'lucide-react';
import type { Direction } from '../../graph/place';
import { PAGE } from '../explorer/exploration';
import { useWords } from '../language/useWords';
import { useCanvas } from './canvasContext';
import type { SceneCard } from './scene';
import { canvasWords } from './words';

/** Says how many tables lie one hop away on a side, and shows or hides them. */
export function SideButtons({ card, direction }: { card: SceneCard; direction: Direction }) {
  const t = useWords(canvasWords);
  const actions = useCanvas((state) => state.actions);
  const { shown = 0, total = 0 } = card.sides?.[direction] ?? {};
  if (total === 0) return null;
  const isPaged = shown > 0 && total > PAGE;
  const upstream = direction === 'upstream';
  const expand = t(upstream ? 'showSources' : 'showConsumers', { name: card.title, shown, total });
  const collapse = t(upstream ? 'hideSources' : 'hideConsumers', { name: card.title, shown, total });

  return (
    <div className="card-side nodrag" data-side={direction}>
      {shown < total && (
        <button
          type="button"
          className="expand"
          aria-label={expand}
          title={expand}
          onClick={() => actions.onExpand?.(card, direction)}
        >
          {isPaged && t('shownOf', { shown, total })}
          <Plus />
          {!isPaged && total - shown}
        </button>
      )}
      {shown > 0 && (
        <button
          type="button"
          className="collapse"
          aria-label={collapse}
          title={collapse}
          onClick={() => actions.onCollapse?.(card, direction)}
        >
          <Minus />
          <span>{shown}</span>
        </button>
      )}
    </div>
  );
}
