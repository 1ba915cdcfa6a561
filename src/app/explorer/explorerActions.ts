import type { WireEnd } from '../../export/picture/picture';
import { tablePlace } from '../../graph/place';
import type { CanvasActions } from '../canvas/canvasContext';
import type { SceneCard } from '../canvas/scene';
import { useRoute } from '../navigation/routeStore';
import { FIRST_ROWS, MORE_ROWS, type OpenCard } from './exploration';
import { restage, useExplorer } from './explorerStore';
import { selectInPlace } from './select';
import { JOB_CARD } from './withJobCards';

function changeCard({ id }: SceneCard, change: (present: OpenCard) => OpenCard | undefined): void {
  const open = new Map(useExplorer.getState().open);
  const next = change(open.get(id) ?? { filter: '', limit: FIRST_ROWS });
  if (next) open.set(id, next);
  else open.delete(id);
  useExplorer.setState({ open });
  restage({ kind: 'stay' }, { kind: 'hold', card: id });
}

function selectJob(card: string): void {
  selectInPlace({ kind: 'job', job: card.slice(JOB_CARD.length) }, card);
}

export const explorerActions: CanvasActions = {
  onCard({ id, kind }) {
    if (kind === 'job') selectJob(id);
    else selectInPlace({ kind: 'place', place: tablePlace(id) }, id);
  },
  onRow: ({ id }, column) => selectInPlace({ kind: 'place', place: { dataset: id, column } }, id, column),
  onWire({ from, to }) {
    const placeOf = ({ card, row }: WireEnd) => ({ dataset: card, column: row ?? null });
    const job = [from, to].find(({ card }) => card.startsWith(JOB_CARD));
    if (job) selectJob(job.card);
    else selectInPlace({ kind: 'edge', from: placeOf(from), place: placeOf(to) }, to.card, to.row);
  },
  onBackground() {
    const { selection } = useRoute.getState();
    if (selection) selectInPlace(undefined, selection.place?.dataset);
  },
  onToggleColumns: (card) => changeCard(card, (present) => (card.open ? undefined : present)),
  onFilterColumns: (card, filter) => changeCard(card, (present) => ({ ...present, filter })),
  onMoreColumns: (card) => changeCard(card, (present) => ({ ...present, limit: present.limit + MORE_ROWS })),
  onExpand: ({ id }, direction) => restage({ kind: 'expand', table: id, direction }, { kind: 'hold', card: id }),
  onCollapse: ({ id }, direction) => restage({ kind: 'collapse', table: id, direction }, { kind: 'hold', card: id }),
};
