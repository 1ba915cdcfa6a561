import { useMemo } from 'react';
import type { ImpactRow } from '../../graph/impact';
import { placeName } from '../../graph/place';
import { DataTable } from '../design/DataTable';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import type { ImpactQuery } from './impactAnswers';
import { useImpactColumns } from './useImpactColumns';
import { impactWords } from './words';

export function ImpactTable({ rows, query }: { rows: ImpactRow[]; query: ImpactQuery }) {
  const t = useWords(impactWords);
  const nearestFirst = useMemo(() => rows.toSorted((a, b) => a.hops - b.hops), [rows]);
  return (
    <DataTable
      label={t(query.direction)}
      rows={nearestFirst}
      columns={[
        {
          title: t('name'),
          value: placeName,
          cell: ({ dataset, column }) => <PlaceLink place={{ dataset, column }} />,
        },
        { title: t('hops'), width: 76, value: ({ hops }) => hops },
        ...useImpactColumns(query, rows),
      ]}
    />
  );
}
