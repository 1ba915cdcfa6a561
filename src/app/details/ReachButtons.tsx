import { DIRECTIONS, type Direction } from '../../graph/place';
import { showImpact } from '../impact/impactStore';
import { impactWords } from '../impact/words';
import { useWords } from '../language/useWords';
import type { Reach } from './detailsAnswers';
import { detailsWords } from './words';

/** Opens the root cause or the impact of the selection, and says how far each reaches. */
export function ReachButtons({ reach }: { reach: Record<Direction, Reach> }) {
  const t = useWords(detailsWords);
  const title = useWords(impactWords);
  return (
    <div className="reach-buttons">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          data-tone={direction}
          onClick={() => showImpact(direction, reach[direction].indirect)}
        >
          <b>{title(direction)}</b>
          {t(direction, {
            count: reach[direction].truncated ? `${reach[direction].tables}+` : reach[direction].tables,
          })}
        </button>
      ))}
    </div>
  );
}
