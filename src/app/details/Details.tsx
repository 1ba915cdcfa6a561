import './details.css';
import { MousePointerClick } from 'lucide-react';
import { EmptyState } from '../design/EmptyState';
import { useWords } from '../language/useWords';
import { useRoute } from '../navigation/routeStore';
import { ColumnDetails } from './ColumnDetails';
import { EdgeDetails } from './EdgeDetails';
import { JobDetails } from './JobDetails';
import { PathsDetails } from './PathsDetails';
import { TableDetails } from './TableDetails';
import { detailsWords } from './words';

export function Details() {
  const t = useWords(detailsWords);
  const selection = useRoute((route) => route.selection);
  if (!selection)
    return <EmptyState icon={MousePointerClick} title={t('nothingSelected')} hint={t('nothingSelectedHint')} />;

  return (
    <div key={JSON.stringify(selection)} className="details">
      {selection.kind === 'place' && selection.place.column === null && <TableDetails id={selection.place.dataset} />}
      {selection.kind === 'place' && selection.place.column !== null && <ColumnDetails place={selection.place} />}
      {selection.kind === 'edge' && <EdgeDetails from={selection.from} to={selection.place} />}
      {selection.kind === 'job' && <JobDetails id={selection.job} />}
      {selection.kind === 'paths' && <PathsDetails one={selection.place.dataset} other={selection.other} />}
    </div>
  );
}
