import { Cog } from 'lucide-react';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { Excerpt } from '../source/Excerpt';
import { SourceLink } from '../source/SourceLink';
import { Circumstances } from './Circumstances';
import { Gone, Heading } from './Heading';
import { JobSection, NeighbourSection } from './lists';
import { detailsWords } from './words';

export function JobDetails({ id }: { id: string }) {
  const t = useWords(detailsWords);
  const details = useAnswer('jobDetails', id);
  if (!details) return details === null && <Gone name={id} />;
  const { job, built, reason, reads, writes, parent, steps, callers, callees, after } = details;
  const above = (
    <>
      <Cog />
      {[job.name ? job.kind : t('job'), job.dialect].filter(Boolean).join(' · ')}
    </>
  );

  return (
    <>
      <Heading above={above} name={job.name ?? job.kind}>
        {job.kind !== 'manual' && <SourceLink file={job.file} line={job.line} span={job.span} />}
      </Heading>
      <div className="details-note">
        <Circumstances confidence={job.confidence} reason={reason} condition={job.condition} built={built}>
          <Excerpt job={id} />
        </Circumstances>
      </div>
      <JobSection title={t('partOf')} list={parent} />
      <JobSection title={t('steps')} list={steps} />
      <JobSection title={t('callers')} list={callers} />
      <JobSection title={t('callees')} list={callees} />
      <JobSection title={t('runsAfter')} list={after} />
      <NeighbourSection title={t('reads')} list={reads} direction="upstream" />
      <NeighbourSection title={t('writes')} list={writes} direction="downstream" />
    </>
  );
}
