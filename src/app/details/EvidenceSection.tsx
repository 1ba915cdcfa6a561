import { useState } from 'react';
import { type Place, placeKey } from '../../graph/place';
import { canvasWords } from '../canvas/words';
import { Badge } from '../design/Badge';
import { useWords } from '../language/useWords';
import { SeenBadge } from '../runs/SeenBadge';
import { Excerpt } from '../source/Excerpt';
import { Circumstances } from './Circumstances';
import type { Evidence, Neighbour, Some } from './detailsAnswers';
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
          <Sources sources={sources} of={of} />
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

/** More would push the SQL out of sight. */
const FIRST_SOURCES = 4;

function Sources({ sources, of }: { sources: Neighbour[]; of?: Place }) {
  const t = useWords(detailsWords);
  const canvas = useWords(canvasWords);
  const [limit, setLimit] = useState(sources.length > FIRST_SOURCES + 1 ? FIRST_SOURCES : Infinity);
  return (
    <ul aria-label={t('sources')}>
      {sources.slice(0, limit).map((source) => (
        <NeighbourItem key={placeKey(source.place)} neighbour={source} direction="upstream" of={of} />
      ))}
      {sources.length > limit && (
        <li>
          <button type="button" className="item link" onClick={() => setLimit(Infinity)}>
            {canvas('more', { count: sources.length - limit })}
          </button>
        </li>
      )}
    </ul>
  );
}
