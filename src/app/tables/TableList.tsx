import './tables.css';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { tablePlace } from '../../graph/place';
import { KindIcon } from '../canvas/KindIcon';
import { FilterInput } from '../design/FilterInput';
import { VirtualList } from '../design/VirtualList';
import { jumpToPlace } from '../explorer/select';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { useRoute } from '../navigation/routeStore';
import { useAnswer } from '../project/useAnswer';
import type { TableEntry, TableGroup } from './tablesAnswers';
import { tablesWords } from './words';

const keyOf = ({ schema, kind }: TableGroup) => `${kind} ${schema}`;

export function TableList() {
  const t = useWords(tablesWords);
  const common = useWords(commonWords);
  const [filter, setFilter] = useState('');
  const [folded, setFolded] = useState<string[]>([]);
  const groups = useAnswer('tableList', filter);
  const rows = useMemo(
    () =>
      (groups ?? []).flatMap((group) =>
        folded.includes(keyOf(group)) && !filter ? [group] : [group, ...group.tables],
      ),
    [groups, folded, filter],
  );

  const heading = (group: TableGroup) => {
    const key = keyOf(group);
    const isOpen = !folded.includes(key);
    return (
      <button
        type="button"
        className="item caption"
        aria-expanded={isOpen}
        onClick={() => setFolded(isOpen ? [...folded, key] : folded.filter((other) => other !== key))}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
        <span className="clipped">{group.schema || t(group.kind)}</span>
        <span className="pushed">{group.tables.length}</span>
      </button>
    );
  };

  return (
    <>
      <FilterInput label={t('filter')} value={filter} onChange={setFilter} />
      {groups?.length === 0 && <p className="item soft">{common('nothingMatches')}</p>}
      <VirtualList label={t('list')} rows={rows} rowHeight={30}>
        {(row) => ('tables' in row ? heading(row) : <TableItem table={row} />)}
      </VirtualList>
    </>
  );
}

function TableItem({ table: { id, name, kind, comment } }: { table: TableEntry }) {
  const isSelected = useRoute(({ selection }) => selection?.place?.dataset === id);
  return (
    <button
      type="button"
      className="item table-item"
      title={[id, comment].filter(Boolean).join('\n')}
      aria-current={isSelected}
      onClick={() => jumpToPlace(tablePlace(id))}
    >
      <KindIcon kind={kind} />
      <span className="clipped">{name}</span>
      <small className="soft clipped">{comment}</small>
    </button>
  );
}
