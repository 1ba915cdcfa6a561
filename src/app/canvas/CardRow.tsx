import { placeKey } from '../../graph/place';
import { Badge } from '../design/Badge';
import { useCanvas, useMark } from './canvasContext';
import type { SceneCard, SceneRow } from './scene';

export function CardRow({ card, row }: { card: SceneCard; row: SceneRow }) {
  const onRow = useCanvas(({ actions }) => actions.onRow);
  const { name, type, comment, tags } = row;
  return (
    <button
      type="button"
      className="card-row"
      data-column={card.kind === 'group' ? undefined : name}
      title={[name, type, comment].filter(Boolean).join('\n')}
      onClick={() => onRow?.(card, name)}
      {...useMark(placeKey({ dataset: card.id, column: name }))}
    >
      <span className="clipped">{name}</span>
      {tags?.[0] && <Badge tone="manual">{tags[0]}</Badge>}
      <span className="card-row-type clipped">{type}</span>
    </button>
  );
}
