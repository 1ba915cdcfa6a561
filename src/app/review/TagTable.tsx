import { Tag } from 'lucide-react';
import { placeName } from '../../graph/place';
import { Badge } from '../design/Badge';
import { DataTable } from '../design/DataTable';
import { EmptyState } from '../design/EmptyState';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { reviewWords } from './words';

export function TagTable() {
  const t = useWords(reviewWords);
  const rows = useAnswer('tagged');
  if (!rows?.length) return rows && <EmptyState icon={Tag} title={t('noTags')} hint={t('noTagsHint')} />;
  return (
    <DataTable
      label={t('tags')}
      rows={rows}
      columns={[
        { title: t('tag'), width: 160, value: ({ tag }) => tag, cell: ({ tag }) => <Badge tone="manual">{tag}</Badge> },
        {
          title: t('subject'),
          value: ({ place }) => placeName(place),
          cell: ({ place }) => <PlaceLink place={place} />,
        },
        { title: t('origin'), width: 220, value: ({ inherited }) => t(inherited ? 'fromUpstream' : 'setHere') },
        { title: t('owner'), width: 200, value: ({ owner = '' }) => owner },
      ]}
    />
  );
}
