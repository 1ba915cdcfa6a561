import { type Place, placeKey } from '../../graph/place';
import { Badge } from '../design/Badge';
import { useWords } from '../language/useWords';
import { SeenBadge } from '../runs/SeenBadge';
import { Excerpt } from '../source/Excerpt';
import { Circumstances } from './Circumstances';
import type { Evidence, Some } from './detailsAnswers';
import { JobItem, ListSection, NeighbourItem } from './lists';
import { detailsWords } from './words';

/** For each job: the expression, where its values come from, and the SQL around it. */
export function EvidenceSection({ title, list, of }: { title: string; list: Some<Evidence>; of?: Place }) {
  const t = useWords(detailsWords);
  return (
    <ListSection title={title} list={list}>
      {({ job, expression, span, line, sources, review, seen, ...circumstances }) => (
        <li key={job.id} className="evidence">
          {expression && <code className="expression">{expression}</code>}
          <ul aria-label={t('sources')}>
            {sources.map((source) => (
              <NeighbourItem key={placeKey(source.place)} neighbour={source} direction="upstream" of={of} />
            ))}
          </ul>
          <JobItem job={job} line={line} span={span} />
          {review === 'confirmed' && <Badge tone="good">{t('confirmed')}</Badge>}
          {seen && <SeenBadge seen={seen} />}
          <Circumstances condition={job.condition} {...circumstances}>
            <Excerpt job={job.id} span={span} />
          </Circumstances>
        </li>
      )}
    </ListSection>
  );
}
