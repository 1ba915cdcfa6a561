import { whereIs } from '../../export/reports/impactReports';
import type { ImpactRow } from '../../graph/impact';
import { Badge } from '../design/Badge';
import type { TableColumn } from '../design/DataTable';
import { LinkBadges } from '../details/LinkBadges';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { JobLinks } from '../source/JobLinks';
import type { ImpactQuery } from './impactAnswers';
import { impactWords } from './words';

/** The columns that the tree and the table share. A table's report has no expressions. */
export function useImpactColumns({ place }: ImpactQuery, rows: ImpactRow[]): TableColumn<ImpactRow>[] {
  const t = useWords(impactWords);
  const common = useWords(commonWords);
  const isColumn = place.column !== null;
  const how: TableColumn<ImpactRow> = {
    title: t('how'),
    width: isColumn ? '34%' : 120,
    value: ({ expression = '' }) => expression,
    cell: (row) => (
      <span className="line">
        {isColumn && row.column === null && !row.subtype && <Badge>{common('allRows')}</Badge>}
        <LinkBadges style={row.style} subtype={row.subtype} confidence={row.confidence} />
        <code className="clipped">{row.expression}</code>
      </span>
    ),
  };
  const owner: TableColumn<ImpactRow> = { title: common('owner'), width: 120, value: (row) => row.owner ?? '' };
  return [
    how,
    {
      title: t('jobsAndFiles'),
      width: isColumn ? '23%' : '40%',
      value: ({ jobs }) => jobs.map(whereIs).join('\n'),
      cell: ({ jobs }) => <JobLinks jobs={jobs} />,
    },
    ...(rows.some((row) => row.owner) ? [owner] : []),
  ];
}
