import { ArrowLeft, ArrowRight, Cog, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Direction, type Place, placeKey, placeName } from '../../graph/place';
import { Button } from '../design/Button';
import { stepTo } from '../explorer/select';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { SourceLink } from '../source/SourceLink';
import type { JobLine, Neighbour, Some } from './detailsAnswers';
import { LinkBadges } from './LinkBadges';
import { Section } from './Section';
import { detailsWords } from './words';

interface ListProps<Item> {
  title: string;
  list: Some<Item>;
  folded?: boolean;
}

export function ListSection<Item>({
  title,
  list,
  folded,
  children,
}: ListProps<Item> & { children(item: Item): ReactNode }) {
  const t = useWords(commonWords);
  const more = list.total - list.items.length;
  return (
    <Section title={title} count={list.total} folded={folded}>
      <ul aria-label={title}>
        {list.items.map(children)}
        {more > 0 && <li className="item soft">{t('andMore', { count: more })}</li>}
      </ul>
    </Section>
  );
}

interface NeighbourProps {
  direction: Direction;
  /** The near end. Given it, each line also offers the edge itself. */
  of?: Place;
}

export function NeighbourItem({ neighbour, direction, of }: NeighbourProps & { neighbour: Neighbour }) {
  const t = useWords(detailsWords);
  const { place, ...link } = neighbour;
  const edge = of && (direction === 'upstream' ? { from: place, place: of } : { from: of, place });
  return (
    <li className="neighbour">
      <button type="button" className="item" onClick={() => stepTo({ kind: 'place', place })}>
        <span className="toned line" data-tone={direction}>
          {direction === 'upstream' ? <ArrowLeft /> : <ArrowRight />}
        </span>
        <span className="neighbour-name" title={placeName(place)}>
          <span className="line">
            <span className="clipped">{place.column ?? place.dataset}</span>
            <span className="pushed" />
            <LinkBadges {...link} />
          </span>
          {place.column !== null && <small className="soft clipped">{place.dataset}</small>}
        </span>
      </button>
      {edge && (
        <Button
          icon={Spline}
          label={t('seeEdge', { name: placeName(place) })}
          onClick={() => stepTo({ kind: 'edge', ...edge })}
        />
      )}
    </li>
  );
}

export function NeighbourSection({ direction, of, ...section }: ListProps<Neighbour> & NeighbourProps) {
  return (
    <ListSection {...section}>
      {(neighbour) => (
        <NeighbourItem key={placeKey(neighbour.place)} neighbour={neighbour} direction={direction} of={of} />
      )}
    </ListSection>
  );
}

export function JobItem({
  job,
  line = job.line,
  span = job.span,
}: { job: JobLine } & Partial<Pick<JobLine, 'line' | 'span'>>) {
  return (
    <div className="job-item line">
      <button type="button" className="item" onClick={() => stepTo({ kind: 'job', job: job.id })}>
        <Cog />
        <span className="clipped">{job.name ?? job.kind}</span>
      </button>
      {job.kind !== 'manual' && <SourceLink file={job.file} line={line} span={span} />}
    </div>
  );
}

export function JobSection(section: ListProps<JobLine>) {
  return (
    <ListSection {...section}>
      {(job) => (
        <li key={job.id}>
          <JobItem job={job} />
        </li>
      )}
    </ListSection>
  );
}
