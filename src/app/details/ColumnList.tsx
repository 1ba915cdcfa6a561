import { useState } from 'react';
import type { Dataset } from '../../model/lineage';
import { tagsOf } from '../canvas/tableCard';
import { canvasWords } from '../canvas/words';
import { Badge } from '../design/Badge';
import { FilterInput } from '../design/FilterInput';
import { columnsMatching } from '../explorer/columnsMatching';
import { FIRST_ROWS, MORE_ROWS } from '../explorer/exploration';
import { stepTo } from '../explorer/select';
import { useWords } from '../language/useWords';
import { Section } from './Section';
import { detailsWords } from './words';

export function ColumnList({ dataset }: { dataset: Dataset }) {
  const t = useWords(detailsWords);
  const canvas = useWords(canvasWords);
  const [filter, setFilter] = useState('');
  const [limit, setLimit] = useState(FIRST_ROWS);
  const matching = columnsMatching(dataset, filter);

  return (
    <Section title={t('columns')} count={dataset.columns.length}>
      {dataset.columns.length > FIRST_ROWS && (
        <FilterInput label={canvas('filterColumns')} value={filter} onChange={setFilter} />
      )}
      <ul aria-label={t('columns')}>
        {matching.slice(0, limit).map((column) => (
          <li key={column.name}>
            <button
              type="button"
              className="item column-item"
              title={[column.name, column.type, column.comment].filter(Boolean).join('\n')}
              onClick={() => stepTo({ kind: 'place', place: { dataset: dataset.id, column: column.name } })}
            >
              <span className="clipped">{column.name}</span>
              {tagsOf(column).map((tag) => (
                <Badge key={tag} tone="manual">
                  {tag}
                </Badge>
              ))}
              <small className="soft clipped">{column.comment ?? column.type?.toLowerCase()}</small>
            </button>
          </li>
        ))}
      </ul>
      {matching.length > limit && (
        <button type="button" className="item link" onClick={() => setLimit(limit + MORE_ROWS)}>
          {canvas('more', { count: matching.length - limit })}
        </button>
      )}
    </Section>
  );
}
