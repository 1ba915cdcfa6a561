import { PencilRuler, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import type { Correction } from '../../model/correction';
import { Badge } from '../design/Badge';
import { Button } from '../design/Button';
import { DataTable } from '../design/DataTable';
import { EmptyState } from '../design/EmptyState';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { placeOfAnchor, withdraw } from './corrections';
import { EdgeLink } from './EdgeLink';
import { reviewWords } from './words';

export function CorrectionTable({ corrections, orphans }: { corrections: Correction[]; orphans: number[] }) {
  const t = useWords(reviewWords);
  const common = useWords(commonWords);
  // Those whose subject has gone come first, and then the latest.
  const rows = useMemo(() => {
    const gone = new Set(orphans);
    return corrections
      .map((correction, index) => ({ correction, isOrphan: gone.has(index) }))
      .reverse()
      .sort((a, b) => Number(b.isOrphan) - Number(a.isOrphan));
  }, [corrections, orphans]);
  if (rows.length === 0)
    return <EmptyState icon={PencilRuler} title={t('noCorrections')} hint={t('noCorrectionsHint')} />;

  return (
    <DataTable
      label={t('corrections', { count: rows.length })}
      rows={rows}
      rowHeight={52}
      columns={[
        {
          title: t('correction'),
          width: 150,
          value: ({ correction }) => t(correction.kind === 'add' ? 'added' : correction.kind),
        },
        {
          title: t('subject'),
          cell: ({ correction }) =>
            'on' in correction ? (
              <PlaceLink place={placeOfAnchor(correction.on)} />
            ) : (
              <EdgeLink from={placeOfAnchor(correction.from)} to={placeOfAnchor(correction.to)} />
            ),
        },
        { title: t('text'), width: '22%', value: ({ correction }) => ('on' in correction ? correction.text : '') },
        {
          title: t('state'),
          width: 170,
          cell: ({ isOrphan }) => (
            <Badge tone={isOrphan ? 'warning' : 'good'}>{t(isOrphan ? 'orphan' : 'applied')}</Badge>
          ),
        },
        {
          title: common('actions'),
          width: 80,
          cell: ({ correction }) => <Button icon={Trash2} label={t('withdraw')} onClick={() => withdraw(correction)} />,
        },
      ]}
    />
  );
}
