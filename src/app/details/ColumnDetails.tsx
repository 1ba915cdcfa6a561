import { Columns3, Spline } from 'lucide-react';
import { useState } from 'react';
import { type Place, placeName, tablePlace } from '../../graph/place';
import { Button } from '../design/Button';
import { stepTo } from '../explorer/select';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { AddEdgeDialog } from '../review/AddEdgeDialog';
import { Annotations, Tags } from '../review/Annotations';
import { EvidenceSection } from './EvidenceSection';
import { Gone, Heading } from './Heading';
import { JobSection, NeighbourSection } from './lists';
import { ReachButtons } from './ReachButtons';
import { detailsWords } from './words';

export function ColumnDetails({ place }: { place: Place }) {
  const t = useWords(detailsWords);
  const details = useAnswer('columnDetails', place);
  const [adding, setAdding] = useState(false);
  if (!details) return details === null && <Gone name={placeName(place)} />;
  const { column, reach, recipes, writers, influences, consumers } = details;
  const table = tablePlace(place.dataset);
  const facts = [column?.type?.toLowerCase(), column?.comment, column?.owner].filter(Boolean).join(' · ');
  const above = (
    <>
      <Columns3 />
      <button type="button" className="link clipped" onClick={() => stepTo({ kind: 'place', place: table })}>
        {place.dataset}
      </button>
      <span className="pushed tools">
        <Button icon={Spline} label={t('addEdge')} onClick={() => setAdding(true)} />
      </span>
    </>
  );

  return (
    <>
      <Heading above={above} name={place.column ?? ''}>
        <p className="soft">{column ? facts : t('unlistedColumn')}</p>
        <Tags place={place} of={column} />
      </Heading>
      <ReachButtons reach={reach} />
      <EvidenceSection title={t('howMade')} list={recipes} of={place} />
      {recipes.total === 0 && (
        <p className="details-note soft">{t(writers.total > 0 ? 'noSourceColumn' : 'startsHere')}</p>
      )}
      {recipes.total === 0 && <JobSection title={t('writtenBy')} list={writers} />}
      <NeighbourSection title={t('influences')} list={influences} direction="upstream" of={table} folded />
      <NeighbourSection title={t('consumers')} list={consumers} direction="downstream" of={place} />
      <Annotations place={place} of={column} />
      {adding && <AddEdgeDialog to={place} onClose={() => setAdding(false)} />}
    </>
  );
}
