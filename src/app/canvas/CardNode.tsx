import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo } from 'react';
import { DIRECTIONS } from '../../graph/place';
import { Badge } from '../design/Badge';
import { BreakableName } from '../design/BreakableName';
import { FIRST_ROWS } from '../explorer/exploration';
import { useWords } from '../language/useWords';
import { kindWords } from '../language/words';
import { CardRow } from './CardRow';
import { useCanvas, useMark } from './canvasContext';
import { KindIcon } from './KindIcon';
import { SideButtons } from './SideButtons';
import type { SceneCard } from './scene';
import { canvasWords } from './words';

export type CardNodeType = Node<{ card: SceneCard }, 'card'>;

export const CardNode = memo(function CardNode({ data: { card } }: NodeProps<CardNodeType>) {
  const t = useWords(canvasWords);
  const kindName = useWords(kindWords);
  const actions = useCanvas((state) => state.actions);
  const flag = useCanvas(({ marks }) => marks.flags?.get(card.id));
  const { id, kind, title, subtitle, comment, count = 0, tags = [], open, rows, more } = card;
  const isDataset = kind !== 'job' && kind !== 'group';

  return (
    <div className="card" data-kind={kind} data-dataset={isDataset ? id : undefined} {...useMark(id)}>
      <div className="card-head">
        <div className="card-facts">
          <KindIcon kind={kind} />
          <span className="clipped">
            {kind === 'group' ? t('tables', { count }) : subtitle || kindName(kind)}
            {subtitle && kind !== 'table' && <span className="card-kind"> · {kindName(kind)}</span>}
          </span>
          {isDataset && count > 0 && actions.onToggleColumns && (
            <button
              type="button"
              className="card-toggle nodrag"
              aria-expanded={Boolean(open)}
              aria-label={t('columnsOf', { count, name: title })}
              title={t(open ? 'hideColumns' : 'showColumns')}
              onClick={() => actions.onToggleColumns?.(card)}
            >
              {count} <span className="card-unit">{t('columnUnit', { count })}</span>
              {open ? <ChevronUp /> : <ChevronDown />}
            </button>
          )}
        </div>
        <button
          type="button"
          className="card-title"
          title={[isDataset ? id : title, comment].filter(Boolean).join('\n')}
          onClick={() => actions.onCard?.(card)}
        >
          <BreakableName name={title} />
        </button>
        {open && count > FIRST_ROWS ? (
          <input
            className="card-filter nodrag"
            type="search"
            aria-label={t('filterColumns')}
            placeholder={t('filterColumns')}
            onChange={(event) => actions.onFilterColumns?.(card, event.target.value)}
          />
        ) : (
          <p className="card-comment clipped">{comment}</p>
        )}
      </div>
      {rows.map((row) => (
        <CardRow key={row.name} card={card} row={row} />
      ))}
      {Boolean(more) && (
        <button type="button" className="card-row card-more nodrag" onClick={() => actions.onMoreColumns?.(card)}>
          {t('more', { count: more ?? 0 })}
        </button>
      )}
      <div className="card-flags">
        {tags.slice(0, 2).map((tag) => (
          <Badge key={tag} tone="manual">
            {tag}
          </Badge>
        ))}
        {flag && <Badge tone={flag.tone}>{flag.text}</Badge>}
      </div>
      {DIRECTIONS.map((direction) => (
        <SideButtons key={direction} card={card} direction={direction} />
      ))}
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </div>
  );
});
