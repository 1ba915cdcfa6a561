import { useState } from 'react';
import { Badge } from '../design/Badge';
import { FilterInput } from '../design/FilterInput';
import { VirtualList } from '../design/VirtualList';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { useAnswer } from '../project/useAnswer';
import { showRun } from './runsStore';
import { timeText } from './timeText';
import { TONES } from './tones';
import { runsWords } from './words';

export function RunList({ current }: { current?: string }) {
  const t = useWords(runsWords);
  const common = useWords(commonWords);
  const [filter, setFilter] = useState('');
  const { items = [], total } = useAnswer('runList', filter) ?? {};
  return (
    <>
      <FilterInput label={t('filter')} value={filter} onChange={setFilter} />
      {total === 0 && <p className="item soft">{common('nothingMatches')}</p>}
      {total !== undefined && total > items.length && (
        <p className="item soft">{t('olderLeftOut', { shown: items.length, total })}</p>
      )}
      <VirtualList label={t('allRuns')} rows={items} rowHeight={48}>
        {({ id, name, status, time, writes }) => (
          <button type="button" className="item run-item" aria-current={id === current} onClick={() => showRun(id)}>
            <b className="clipped">{name}</b>
            <Badge tone={TONES[status]}>{t(status)}</Badge>
            <small className="soft clipped">{writes.map(({ dataset }) => dataset).join(', ')}</small>
            <time className="soft run-time">{timeText(time)}</time>
          </button>
        )}
      </VirtualList>
    </>
  );
}
