import { tablePlace } from '../../graph/place';
import { DataTable, type TableColumn } from '../design/DataTable';
import { PlaceLink } from '../details/PlaceLink';
import { showTables } from '../explorer/select';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { JobLinks } from '../source/JobLinks';
import type { Answer } from '../worker/questions';
import { inventoryWords } from './words';

type Lists = Answer<'inventoryLists'>;
export type ListName = keyof Lists;

export function InventoryTable({ lists, list }: { lists: Lists; list: ListName }) {
  const t = useWords(inventoryWords);
  const common = useWords(commonWords);
  const label = t(list);
  const table: TableColumn<{ dataset: string }> = {
    title: common('table'),
    width: '38%',
    value: ({ dataset }) => dataset,
    cell: ({ dataset }) => <PlaceLink place={tablePlace(dataset)} />,
  };

  if (list === 'cycles') {
    const path: TableColumn<Lists['cycles'][number]> = {
      title: t('path'),
      value: (cycle) => cycle.path.join(' → '),
      cell: (cycle) => (
        <button
          type="button"
          className="place-link"
          onClick={() => showTables(cycle.datasets, `cycle ${cycle.path[0]}`)}
        >
          <span className="clipped">{cycle.path.join(' → ')}</span>
        </button>
      ),
    };
    return (
      <DataTable
        label={label}
        rows={lists.cycles}
        columns={[path, { title: t('tablesInCycle'), width: 140, value: ({ datasets }) => datasets.length }]}
      />
    );
  }
  if (list === 'severalWriters') {
    return (
      <DataTable
        label={label}
        rows={lists.severalWriters}
        columns={[
          table,
          { title: t('count'), width: 90, value: ({ jobs }) => jobs.length },
          { title: t('writers'), cell: ({ jobs }) => <JobLinks jobs={jobs} most={3} /> },
        ]}
      />
    );
  }
  if (list === 'unreadColumns') {
    return (
      <DataTable
        label={label}
        rows={lists.unreadColumns}
        columns={[
          table,
          { title: t('count'), width: 90, value: ({ columns }) => columns.length },
          { title: t('columns'), value: ({ columns }) => columns.join(', ') },
        ]}
      />
    );
  }

  const widest = lists.core[0]?.reach ?? 1;
  const reach: TableColumn<Lists['core'][number]> = {
    title: t('reach'),
    width: 240,
    value: (row) => row.reach,
    cell: (row) => (
      <span className="reach-bar">
        {row.reach}
        <span style={{ width: `${(100 * row.reach) / widest}%` }} />
      </span>
    ),
  };
  const reaches = list === 'core' || list === 'sources' ? [reach] : [];
  return (
    <DataTable
      label={label}
      rows={lists[list]}
      columns={[table, ...reaches, { title: common('comment'), value: ({ comment }) => comment }]}
    />
  );
}
