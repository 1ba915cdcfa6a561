import './impact.css';
import { CircleCheck, Copy, Crosshair, Download } from 'lucide-react';
import { DIRECTIONS, type Place, placeName } from '../../graph/place';
import { Button } from '../design/Button';
import { Check } from '../design/Check';
import { EmptyState } from '../design/EmptyState';
import { Page } from '../design/Page';
import { Segments } from '../design/Segments';
import { jumpTo } from '../explorer/select';
import { copy, download } from '../exporting/download';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { useRoute } from '../navigation/routeStore';
import { ask } from '../project/connection';
import { useAnswer } from '../project/useAnswer';
import { Finder, placeOfHit } from '../search/Finder';
import { searchWords } from '../search/words';
import { ImpactTable } from './ImpactTable';
import { ImpactTree } from './ImpactTree';
import { useImpact } from './impactStore';
import { OtherJobs } from './OtherJobs';
import { impactWords } from './words';

export function ImpactView() {
  const t = useWords(impactWords);
  const place = useRoute(({ selection }) => selection?.place);
  if (place) return <Report place={place} />;
  return (
    <EmptyState icon={Crosshair} title={t('choose')} hint={t('chooseHint')}>
      <SubjectFinder />
    </EmptyState>
  );
}

function SubjectFinder() {
  const t = useWords(searchWords);
  return (
    <div className="impact-finder">
      <Finder
        label={t('place')}
        kinds={['table', 'column']}
        onPick={(hit) => jumpTo({ kind: 'place', place: placeOfHit(hit) }, 'impact')}
      />
    </div>
  );
}

function Report({ place }: { place: Place }) {
  const t = useWords(impactWords);
  const common = useWords(commonWords);
  const { direction, indirect, shape } = useImpact();
  const query = { place, direction, indirect };
  const answer = useAnswer('impactRows', query);
  if (!answer) return null;
  const { rows, totals, otherJobs } = answer;
  const name = placeName(place);
  const counts = (['tables', 'columns', 'jobs', 'files'] as const).flatMap((what) =>
    totals[what] ? t(what, { count: totals[what] }) : [],
  );
  if (totals.rows > rows.length) counts.push(t('nearest', { count: rows.length }));
  const actions = (
    <>
      <Button icon={Copy} onClick={() => copy(() => ask('impactReport', query, 'markdown'))}>
        {common('copyMarkdown')}
      </Button>
      <Button
        icon={Download}
        onClick={() => download(`${name} ${direction}.csv`, () => ask('impactReport', query, 'csv'))}
      >
        {common('saveCsv')}
      </Button>
    </>
  );

  return (
    <Page
      title={t(`${direction}Of`, { name })}
      hint={counts.join(' · ') || t('tables', { count: 0 })}
      actions={actions}
    >
      <div className="line impact-controls">
        <Segments
          label={t('question')}
          value={direction}
          onChange={(next) => useImpact.setState({ direction: next, indirect: indirect || next === 'downstream' })}
          options={DIRECTIONS.map((value) => ({ value, label: t(value) }))}
        />
        <Segments
          label={t('shape')}
          value={shape}
          onChange={(next) => useImpact.setState({ shape: next })}
          options={[
            { value: 'tree', label: t('tree') },
            { value: 'table', label: t('table') },
          ]}
        />
        {place.column !== null && (
          <Check label={t('indirect')} checked={indirect} onChange={(on) => useImpact.setState({ indirect: on })} />
        )}
        <span className="pushed" />
        <SubjectFinder />
      </div>
      {rows.length === 0 && <EmptyState icon={CircleCheck} title={t(`${direction}None`)} />}
      {rows.length > 0 && shape === 'tree' && (
        <ImpactTree key={JSON.stringify(answer.query)} rows={rows} query={answer.query} />
      )}
      {rows.length > 0 && shape === 'table' && <ImpactTable rows={rows} query={answer.query} />}
      <OtherJobs jobs={otherJobs} />
    </Page>
  );
}
