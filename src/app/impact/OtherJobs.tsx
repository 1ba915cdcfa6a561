import type { Impact } from '../../graph/impact';
import { tablePlace } from '../../graph/place';
import { DataTable } from '../design/DataTable';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { SourceLink } from '../source/SourceLink';
import { impactWords } from './words';

/** Jobs such as DELETE, which touch the tables and make no edge. */
export function OtherJobs({ jobs }: { jobs: Impact['otherJobs'] }) {
  const t = useWords(impactWords);
  const common = useWords(commonWords);
  if (jobs.length === 0) return null;
  return (
    <div className="other-jobs">
      <DataTable
        label={t('otherJobs', { count: jobs.length })}
        rows={jobs}
        sortable={false}
        columns={[
          {
            title: t('otherJobs', { count: jobs.length }),
            cell: ({ dataset }) => <PlaceLink place={tablePlace(dataset)} />,
          },
          { title: t('how'), width: '24%', value: ({ kind }) => kind },
          { title: common('where'), width: '33%', cell: ({ file, line }) => <SourceLink file={file} line={line} /> },
        ]}
      />
    </div>
  );
}
