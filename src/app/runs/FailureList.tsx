import { CircleCheck } from 'lucide-react';
import { Badge } from '../design/Badge';
import { EmptyState } from '../design/EmptyState';
import { ListSection } from '../details/lists';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { showRun } from './runsStore';
import { timeText } from './timeText';
import { runsWords } from './words';

const MOST_ITEMS = 300;
const some = <Item,>(items: Item[]) => ({ items: items.slice(0, MOST_ITEMS), total: items.length });

/** The failures that still stand, and the jobs that would put them right. */
export function FailureList({ current }: { current?: string }) {
  const t = useWords(runsWords);
  const report = useAnswer('failures');
  if (!report) return null;
  if (report.failures.length === 0)
    return <EmptyState icon={CircleCheck} title={t('noFailures')} hint={t('noFailuresHint')} />;
  return (
    <div className="failure-list">
      <ListSection title={t('failedRuns')} list={some(report.failures)}>
        {({ eventId, name, time, owner, affected }) => (
          <li key={eventId}>
            <button
              type="button"
              className="item run-item"
              aria-current={eventId === current}
              onClick={() => showRun(eventId)}
            >
              <b className="clipped">{name}</b>
              <Badge tone="danger">{t('affects', { count: affected })}</Badge>
              <small className="soft clipped">{owner}</small>
              <time className="soft run-time">{timeText(time)}</time>
            </button>
          </li>
        )}
      </ListSection>
      <ListSection title={t('rerun')} list={some(report.rerun)}>
        {({ name, step, writes, owners }) => (
          <li key={name} className="rerun-item">
            <Badge tone="accent">{step}</Badge>
            <b className="clipped" title={name}>
              {name}
            </b>
            <small className="soft clipped">{[writes.join(', '), ...owners].join(' · ')}</small>
          </li>
        )}
      </ListSection>
    </div>
  );
}
