import { Merge, Route, Spline } from 'lucide-react';
import { useState } from 'react';
import { schemaOf, shortName } from '../../graph/datasetNames';
import { tablePlace } from '../../graph/place';
import { KindIcon } from '../canvas/KindIcon';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { kindWords } from '../language/words';
import { useAnswer } from '../project/useAnswer';
import { AddEdgeDialog } from '../review/AddEdgeDialog';
import { Annotations, Tags } from '../review/Annotations';
import { MergeDialog } from '../review/MergeDialog';
import { TableRuns } from '../runs/TableRuns';
import { ColumnList } from './ColumnList';
import { Gone, Heading } from './Heading';
import { JobSection, NeighbourSection } from './lists';
import { PathsDialog } from './PathsDialog';
import { ReachButtons } from './ReachButtons';
import { detailsWords } from './words';

export function TableDetails({ id }: { id: string }) {
  const t = useWords(detailsWords);
  const kindName = useWords(kindWords);
  const details = useAnswer('tableDetails', id);
  const [dialog, setDialog] = useState<'paths' | 'edge' | 'merge'>();
  if (!details) return details === null && <Gone name={id} />;
  const { dataset, reach, sources, consumers, writers, readers } = details;
  const place = tablePlace(id);
  const close = () => setDialog(undefined);
  const above = (
    <>
      <KindIcon kind={dataset.kind} />
      <span className="clipped">
        {[schemaOf(dataset), kindName(dataset.kind), dataset.owner].filter(Boolean).join(' · ')}
      </span>
      <span className="pushed tools">
        <Button icon={Route} label={t('findPaths')} onClick={() => setDialog('paths')} />
        <Button icon={Spline} label={t('addEdge')} onClick={() => setDialog('edge')} />
        <Button icon={Merge} label={t('merge')} onClick={() => setDialog('merge')} />
      </span>
    </>
  );

  return (
    <>
      <Heading above={above} name={shortName(dataset)}>
        {dataset.comment && <p className="soft">{dataset.comment}</p>}
        <Tags place={place} of={dataset} />
      </Heading>
      <ReachButtons reach={reach} />
      <TableRuns id={id} />
      <ColumnList dataset={dataset} />
      <NeighbourSection title={t('sources')} list={sources} direction="upstream" of={place} />
      <NeighbourSection title={t('consumers')} list={consumers} direction="downstream" of={place} />
      <JobSection title={t('writtenBy')} list={writers} />
      <JobSection title={t('readBy')} list={readers} folded />
      <Annotations place={place} of={dataset} />
      {dialog === 'paths' && <PathsDialog from={id} onClose={close} />}
      {dialog === 'edge' && <AddEdgeDialog to={place} onClose={close} />}
      {dialog === 'merge' && <MergeDialog from={place} onClose={close} />}
    </>
  );
}
