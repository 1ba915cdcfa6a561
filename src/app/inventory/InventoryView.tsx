import './inventory.css';
import { CircleCheck } from 'lucide-react';
import { create } from 'zustand';
import { EmptyState } from '../design/EmptyState';
import { Page } from '../design/Page';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { InventoryTable, type ListName } from './InventoryTable';
import { inventoryWords } from './words';

const LISTS: ListName[] = ['core', 'sources', 'finals', 'islands', 'cycles', 'severalWriters', 'unreadColumns'];

/** Outside the view, so that Back from a table returns to the list that it was in. */
const useList = create<{ list: ListName }>(() => ({ list: 'core' }));

export function InventoryView() {
  const t = useWords(inventoryWords);
  const { list } = useList();
  const lists = useAnswer('inventoryLists');
  if (!lists) return null;

  return (
    <Page title={t('title')} hint={t(`${list}Hint`)}>
      <fieldset className="tiles" aria-label={t('title')}>
        {LISTS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === list}
            onClick={() => useList.setState({ list: name })}
          >
            <b>{lists[name].length.toLocaleString()}</b>
            {t(name)}
          </button>
        ))}
      </fieldset>
      {lists[list].length > 0 ? (
        <InventoryTable key={list} lists={lists} list={list} />
      ) : (
        <EmptyState icon={CircleCheck} title={t('none')} />
      )}
    </Page>
  );
}
